package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Limits on a notebook file. [Read] refuses one that passes any of them.
const (
	MaxSize  = 256 << 20 // bytes
	MaxDepth = 200       // arrays and objects inside one another
	MaxCells = 100_000
)

// A SyntaxError says where and why a file is not a notebook.
type SyntaxError struct {
	File         string
	Line, Column int // from 1; columns count characters
	Reason       string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Reason)
}

func errorAt(name string, data []byte, offset int, format string, args ...any) error {
	before := data[:max(0, min(offset, len(data)))]
	return &SyntaxError{
		File:   name,
		Line:   1 + bytes.Count(before, []byte("\n")),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]),
		Reason: fmt.Sprintf(format, args...),
	}
}

// toUTF8 returns data as UTF-8 with no byte-order mark, and a warning if that
// took a guess or lost something.
func toUTF8(data []byte) (text []byte, warning string) {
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
		switch {
		case r < utf8.RuneSelf:
		case size == 1 && (i > 0 && data[i-1] >= 0xc0 || i+1 < len(data) && data[i+1] >= 0xc0):
			inWords++
		default:
			others++
		}
		i += size
	}
	return inWords > others
}

// mend checks the nesting of JSON text, and overwrites in a copy what Python
// and people write but JSON forbids: NaN, Infinity and a comma before a closing
// bracket. Offsets stay as they were.
func mend(name string, data []byte) (mended []byte, warning string, err error) {
	mended = data
	overwrite := func(at int, with, why string) {
		if warning == "" {
			mended = bytes.Clone(data)
			warning = errorAt(name, data, at, "%s", why).Error()
		}
		copy(mended[at:], with)
	}
	depth, comma := 0, -1
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case ',':
			comma = i
			continue
		case '"':
			i = stringEnd(data, i)
		case '[', '{':
			if depth++; depth > MaxDepth {
				return nil, "", errorAt(name, data, i, "nested deeper than the limit of %d levels", MaxDepth)
			}
		case ']', '}':
			if depth--; comma >= 0 {
				overwrite(comma, " ", "JSON allows no comma here; skipped")
			}
		case 'N', 'I', '-':
			for _, pair := range [][2]string{{"NaN", `"?"`}, {"Infinity", "null    "}, {"-Infinity", "null     "}} {
				if bytes.HasPrefix(data[i:], []byte(pair[0])) {
					overwrite(i, pair[1], "JSON has no "+pair[0]+"; left out")
					i += len(pair[0]) - 1
					break
				}
			}
		}
		comma = -1
	}
	return mended, warning, nil
}

// explain says where and why data is not a JSON object.
func explain(name string, data []byte) error {
	start := len(data) - len(bytes.TrimLeft(data, " \t\r\n"))
	if start == len(data) {
		return errorAt(name, data, 0, "not a notebook: the file is empty")
	}
	switch {
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return errorAt(name, data, 0, "not a notebook, but a Git LFS pointer to one; run git lfs pull")
	case data[start] == '<' && !bytes.HasPrefix(data[start:], []byte("<<<<<<<")):
		return errorAt(name, data, start, "not a notebook, but a web page; download the raw file instead")
	case data[start] != '{' && data[start] != '<':
		return errorAt(name, data, start, "not a notebook: a notebook is a JSON object, which begins with {")
	}
	err := json.Unmarshal(data, new(struct{}))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return errorAt(name, data, start, "not a notebook: %v", err)
	}
	at := max(0, int(syntax.Offset)-1)
	switch {
	case syntax.Error() == "unexpected end of JSON input":
		return errorAt(name, data, len(data), "not a notebook: the file ends too early; it may have been cut short")
	case bytes.HasPrefix(data[at:], []byte("<<<<<<<")):
		return errorAt(name, data, at, "not a notebook: a merge conflict is left in the file")
	case data[at] >= utf8.RuneSelf:
		r, _ := utf8.DecodeRune(data[at:])
		return errorAt(name, data, at, "not a notebook: invalid character %q in JSON", r)
	}
	return errorAt(name, data, at, "not a notebook: %v", syntax)
}

// memberOffset returns where the value of a member of the outermost object
// begins, or 0.
func memberOffset(data []byte, key string) int {
	dec := json.NewDecoder(bytes.NewReader(data))
	_, err := dec.Token()
	for err == nil && dec.More() {
		var value json.RawMessage
		name, _ := dec.Token()
		if err = dec.Decode(&value); name == key {
			return int(dec.InputOffset()) - len(value)
		}
	}
	return 0
}
