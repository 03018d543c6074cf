package lesson

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/randomproblem"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/statement"
	"github.com/gamebook/gamebook/solver"
)

// samples returns the shipped problem files, and one of each other kind.
func samples() []string {
	return slices.Concat(
		solver.Must(filepath.Glob("../../../notebooks/problems/*.yaml")),
		solver.Must(filepath.Glob("../../game/examples/demo-202[256].yaml")),
		solver.Must(filepath.Glob("testdata/*.yaml")))
}

func load(path string) *pilegame.Problem {
	return solver.Must(pilegame.New(solver.Must(pf.Load(path)), 0))
}

func parse(text string) *pilegame.Problem {
	return solver.Must(pilegame.New(solver.Must(pf.Parse("p.yaml", []byte(text))), 0))
}

func word(p *pilegame.Problem) (*statement.Statement, error) {
	return compose.Statement(locale.English, p)
}

// plan returns the lesson for a test that has these variants of own.
func plan(own *pilegame.Problem, dealt ...*pilegame.Problem) Part {
	test := compose.Problem{Origin: compose.Origin{Seed: 1}}
	for _, v := range dealt {
		test.Variants = append(test.Variants, compose.Variant{Problem: v, Statement: solver.Must(word(v))})
	}
	return solver.Must(Plan(test, own, word))
}

func written(t *testing.T, part Part) *writer {
	t.Helper()
	w := newWriter(locale.English, part)
	if w.writeSlides(); w.err != nil {
		t.Fatal(w.err)
	}
	return w
}

// A definition labels positions as docs/problem-files.md defines the labels.
type definition struct {
	problem *pilegame.Problem
	known   map[claim]bool
}

// A claim is that a position has this label, or the same outcome sooner.
type claim struct {
	pilegame.Position
	solver.Label
}

func (d definition) holds(c claim) bool {
	if holds, ok := d.known[c]; ok || c.Depth < 0 {
		return holds
	}
	f, moves := d.problem.File(), solver.Must(d.problem.Moves(c.Position))
	var holds bool
	switch isWin := c.Outcome == solver.Win; {
	case len(moves) == 0 && (f.LastMoveWins == nil || solver.Must(pilegame.ValueAt(c.Position, f.LastMoveWins)) != 0):
		holds = !isWin
	case len(moves) == 0:
		holds = isWin && (c.Depth > 0 || !f.CountForfeit)
	case isWin:
		holds = slices.ContainsFunc(moves, func(m pilegame.Move) bool { return d.holds(claim{m.To, solver.L(c.Depth - 1)}) })
	default:
		holds = !slices.ContainsFunc(moves, func(m pilegame.Move) bool { return !d.holds(claim{m.To, solver.W(c.Depth)}) })
	}
	d.known[c] = holds
	return holds
}

// agrees reports whether p has a label. Past a few moves it asks the problem's own solver.
func (d definition) agrees(p pilegame.Position, label solver.Label) bool {
	const few = 3
	if !isDecided(label) {
		return label == solver.Must(d.problem.Solver().Label(p))
	} else if label.Depth > few {
		return label == solver.Must(d.problem.Solver().Within(label.Depth).Label(p))
	}
	for n := range label.Depth + 1 {
		for _, l := range []solver.Label{solver.W(n), solver.L(n)} {
			if d.holds(claim{p, l}) {
				return l == label
			}
		}
	}
	return false
}

// checkClaims checks each label and move that the slides name.
func checkClaims(t *testing.T, w *writer) {
	t.Helper()
	d := definition{w.problem, map[claim]bool{}}
	for q, v := range w.views {
		for _, c := range v.shown {
			if c.label.Outcome != solver.Unknown && !d.agrees(c.position, c.label) {
				t.Errorf("question %s: the cell of %v has the label %v", q.Name, c.position, c.label)
			}
		}
		checkFitting(t, w, q)
	}
	for _, slide := range w.slides {
		for _, b := range slide.(document.Section).Blocks {
			if frame, _ := b.(document.Section); frame.Role == frameRole {
				checkStage(t, w, d, frame.Blocks.Flatten())
			}
		}
	}
	for _, c := range slices.Concat(w.main.shown[:min(len(w.main.shown), 3)], w.positionsToLabel()) {
		if c.label.Outcome != solver.Unknown && !d.agrees(c.position, c.label) {
			t.Errorf("the practice has %v as %v", c.position, c.label)
		}
		if isDecided(c.label) {
			g := grower{writer: w, strategy: w.budget.Strategy(c.position, c.label), known: map[pilegame.Position][]pilegame.Position{}, leaves: 20}
			checkTree(t, d, g.grow(c.position, c.label, 3))
		}
	}
}

