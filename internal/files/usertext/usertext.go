// Package usertext decodes text files as people's editors save them.
package usertext

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gamebook/gamebook/internal/text/message"
)

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns data as UTF-8 with "\n" for line ends. It reads UTF-8 and
// UTF-16, with or without a byte-order mark, and the Russian code pages. It
// refuses binary data, and UTF-8 that is damaged in places.
func Decode(data []byte) (string, error) {
	enc, err := detect(data)
	if err != nil {
		return "", err
	}
	data, err = enc.NewDecoder().Bytes(data)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", message.Errorf("not a text file; save it as plain text in UTF-8")
	}
	return newlines.Replace(strings.TrimLeft(string(data), "\ufeff")), nil
}

// detect guesses the encoding of data.
func detect(data []byte) (encoding.Encoding, error) {
	var zeros [2]int // at even and at odd offsets
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	// Without a mark, UTF-16 shows in the zero half of each ASCII character.
	unmarked := func(half int) bool { return zeros[half] > len(data)/16 && zeros[1-half] == 0 }
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || unmarked(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nil
	case bytes.HasPrefix(data, []byte("\xfe\xff")) || unmarked(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), nil
	case utf8.Valid(data) || zeros != [2]int{}:
		return encoding.Nop, nil // Decode refuses the zeros
	}

	// In Windows-1251, Russian letters hardly ever happen to form valid UTF-8. So
	// a text in which many do is UTF-8 with some damage.
	valid := bytes.ToValidUTF8(data, nil)
	good, bad := 0, len(data)-len(valid)
	for _, r := range string(valid) {
		if r >= utf8.RuneSelf {
			good++
		}
	}
	if good*4 < bad {
		return codePage(data), nil
	}
	line := 1 + slices.IndexFunc(bytes.Split(data, []byte("\n")), func(line []byte) bool { return !utf8.Valid(line) })
	return nil, message.Errorf("line %d is not in UTF-8 like the rest of the text; type it again and save as UTF-8", line)
}

// codePage returns Windows-1251, unless the text is garbage in that and plain
// Russian in CP866 or KOI8-R. A wrong page turns letters into rare signs, or
// swaps small letters and capitals.
func codePage(data []byte) encoding.Encoding {
	garbage := regexp.MustCompile(`[а-яё][А-ЯЁ]|[^[:ascii:]А-яЁё«»„“”‘’–—…№•·°±§\x{a0}\x{ad}]`)
	russianWord := regexp.MustCompile(`[А-яЁё]{3}`)
	for _, page := range []encoding.Encoding{charmap.Windows1251, charmap.CodePage866, charmap.KOI8R} {
		if text, err := page.NewDecoder().Bytes(data); err == nil && !garbage.Match(text) && russianWord.Match(text) {
			return page
		}
	}
	return charmap.Windows1251
}
