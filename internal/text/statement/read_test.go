package statement

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// usualParts are those of a statement, in order. A case of testdata/phrases.txt replaces some.
var usualParts = [][2]string{
	{"head", ""},
	{"players", "Два игрока, Петя и Ваня, играют в следующую игру."},
	{"piles", "Перед игроками лежит куча камней."},
	{"turns", "Игроки ходят по очереди, первый ход делает Петя."},
	{"moves", "За один ход игрок может добавить в кучу один камень или увеличить количество камней в куче в два раза."},
	{"rule", ""},
	{"end", "Игра завершается, когда количество камней в куче становится не менее 29."},
	{"winner", "Победителем считается игрок, сделавший последний ход."},
	{"start", "В начальный момент в куче было S камней, 1 ≤ S ≤ 28."},
	{"ask", "Найдите минимальное значение S, при котором Петя может выиграть за один ход."},
}

// bases are other usual statements, by what they change.
var bases = map[string]map[string]string{
	"two": {
		"piles": "Перед игроками лежат две кучи камней.",
		"moves": "За один ход игрок может добавить в одну из куч один камень или увеличить количество камней в куче в два раза.",
		"end":   "Игра завершается, когда суммарное количество камней в кучах становится не менее 29.",
		"start": "В начальный момент в первой куче было 5 камней, во второй куче — S камней, 1 ≤ S ≤ 23.",
	},
	"down": {
		"moves": "За один ход игрок может убрать из кучи 3 камня или уменьшить количество камней в куче в 4 раза (с округлением вниз).",
		"end":   "Игра завершается, когда количество камней в куче становится не более 10.",
		"start": "В начальный момент в куче было S камней, S ≥ 11.",
	},
}