// checkStage reads the example of a frame and its moves back from the frame's words.
func checkStage(t *testing.T, w *writer, d definition, frame document.Doc) {
	t.Helper()
	list, ok := frame[len(frame)-1].(document.List)
	if !ok {
		return
	}
	name := strings.TrimSuffix(frame[2].(document.Paragraph)[0].Text, ":")
	label := draw
	if _, err := fmt.Sscanf(name[1:], "%d", &label.Depth); err == nil {
		label.Outcome = map[byte]solver.Outcome{'W': solver.Win, 'L': solver.Loss}[name[0]]
	}
	example, _ := w.exampleOf(label)
	if lead := document.Text(frame[3].(document.Paragraph)).String(); !strings.Contains(lead, " "+example.String()) || !strings.Contains(lead, " is "+name) || !d.agrees(example, label) {
		t.Errorf("the example of %s is %v: %s", name, example, lead)
	}
	moves, decisive := solver.Must(w.budget.Moves(example)), 0
	game := w.problem.Solver()
	if label != draw {
		game = game.Within(label.Depth)
	}
	for _, item := range list {
		more := 0
		if _, err := fmt.Sscanf(item.String(), "and %d more", &more); err == nil && more == len(moves)-len(list)+1 {
			return
		}
		_, told, _ := strings.Cut(item.String(), "→ ")
		to, verdict, _ := strings.Cut(told, ": ")
		to, _, _ = strings.Cut(to, " without the move")
		if !slices.ContainsFunc(moves, func(m pilegame.Move) bool {
			after := solver.Must(game.Label(m.To))
			if item[0].Style == document.StrongStyle && rank(after) != rank(label)-1 && after != draw {
				return false
			}
			want := after.String()
			if !w.hasMove(m.To) {
				want = map[solver.Outcome]string{solver.Loss: "wins", solver.Win: "loses"}[after.Outcome]
			}
			isTrue := verdict == want && d.agrees(m.To, after) || verdict == "" && label.Outcome == solver.Win && !isBefore(after, label)
			return m.To.String() == to && isTrue
		}) {
			t.Errorf("%v, which is %s, has no move %q", example, name, item)
		}
		if item[0].Style == document.StrongStyle {
			decisive++
		}
	}
	if len(list) != len(moves) || decisive != 1 {
		t.Errorf("%v has %d moves, and its list is %v", example, len(moves), list)
	}
}

// checkFitting checks the marked cells against the search that gave the answer.
func checkFitting(t *testing.T, w *writer, q *pilegame.Question) {
	t.Helper()
	v := w.views[q]
	for k, part := range answer(q).Parts {
		cells, whole := w.fitting(v, q, k)
		if whole && q.Parts[k].LeastWanted() == 0 && len(cells) != part.Matches {
			t.Errorf("question %s: %d cells are marked as all that fit, but %d starts do", q.Name, len(cells), part.Matches)
		}
		for _, e := range part.Reducers[0].Examples {
			isIt := func(c *cell) bool { return slices.Equal(slices.Concat(v.fixed, c.at), e.Unknowns) }
			if !v.ofPile && slices.ContainsFunc(v.cells, isIt) && !slices.ContainsFunc(cells, isIt) {
				t.Errorf("question %s: %v fits, and is not marked", q.Name, e.Unknowns)
			}
		}
	}
}

