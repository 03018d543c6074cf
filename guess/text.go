package guess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/conjecture"
	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A subject has the words for what a table holds.
type subject struct {
	claim        message.Format // takes the formula
	title        message.Format // of a figure
	holds, fails message.Format // of a condition
}

var (
	loserSubject = subject{
		"The player to move loses exactly when %v.", "Where the player to move loses (+)",
		"the player to move loses", "the player to move does not lose",
	}
	conditionSubject = subject{
		"The condition holds exactly when %v.", "Where the condition holds (+)",
		"the condition holds", "the condition does not hold",
	}
	valueSubject = subject{claim: "The value is %v.", title: "The true values"}
)

// says returns the words for a value of the table.
func (s subject) says(value int) message.Message {
	switch {
	case s.holds == "":
		return message.New("the value is %d", value)
	case value != 0:
		return message.New(s.holds)
	}
	return message.New(s.fails)
}

// Markdown returns the conjecture, typeset and as an expression, with the range
// on which it was checked. Or it says that no short formula fits.
func (t *Table) Markdown() (string, error) {
	found, err := t.search()
	if err != nil {
		return "", err
	}
	return t.write(found.paragraphs(t.subject)...)
}

// Show displays [Table.Markdown] in a notebook, and elsewhere prints it. It
// panics on an error, which fails the cell and shows the error.
func (t *Table) Show() { show(t.Markdown()) }

func show(markdown string, err error) {
	switch {
	case err != nil:
		panic(err)
	case display.InNotebook():
		display.Markdown(markdown)
	default:
		fmt.Print(markdown)
	}
}

func (t *Table) write(paragraphs ...message.Message) (string, error) {
	lang, err := t.lang.Lang()
	if err != nil {
		return "", err
	}
	return lang.Text(message.Join(paragraphs, "\n\n")) + "\n", nil
}

func (f finding) paragraphs(s subject) []message.Message {
	count := len(f.checked.Points)
	switch {
	case f.Conjecture == nil && count < conjecture.LeastPoints:
		return []message.Message{message.New("**No formula is guessed** from fewer than %d cases. Widen the range.", conjecture.LeastPoints)}
	case f.Conjecture == nil:
		return []message.Message{message.New("**No short formula fits** %v. "+
			"There may be none, or it may show only in a wider range.", f.checked.RangesMarkdown())}
	}

	sentences := []message.Message{message.New("**Conjecture**, checked for %v.", f.checked.RangesMarkdown())}
	evidence := message.New("It was fitted to the first %d {#1 case|cases}, and held in the other %d. That is not a proof.", f.Fitted, count-f.Fitted)
	if f.Fitted == count {
		sentences, evidence = nil, message.New("This lists the cases for %v, and says nothing of others.", f.checked.RangesMarkdown())
	}
	if value, ok := f.Constant(); ok {
		sentences = append(sentences, message.New("In every case %v.", s.says(value)))
	} else {
		sentences = append(sentences, message.New(s.claim, f.Words))
	}
	return []message.Message{
		message.Join(append(sentences, definitions(f.Words)...), " "),
		message.Verbatim("```python\n" + problemfile.Sprint(f.Formula) + "\n```"),
		evidence,
	}
}

// definitions explains the functions and signs that the words of a formula use.
func definitions(words message.Message) []message.Message {
	var list []message.Message
	text := words.String()
	if strings.Contains(text, `\oplus`) {
		list = append(list, message.New("Here ⊕ is xor, the bitwise exclusive or."))
	}
	for _, op := range operator.Table {
		if op.Definition != "" && strings.Contains(text, `\operatorname{`+op.Name+`}`) {
			list = append(list, message.New(op.Definition))
		}
	}
	return list
}

// settingTeX returns "a = 3, b = 5" in TeX.
func settingTeX(names []string, x setting) string {
	names = slices.Clone(names)
	for i := range names {
		names[i] = conjecture.TeXName(names[i])
	}
	return "$" + strings.ReplaceAll(settingText(names, x), ", ", "$, $") + "$"
}