// statementWith returns the usual statement with some parts replaced.
func statementWith(changed map[string]string) string {
	parts := map[string]string{}
	maps.Copy(parts, bases[changed["base"]])
	maps.Copy(parts, changed)
	var lines []string
	for _, usual := range usualParts {
		text, isChanged := parts[usual[0]]
		if !isChanged {
			text = usual[1]
		}
		lines = append(lines, strings.ReplaceAll(text, `\n`, "\n"))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func read(text string) *Reading {
	return solver.Must(Read(context.Background(), "s.txt", []byte(text), locale.English))
}

// outline returns a file on one line, with the statement's numbers and without comments.
func outline(f *pf.File, text string) string {
	text = regexp.MustCompile(`(?m)^( *#|params:|variants:).*\n`).ReplaceAllString(text, "")
	for _, param := range f.Params {
		text = regexp.MustCompile(`\b`+param.Name+`\b`).ReplaceAllString(text, strconv.Itoa(param.Value))
	}
	return strings.NewReplacer(":\n  - ", ": ", "\n  - ", " | ", ":\n  ", ": ", "\n  ", " | ", "\n", "; ").Replace(text)
}

// A phraseCase is a paragraph of testdata/phrases.txt, which explains them.
type phraseCase struct {
	line          int
	parts         map[string]string
	wants, causes []string
}

func phraseCases() (cases []phraseCase) {
	isOpen := false
	for i, line := range strings.Split(string(solver.Must(os.ReadFile("testdata/phrases.txt"))), "\n") {
		key, value, _ := strings.Cut(line, " ")
		if line == "" || key == "#" {
			isOpen = false
			continue
		}
		if !isOpen {
			cases, isOpen = append(cases, phraseCase{line: i + 1, parts: map[string]string{}}), true
		}
		switch c := &cases[len(cases)-1]; key {
		case "=":
			c.wants = append(c.wants, value)
		case "!":
			c.causes = append(c.causes, value)
		default:
			c.parts[strings.TrimSuffix(key, ":")] = value
		}
	}
	return cases
}

func TestPhrases(t *testing.T) {
	for _, c := range phraseCases() {
		text := statementWith(c.parts)
		reading := read(text)
		if err := errors.Join(c.check(reading), checkSentences(text, reading)); err != nil {
			t.Errorf("testdata/phrases.txt:%d: %v", c.line, err)
		}
	}
}

func (c phraseCase) check(reading *Reading) error {
	got, wants := fmt.Sprint(reading.Gaps), c.causes
	if reading.Gaps == nil {
		got = outline(reading.File, reading.Text) + fmt.Sprint(reading.Warnings)
	}
	if c.causes == nil {
		wants = c.wants
	}
	if (reading.Gaps == nil) != (c.causes == nil) || wants == nil || slices.ContainsFunc(wants, func(want string) bool { return !strings.Contains(got, want) }) {
		return fmt.Errorf("got %s\nwant %q", got, wants)
	}
	return nil
}

// TestNoWordIsPassedOver puts a word that the grammar lacks between any two of a statement.
func TestNoWordIsPassedOver(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, c := range phraseCases() {
		if c.causes != nil || c.parts["head"] != "" || strings.Contains(c.parts["ask"], ":") { // titles and sites' notes are free text
			continue
		}
		words := strings.Split(statementWith(c.parts), " ")
		text := strings.Join(slices.Insert(words, 1+r.IntN(len(words)-1), "иногда"), " ")
		if reading := read(text); reading.Gaps == nil || !strings.Contains(reading.Gaps.Error(), "иногда") {
			t.Errorf("the gaps are %v in\n%s", reading.Gaps, text)
		}
	}
}

func TestCopyingChangesNothing(t *testing.T) {
	plain := statementWith(map[string]string{"base": "down", "rule": "Например, из кучи в 20 камней за один ход можно получить кучу из 17 или 5 камней."})
	want := read(plain)
	for _, damage := range [][]string{
		{" ", "\u00a0"}, {" ", "\n"}, {"\n", " "}, {"\n", "\r\n"}, {"\n", "\n\n"}, {"\n", "<br>"},
		{"камней", "кам\u00adней"}, {"количество", "коли-\nчество"}, {"о", "o"}, {"≥", ">="}, {"≥", "\uf0b3"}, {"≥", ""}, {"≥", "&ge;"},
		{"3 камня", "три камня", "4 раза", "четыре раза", "20", "двадцать"},
		{"в куче становится", "в куче\n17 http://example.org © А. Автор, 2025\nстановится"},
		{"не более 10", "не более\n\n7\n\n10"},
	} {
		got := read(strings.NewReplacer(damage...).Replace(plain))
		if got.Gaps != nil || outline(got.File, got.Text) != outline(want.File, want.Text) {
			t.Errorf("with %q: %v\n%s", damage, got.Gaps, got.Text)
		}
	}
}

func TestDraftIsRefusedUntilItsGapIsFilled(t *testing.T) {
	const rule = `Ходить "назад" #нельзя: никогда.`
	draft := read(statementWith(map[string]string{"rule": rule}))
	if draft.File != nil || !strings.Contains(draft.Gaps.Error(), "s.txt:5: this is not understood\n    "+rule) {
		t.Errorf("the gaps are %v", draft.Gaps)
	}
	if _, err := Parse("d.yaml", []byte(draft.Text)); err == nil || !strings.Contains(err.Error(), "this is a draft") {
		t.Errorf("got %v for\n%s", err, draft.Text)
	}
	_, rest, _ := strings.Cut(draft.Text, strconv.Quote(rule)+"\n")
	if want := read(statementWith(nil)).Text; rest != want {
		t.Errorf("without its gap the draft is\n%s\nwant\n%s", rest, want)
	}
}

// TestParamsStay pins the ranges, since a statement and a seed must give the same variants in every release.
func TestParamsStay(t *testing.T) {
	for want, parts := range map[string]map[string]string{
		"params: {N: 29}\nvariants: N in 29..189\n":                   nil,
		"params: {N: 29, K: 5}\nvariants: N in 29..109, K in 2..10\n": {"base": "two"},
		"params: {N: 10, A: 3}\nvariants: N in 10..90, A in 2..5\n":   {"base": "down"},
		"params: {N: 29, M: 40, A: 2, B: 5}\nvariants: N in 29..149, M in N + 11..N + 16, A in 2..4, B in A + 2..A + 5\n": {
			"moves":  "За ход можно добавить 2 или 5 камней или утроить кучу.",
			"winner": "Если при этом в куче не более 40 камней, то побеждает игрок, сделавший последний ход, иначе его противник.",
		},
	} {
		reading := read(statementWith(parts))
		wantAll(t, reading.Text, want)
	}
}

func TestDivisorsOtherThanOneReadBack(t *testing.T) {
	for _, move := range []string{"x - k for k in 2..x if x % k == 0", "x - k for k in 2..x - 1 if x % k == 0 and x > 5"} {
		text := plain(solver.Must(Write(problem("moves: [x + 1, '"+move+"']", "legal: s <= 30"), locale.Russian)))
		wantAll(t, text, "любому делителю количества камней в ней, кроме 1")
		wantAll(t, read(text).Text, "  - "+move+"\n")
	}
}

func TestGrammarDefinesAllThatItUses(t *testing.T) {
	if names := readStatement("").grammar.Undefined(); names != nil {
		t.Errorf("no rule for %v", names)
	}
}

// FuzzRead also changes whole phrases, since changed bytes seldom make Russian.
func FuzzRead(f *testing.F) {
	statements := mapSlice(phraseCases(), func(c phraseCase) string { return statementWith(c.parts) })
	for i := 0; i < len(statements); i += 8 {
		f.Add(statements[i], uint64(i))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		random, words := rand.New(rand.NewPCG(seed, 1)), strings.Split(strings.ToValidUTF8(text, ""), " ")
		for range seed % 3 {
			others := strings.Split(statements[random.IntN(len(statements))], " ")
			at, from := random.IntN(len(words)+1), random.IntN(len(others))
			words = slices.Replace(words, at, min(at+random.IntN(4), len(words)), others[from:min(from+random.IntN(4), len(others))]...)
		}
		text = strings.Join(words, " ")
		r := readStatement(text)
		file := r.file()
		reading := &Reading{File: r.checked("s.txt", file)}
		reading.Sentences, reading.Missing = r.sentences(locale.Russian), r.missing(locale.Russian)
		if err := errors.Join(checkSentences(text, reading), checkGapsShow(r)); err != nil && r.passages != nil {
			t.Errorf("%v in\n%s", err, text)
		}
		if reading.File != nil {
			if err := checkSignsOfMoves(r, reading.File); err != nil {
				t.Errorf("%v in\n%s", err, text)
			}
			return
		}
		if _, err := pf.Parse("draft", []byte(r.gapsText(locale.Russian)+file)); r.gaps == nil || err == nil {
			t.Errorf("a draft must have gaps and be refused; got %v and %v", r.gaps, err)
		}
	})
}
