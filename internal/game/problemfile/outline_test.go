package problemfile

import (
	"slices"
	"strings"
	"testing"
)

func TestOutlineFindsTheTypedBytes(t *testing.T) {
	typed := []string{
		"x + 1", "один\r\n    два", `'it''s'`, `"a \" \times"`, "| # note\r\n    text", "[a, [b] # note\r\n   ]", "{a: , b: 1,}", "a\u200b + b", "*n",
	}
	text := "\ufeff  first: &n 7\r\n"
	for _, value := range typed {
		text += "  key:\u00a0" + value + "\r\n  # between\r\n"
	}
	root, err := Outline("", text)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range root.Items {
		got = append(got, text[n.Start:n.End])
	}
	if want := append([]string{"7"}, typed...); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestOutlineRefusesAliasesWithoutEnd(t *testing.T) {
	if _, err := Outline("", "a: &a [*a, *a]"); err == nil {
		t.Error("no error")
	}
}

func TestADraftWithoutPilesIsReportedAsADraft(t *testing.T) {
	_, err := Parse("", []byte("not_understood: [cards]\npiles:\nend: ? < 2\n"))
	if err == nil || !strings.Contains(err.Error(), "this is a draft") {
		t.Errorf("got %v", err)
	}
}
