package usertext

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestDecode(t *testing.T) {
	const want = "title: Две кучи – ЕГЭ, «ёж»\npiles: a, b\n"
	encodings := map[string]encoding.Encoding{
		"UTF-8":          unicode.UTF8,
		"UTF-8 BOM":      unicode.UTF8BOM,
		"UTF-16LE BOM":   unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE BOM":   unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE plain": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE plain": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1251":   charmap.Windows1251,
	}
	for name, enc := range encodings {
		for _, eol := range []string{"\n", "\r\n", "\r"} {
			data, err := enc.NewEncoder().String(strings.ReplaceAll(want, "\n", eol))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode([]byte(data)); got != want || err != nil {
				t.Errorf("%s with %q: got %q, %v", name, eol, got, err)
			}
		}
	}
}

func TestCodePagesAreToldApart(t *testing.T) {
	titles := []string{"Две кучи камней", "Игра", "Задание 19, ЕГЭ", "Петя и Ваня", "Ход соперника повторять нельзя"}
	for page, texts := range map[*charmap.Charmap][]string{
		charmap.CodePage866: append(titles, "куча убывает", "ИГРА"),
		charmap.KOI8R:       titles,
		charmap.Windows1251: append(titles, "куча", "ИГРА", "«да» и\u00a0нет", "Мощность в кВт", "Дві купи", "а, б", "© Иванов", "…"),
	} {
		for _, text := range texts {
			data, err := page.NewEncoder().String("title: " + text)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode([]byte(data)); got != "title: "+text || err != nil {
				t.Errorf("%q in %v: got %q, %v", text, page, got, err)
			}
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for data, want := range map[string]string{
		"PK\x03\x04\x00\x00\x00\x00\xff": "not a text file",
		"Две кучи\nкам\xedей\n":          "line 2 is not in UTF-8",
	} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}
