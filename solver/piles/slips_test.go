package piles_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver/piles"
)

// randomFile returns a small valid file, in one of the layouts that YAML allows.
func randomFile(r *rand.Rand) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	quote := func(value string) string { return fmt.Sprintf(pick("%s", "%s", "%s", "'%s'", `"%s"`), value) }
	list := func(items ...string) string {
		for i := range items {
			items[i] = quote(items[i])
		}
		if hyphen := pick("\n  - ", "\n    - ", "\n- ", ""); hyphen != "" {
			items[0] += pick("", "", " # first")
			return hyphen + strings.Join(items, hyphen)
		}
		return " [" + strings.Join(items, ", ") + "]"
	}
	moves := []string{"x + 1", "x + 4", "x * 2", "x*3", "x * 2 - 1", "x + y", "(x + 9) // 2 * 2", "a = a + 2", "x + k for k in 2..3", "x + 5 if x % 2 == 0", "y + 3 + x"}
	r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	keys := []string{
		"piles:" + pick(" a, b", list("a", "b")),
		"params:" + pick(" {N: 21, K: 2}", "\n  N: 23\n  K: 3"),
		"moves:" + list(moves[:1+r.IntN(3)]...),
		"end: " + quote(pick("a + b >= N", "a + b - 1 >= N", "a >= N or b >= N")),
		"start:" + pick(" K, S", list("K", "S")),
		"vary:" + pick(" S in 1..N - K - 1", list("S in 1..17")),
		"questions:\n  19: " + quote("min S where some(W1)") + pick("", "  # first") +
			"\n  20:" + pick(" all S where W2", " {ask: all S where W1, start: '4, S'}", "\n    ask: max S where W1\n    text: |\n      Find S.", "\n    ask: count where W2\n    start: 5, S") +
			"\n  21: " + quote("min2 S where L1 or L2"),
	}
	for _, optional := range []string{
		"title: " + quote("Two piles"), "text: " + pick("|\n  To {{N}}.", ">\n  To\n  {{N}}.", quote("To {{N}}.")), "state:\n  turns: 1",
		"last_move_wins: " + quote("a + b < 30"), "count_forfeit: true", "no_repeat: own", "legal: " + quote("a != 8"),
	} {
		if r.IntN(2) == 0 {
			keys = append(keys, optional)
		}
	}
	r.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return strings.Join(keys, "\n") + "\n"
}

// slipsOf returns every file that one slip of white space or quoting makes of text.
func slipsOf(text string) []string {
	var slips []string
	for i, c := range text {
		before, rest, after := text[:i], text[i:], text[i+1:]
		inserts := []string{" ", "\n", "'", `"`}
		if i == 0 || text[i-1] == '\n' {
			inserts = append(inserts, "  ", "    ", "\t", "\u00a0")
			slips = append(slips, before+strings.TrimPrefix(rest, "  "), before+strings.TrimLeft(rest, " "))
		}
		for _, insert := range inserts {
			slips = append(slips, before+insert+rest)
		}
		if strings.ContainsRune(" \n'\"", c) {
			slips = append(slips, before+after, before+"\n  "+after)
		}
		if c == ' ' {
			slips = append(slips, before+"\t"+after, before+"\u00a0"+after)
		}
	}
	slices.Sort(slips)
	return slices.Compact(slips)
}

var itemStart = regexp.MustCompile(`(?m)^( *)- ['"]?(?:x ?)?`)

// bulletSlipsOf returns the files in which a move is indented further, and has
// another bullet for its hyphen, or is only a step such as "+ 4".
func bulletSlipsOf(text string) []string {
	var slips []string
	for _, m := range itemStart.FindAllStringSubmatchIndex(text, -1) {
		hyphen := m[3]
		for _, indent := range []string{"", " ", "  ", "    "} {
			slips = append(slips, text[:hyphen]+indent+text[m[1]:])
			for _, bullet := range []string{"+", "*", "//", "/", "%", "•", "·", "–", "—", "-"} {
				slips = append(slips, text[:hyphen]+indent+bullet+text[hyphen+1:])
			}
		}
	}
	return slips
}

// commentSlipsOf returns the files in which a line is joined to the comment above it.
func commentSlipsOf(text string) []string {
	var slips []string
	for i := range text {
		if strings.HasSuffix(text[:i], "# first\n") {
			slips = append(slips, text[:i-1]+text[i:])
		}
	}
	return slips
}

// silentAnswers returns the answers to a file, or "" if it gets any message.
func silentAnswers(text string) string {
	p, err := piles.Parse(text)
	if err != nil || p.Warnings() != nil {
		return ""
	}
	answers, err := p.Answers()
	if err != nil {
		return ""
	}
	var values [][]int // a slip in a question's name shows in the name
	for _, a := range answers {
		values = append(values, a.Values)
	}
	return fmt.Sprint(values)
}

func TestNoSlipChangesAnAnswerInSilence(t *testing.T) {
	const slipsOfEach = 200 // of about 2,000
	files := 24
	if testing.Short() {
		files = 8
	}
	r := rand.New(rand.NewPCG(10, 2))
	for range files {
		text := randomFile(r)
		want := silentAnswers(text)
		if want == "" {
			t.Fatalf("this file gets a message:\n%s", text)
		}
		slips := slipsOf(text)
		r.Shuffle(len(slips), func(i, j int) { slips[i], slips[j] = slips[j], slips[i] })
		for _, slip := range slices.Concat(slips[:slipsOfEach], bulletSlipsOf(text), commentSlipsOf(text)) {
			if got := silentAnswers(slip); got != "" && got != want {
				t.Fatalf("the answers are %s for\n%s\nand %s for\n%s", want, text, got, slip)
			}
		}
	}
}