func checkTree(t *testing.T, d definition, node *tree) {
	t.Helper()
	moves := solver.Must(d.problem.Moves(node.Position))
	for _, child := range node.Children {
		isLegal := slices.ContainsFunc(moves, func(m pilegame.Move) bool { return m.To == child.Position })
		if !isLegal || !d.agrees(child.Position, child.Label) || child.Label.Outcome == node.Label.Outcome {
			t.Errorf("a tree goes from %v, %v to %v, %v", node.Position, node.Label, child.Position, child.Label)
		}
		checkTree(t, d, child)
	}
}

func TestClaimsOnSamples(t *testing.T) {
	paths := samples()
	if testenv.IsThorough() && os.Getenv("GAMEBOOK_TESTDATA") != "" {
		paths = append(paths, solver.Must(filepath.Glob(filepath.Join(testenv.Data(t, "ege-bank"), "*.yaml")))...)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			p := load(path)
			if name := filepath.Base(path); name == "kp-102.yaml" || !testenv.IsThorough() && (name == "huge.yaml" || name == "endless.yaml") {
				t.Skip("the card game has no statement, and the others are slow")
			}
			w := written(t, plan(p, p))
			checkClaims(t, w)
			if sheet := w.sheet(); w.err != nil || len(w.exercises) == 0 || !slices.ContainsFunc(sheet.Flatten(), isFigure) {
				t.Errorf("the sheet lacks a picture or exercises: %v", w.err)
			}
			if !slices.ContainsFunc(w.slides.Flatten(), func(b document.Block) bool { return isFigure(b) && b.(document.Figure).Widget != nil }) {
				t.Error("there is no board")
			}
		})
	}
}

func isFigure(b document.Block) bool {
	_, ok := b.(document.Figure)
	return ok
}

func TestClaimsOnRandomProblems(t *testing.T) {
	count := 12
	if testenv.IsThorough() {
		count = 200
	}
	for r := rand.New(rand.NewPCG(15, 6)); count > 0; {
		text := randomproblem.Text(r)
		f, err := pf.Parse("p.yaml", []byte(text))
		if err != nil || !testenv.IsThorough() && f.Legal == nil { // an endless game takes longer
			continue
		}
		p := solver.Must(pilegame.New(f, 0))
		if _, err := variants.Own(p); err != nil {
			continue
		}
		if _, err := word(p); err != nil {
			continue
		}
		count--
		t.Run("", func(t *testing.T) {
			t.Parallel()
			t.Log(text)
			checkClaims(t, written(t, plan(p, p)))
		})
	}
}

func answers(p *pilegame.Problem) (text string) {
	for _, q := range p.Questions() {
		text += fmt.Sprint(answer(q).Values)
	}
	return text
}

func TestLessonIsNotTheTest(t *testing.T) {
	own := load("../../../notebooks/problems/ege-21.yaml")
	class := solver.Must(variants.Draw(own, 30, 1, nil))
	for _, dealt := range [][]*pilegame.Problem{{own}, class, append(class, own)} {
		part := plan(own, dealt...)
		if isOwn, mayBe := part.Example.Problem == own, !slices.Contains(dealt, own); isOwn != mayBe || part.IsTest || len(part.Practice) != 2 {
			t.Errorf("with %d variants the example has %s, and there are %d exercises", len(dealt), compose.Params(part.Example.File()), len(part.Practice))
		}
		// A lesson may be made before its test is drawn, so it keeps clear of the class's variants too.
		taken := slices.Concat(dealt, class)
		for _, v := range append(part.Practice, part.Example) {
			if slices.ContainsFunc(taken, func(p *pilegame.Problem) bool { return answers(p) == answers(v.Problem) }) {
				t.Errorf("with %d variants, the answers for %s are taken", len(dealt), compose.Params(v.File()))
			}
			taken = append(taken, v.Problem)
		}
	}
}

