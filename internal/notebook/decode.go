package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gamebook/gamebook/internal/text/message"
)

// Limits on a notebook file. [Read] refuses one that passes any of them.
const (
	MaxSize  = 256 << 20 // bytes
	MaxDepth = 200       // arrays and objects inside one another
	MaxCells = 100_000
)

// A file is the text of a notebook, with the name that messages give it.
type file struct {
	name string
	data []byte
}

// at returns a message that begins with the line and column of an offset.
func (f file) at(offset int, format message.Format, args ...any) message.Message {
	before := f.data[:max(0, min(offset, len(f.data)))]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return message.New("%s:%d:%d: %v", f.name, line, column, message.New(format, args...))
}

func (f file) errorAt(offset int, format message.Format, args ...any) error {
	return message.Errorf("%v", f.at(offset, format, args...))
}

// toUTF8 returns data as UTF-8 with no byte-order mark, and a warning if that
// took a guess or lost something.
func toUTF8(data []byte) (text []byte, warning message.Format) {
	if len(data) >= 2 {
		little := data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0
		big := data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0
		if little || big {
			// The decoders replace what they cannot read, and never fail.
			data, _ = unicode.UTF16(unicode.Endianness(little), unicode.UseBOM).NewDecoder().Bytes(data)
		}
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if utf8.Valid(data) {
		return data, ""
	}
	if looksLike1251(data) {
		data, _ = charmap.Windows1251.NewDecoder().Bytes(data)
		return data, "the file is not UTF-8; read as Windows-1251"
	}
	return bytes.ToValidUTF8(data, []byte("\ufffd")), "the file has bytes that are not UTF-8; shown as \ufffd"
}

// looksLike1251 tells Russian in Windows-1251, where bad bytes come in whole
// words, from damaged UTF-8 and from Western text, where they stand alone.
func looksLike1251(data []byte) bool {
	inWords, others := 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		besideLetter := i > 0 && data[i-1] >= 0xc0 || i+1 < len(data) && data[i+1] >= 0xc0
		if r == utf8.RuneError && size == 1 && besideLetter {
			inWords++
		} else if r >= utf8.RuneSelf {
			others++
		}
		i += size
	}
	return inWords > others
}

// nonNumbers are what Python writes though JSON forbids it, each with valid JSON
// of the same length.
var nonNumbers = []struct{ word, replacement string }{
	{"NaN", `"?"`}, {"Infinity", "null    "}, {"-Infinity", "null     "},
}

// repaired returns the text with nonNumbers and commas before a closing bracket
// overwritten, so that offsets stay as they were, and a warning of the first
// repair. It fails if the text is nested too deeply.
func (f file) repaired() (data []byte, warning message.Message, err error) {
	data = f.data
	overwrite := func(offset int, text string, format message.Format, args ...any) {
		if warning.IsZero() {
			data = bytes.Clone(f.data)
			warning = f.at(offset, format, args...)
		}
		copy(data[offset:], text)
	}
	depth := 0
	comma := -1 // the offset of the last token, if that was a comma
	for i := 0; i < len(f.data); i++ {
		switch f.data[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case ',':
			comma = i
			continue
		case '"':
			i = stringEnd(f.data, i)
		case '[', '{':
			depth++
			if depth > MaxDepth {
				return nil, warning, f.errorAt(i, "nested deeper than the limit of %d levels", MaxDepth)
			}
		case ']', '}':
			depth--
			if comma >= 0 {
				overwrite(comma, " ", "JSON allows no comma here; skipped")
			}
		case 'N', 'I', '-':
			for _, n := range nonNumbers {
				if bytes.HasPrefix(f.data[i:], []byte(n.word)) {
					overwrite(i, n.replacement, "JSON has no %s; left out", n.word)
					i += len(n.word) - 1
					break
				}
			}
		}
		comma = -1
	}
	return data, warning, nil
}

// syntaxError says where and why the text is not a JSON object.
func (f file) syntaxError() error {
	const conflictMarker = "<<<<<<<"
	text := bytes.TrimLeft(f.data, " \t\r\n")
	start := len(f.data) - len(text)
	switch {
	case len(text) == 0:
		return f.errorAt(0, "not a notebook: the file is empty")
	case bytes.HasPrefix(f.data, []byte("version https://git-lfs")):
		return f.errorAt(0, "not a notebook, but a Git LFS pointer to one; run git lfs pull")
	case text[0] == '<' && !bytes.HasPrefix(text, []byte(conflictMarker)):
		return f.errorAt(start, "not a notebook, but a web page; download the raw file instead")
	case text[0] != '{' && text[0] != '<':
		return f.errorAt(start, "not a notebook: a notebook is a JSON object, which begins with {")
	}
	err := json.Unmarshal(f.data, new(struct{}))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return f.errorAt(start, "not a notebook: %v", err)
	}
	offset := max(0, int(syntax.Offset)-1)
	char, _ := utf8.DecodeRune(f.data[offset:])
	switch {
	case syntax.Error() == "unexpected end of JSON input":
		return f.errorAt(len(f.data), "not a notebook: the file ends too early; it may have been cut short")
	case bytes.HasPrefix(f.data[offset:], []byte(conflictMarker)):
		return f.errorAt(offset, "not a notebook: a merge conflict is left in the file")
	case char >= utf8.RuneSelf:
		return f.errorAt(offset, "not a notebook: invalid character %q in JSON", char)
	}
	// The decoder speaks only English, so other languages name just the character.
	return f.errorAt(offset, "{@bad JSON}not a notebook: %v", syntax, char)
}

// offsetOf returns where the value of a member of the outermost object begins,
// or 0 if there is no such member.
func (f file) offsetOf(key string) int {
	dec := json.NewDecoder(bytes.NewReader(f.data))
	_, err := dec.Token()
	for err == nil && dec.More() {
		var value json.RawMessage
		name, _ := dec.Token()
		err = dec.Decode(&value)
		if name == key {
			return int(dec.InputOffset()) - len(value)
		}
	}
	return 0
}
