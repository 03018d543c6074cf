package message_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/text/message"
)

type feminine struct{}

func (feminine) Form() int { return 1 }

func TestFormats(t *testing.T) {
	tests := []struct {
		got  message.Message
		want string
	}{
		{message.Message{}, ""},
		{message.New("%d%% of %q", 1000, "a"), `1000% of "a"`},
		{message.New("%[2]s, then %s and %03[1]d", 7, "b", "c"), "b, then c and 007"},
		{message.New("no verb", 1), "no verb"},
		{message.New("%d {#1 move|moves}, %d {#2 move|moves}", 1, int64(21)), "1 move, 21 moves"},
		{message.New("{#1 his|her} {#1 move}", feminine{}), "her move"},
		{message.New("{@a verb}move {{N}}"), "move {{N}}"},
		{message.New("%s!", message.New("%s", "{#1 a|b} %d")), "{#1 a|b} %d!"},
		{message.New("%s %s", "one"), "one %!(MISSING 2)"},
		{message.Join([]message.Message{message.Verbatim("a"), message.New("%d", 2)}, "%, "), "a%, 2"},
	}
	for _, test := range tests {
		if got := test.got.String(); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

// shouting is a language that shows which words were translated.
type shouting struct{ message.English }

func (shouting) Translate(format message.Format) string {
	return strings.NewReplacer("bad", "BAD", "no such file or directory", "MISSING").Replace(string(format))
}

func TestErrorsAreTranslatedAtAnyDepth(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bad")
	_, missing := os.ReadFile(path)
	inner := message.Errorf("bad %s", "bad")
	err := message.Errorf("bad luck: %w", errors.Join(fmt.Errorf("foreign bad: %w here", inner), missing))

	want := "BAD luck: foreign bad: BAD bad here\n" + path + ": MISSING"
	if got := message.Of(err).In(shouting{}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(err, inner) || !errors.Is(err, fs.ErrNotExist) {
		t.Error("the verb w does not wrap")
	}
	if errors.Is(message.Errorf("%v", inner), inner) {
		t.Error("the verb v wraps")
	}
}

func FuzzFormat(f *testing.F) {
	f.Add("%[2]d {#1 a|b} {@c} %% %[0]s {#0 a} %[99999999999999999999]d", "text")
	f.Fuzz(func(t *testing.T, format, text string) {
		got := message.New(message.Format(format), 1, text).String()
		if !strings.ContainsAny(format, "%{") && got != format {
			t.Errorf("%q became %q", format, got)
		}
		if got := message.Verbatim(text).String(); got != text {
			t.Errorf("the argument %q became %q", text, got)
		}
	})
}