func TestFewVariantsLeavePositionsToPractiseOn(t *testing.T) {
	own := parse("piles: s\nparams: {N: 20}\nvariants: N in 20..22\nmoves: [x + 1, x * 2]\nend: s >= N\nstart: S\nvary: S in 1..N - 1\nquestions: {1: count where W1, 2: min S where L1}")
	all := solver.Must(variants.Draw(own, 3, 1, nil))
	for n, isTest := range map[int]bool{2: false, 3: true} {
		w := written(t, plan(own, all[:n]...))
		if w.IsTest != isTest || len(w.Practice) > 0 || len(w.exercises) != 1 || len(w.exercises[0].tasks) < 2 {
			t.Fatalf("with %d variants dealt, IsTest is %t and the exercises are %v", n, w.IsTest, w.exercises)
		}
		for _, c := range w.positionsToLabel() {
			for _, v := range all[:n] {
				if slices.ContainsFunc(answerStarts(v), func(p pilegame.Position) bool { return p.String() == c.position.String() }) {
					t.Errorf("%v is behind an answer for %s", c.position, compose.Params(v.File()))
				}
			}
		}
	}
}

func TestWordsOfTheExamsProblem(t *testing.T) {
	own := load("../../../notebooks/problems/ege-21.yaml")
	w := written(t, plan(own, solver.Must(own.With(map[string]int{"N": 90}))))
	slides, sheet := strings.Join(strings.Fields(w.slides.Plain()), " "), w.sheet().Plain()
	for _, want := range []string{
		"W1: some move wins at once. That is so for S = 35–69.", "×2 → (7, 70): wins",
		"L1: every move leads to W1. The strip has none. But play may reach (14, 31), which is L1.",
		"For example, (7, 31) is W2.", "×2 → (14, 31): L1", "That is so for S = 30, 33.",
		"In terms of labels: some move leads to W1.", "It holds for S = 18–68. The least value of S: 18. Answer: 18.", "def f(a, b, m):",
	} {
		if !strings.Contains(slides, want) {
			t.Errorf("the slides lack %q", want)
		}
	}
	for _, e := range w.exercises {
		for _, task := range e.tasks {
			if solution := task.solution[:1].Plain(); strings.Contains(sheet, strings.TrimSpace(solution)) {
				t.Errorf("the pupil's sheet has %q", solution)
			}
		}
	}
}

func TestConditions(t *testing.T) {
	for where, want := range map[string]string{
		"W1 or W2 or L":                  "the label is W1 or W2 or L with any number",
		"W and not W1":                   "the label is W with any number and the label is not W1",
		"L2 and some(W1)":                "the label is L2 and some move leads to W1",
		"some(some(every(L0)))":          "after some move after some move every move leads to L0",
		"some(L0 and s != 2 * S) or D":   "(after some move (the label is L0 and s ≠ 2 × S)) or the label is D",
		"(W1 or s > 3) and not some(L1)": "(the label is W1 or s > 3) and (it is not so that some move leads to L1)",
	} {
		p := parse("piles: s\nmoves: [x - 1]\nstart: S\nvary: S in 1..5\nquestions:\n  1: count where " + where)
		w := newWriter(locale.English, Part{Example: compose.Variant{Problem: p}})
		if got := w.condition(p.Questions()[0].Parts[0].Where); got != want {
			t.Errorf("%s:\n got %s\nwant %s", where, got, want)
		}
	}
}

func TestProgramKeepsItsWordsAndCode(t *testing.T) {
	code := "x = '# not a comment'\n# " + strings.Repeat("word ", 17) + "\n# goes on\ndef f():\n    # " + strings.Repeat("more ", 15) + "\n    # and on\n    return 1  # remark"
	want := "x = '# not a comment'\n#" + strings.Repeat(" word", 15) + "\n# word word goes on\ndef f():\n    #" + strings.Repeat(" more", 14) + "\n    # more and on\n    return 1  # remark"
	if got := narrowComments(code); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnExerciseStatesWhatHasChanged(t *testing.T) {
	own := load("../../game/examples/demo-2025.yaml")
	other := solver.Must(own.With(map[string]int{"A": 3, "N": 30}))
	got := changes(solver.Must(word(own)).Rules, solver.Must(word(other)).Rules)
	text := strings.Join(strings.Fields(got.Plain()), " ")
	_, isList := got[1].(document.List)
	if len(got) != 4 || len(sentences(got[0])) != 1 || !isList || strings.Contains(text, "strategy") ||
		!strings.Contains(text, "3 stones") || !strings.Contains(text, "30") || !strings.Contains(text, "S ≥ 31") {
		t.Errorf("the changes are: %s", text)
	}
}
