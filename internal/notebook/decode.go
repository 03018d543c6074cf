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

// errorAt returns an error that begins with the line and column of an offset.
func (r *reader) errorAt(offset int, format message.Format, args ...any) error {
	before := r.data[:offset]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return message.Errorf("%s:%d:%d: %v", r.name, line, column, message.New(format, args...))
}

// toUTF8 returns data as UTF-8 with no byte-order mark. It warns if that takes a
// guess or loses something.
func (r *reader) toUTF8(data []byte) []byte {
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
		return data
	}
	if looksLike1251(data) {
		r.warn("the file is not UTF-8; read as Windows-1251")
		data, _ = charmap.Windows1251.NewDecoder().Bytes(data)
		return data
	}
	r.warn("the file has bytes that are not UTF-8; shown as \ufffd")
	return bytes.ToValidUTF8(data, []byte("\ufffd"))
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

// repair overwrites nonNumbers and commas before a closing bracket, so that offsets
// stay as they were, and warns of the first. It fails if the text is nested too deeply.
func (r *reader) repair() error {
	copied := false // the original is the caller's
	overwrite := func(offset int, text string, format message.Format, args ...any) {
		if !copied {
			r.data, copied = bytes.Clone(r.data), true
			r.warnings = append(r.warnings, r.errorAt(offset, format, args...))
		}
		copy(r.data[offset:], text)
	}
	depth := 0
	comma := -1 // the offset of the last token, if that was a comma
	for i := 0; i < len(r.data); i++ {
		switch r.data[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case ',':
			comma = i
			continue
		case '"':
			i = stringEnd(r.data, i)
		case '[', '{':
			depth++
			if depth > MaxDepth {
				return r.errorAt(i, "nested deeper than the limit of %d levels", MaxDepth)
			}
		case ']', '}':
			depth--
			if comma >= 0 {
				overwrite(comma, " ", "JSON allows no comma here; skipped")
			}
		case 'N', 'I', '-':
			for _, n := range nonNumbers {
				if bytes.HasPrefix(r.data[i:], []byte(n.word)) {
					overwrite(i, n.replacement, "JSON has no %s; left out", n.word)
					i += len(n.word) - 1
					break
				}
			}
		}
		comma = -1
	}
	return nil
}

// syntaxError says where and why the text is not a JSON object.
func (r *reader) syntaxError() error {
	const conflictMarker = "<<<<<<<"
	text := bytes.TrimLeft(r.data, " \t\r\n")
	start := len(r.data) - len(text)
	switch {
	case len(text) == 0:
		return r.errorAt(0, "not a notebook: the file is empty")
	case bytes.HasPrefix(r.data, []byte("version https://git-lfs")):
		return r.errorAt(0, "not a notebook, but a Git LFS pointer to one; run git lfs pull")
	case text[0] == '<' && !bytes.HasPrefix(text, []byte(conflictMarker)):
		return r.errorAt(start, "not a notebook, but a web page; download the raw file instead")
	case text[0] != '{' && text[0] != '<':
		return r.errorAt(start, "not a notebook: a notebook is a JSON object, which begins with {")
	}
	err := json.Unmarshal(r.data, new(struct{}))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return r.errorAt(start, "not a notebook: %v", err)
	}
	offset := max(0, int(syntax.Offset)-1)
	// The offset is after the character's first byte or, from Go 1.27 on, after its last.
	if _, size := utf8.DecodeLastRune(r.data[:offset+1]); size > 1 {
		offset -= size - 1
	}
	char, _ := utf8.DecodeRune(r.data[offset:])
	switch {
	case syntax.Error() == "unexpected end of JSON input":
		return r.errorAt(len(r.data), "not a notebook: the file ends too early; it may have been cut short")
	case bytes.HasPrefix(r.data[offset:], []byte(conflictMarker)):
		return r.errorAt(offset, "not a notebook: a merge conflict is left in the file")
	case char >= utf8.RuneSelf:
		return r.errorAt(offset, "not a notebook: invalid character %q in JSON", char)
	}
	// The decoder speaks only English, so other languages name just the character.
	return r.errorAt(offset, "{@bad JSON}not a notebook: %v", syntax, char)
}

// offsetOf returns where the value of a member of the outermost object begins,
// or 0 if there is no such member.
func (r *reader) offsetOf(key string) int {
	dec := json.NewDecoder(bytes.NewReader(r.data))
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
