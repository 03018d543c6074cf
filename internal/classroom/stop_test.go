package classroom

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/classroom/worksheet"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/randomproblem"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/python"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/internal/text/statement"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// stoppedProblems returns the texts of problems to stop the work on: one, or in CI many.
func stoppedProblems() (texts []string) {
	names := []string{"../game/examples/demo-2024.yaml"}
	if testenv.IsThorough() {
		names = solver.Must(filepath.Glob(problemsDir + "/*.yaml"))
		for seed := range uint64(10) {
			texts = append(texts, randomproblem.Text(rand.New(rand.NewPCG(seed, 16))))
		}
	}
	for _, name := range names {
		texts = append(texts, string(solver.Must(os.ReadFile(name))))
	}
	return texts
}

// stops is [testenv.Stops] for some work on each of the stoppedProblems.
func stops[T any](t *testing.T, name string, work func(*pilegame.Problem) (T, error)) {
	t.Run(name, func(t *testing.T) {
		for _, text := range stoppedProblems() {
			p := solver.Must(pilegame.New(solver.Must(statement.Parse("problem.yaml", []byte(text))), 0))
			testenv.Stops(t, 8, func(ctx context.Context) (T, error) { return work(p.WithContext(ctx)) })
		}
	})
}

func TestAStopShortensNoText(t *testing.T) {
	const lang = locale.Russian
	stops(t, "statement", func(p *pilegame.Problem) (*statement.Statement, error) { return statement.Write(p, lang) })
	stops(t, "reasoning", func(p *pilegame.Problem) (document.Doc, error) { return reasoning.Solution(p, lang) })
	stops(t, "solution", func(p *pilegame.Problem) (document.Doc, error) {
		doc, err := compose.Solution(lang, p)
		forgetPlots(doc)
		return doc, err
	})
	stops(t, "program", func(p *pilegame.Problem) (document.Listing, error) { return python.Program(lang, p) })
	stops(t, "verdict", func(p *pilegame.Problem) (reasoning.Verdict, error) {
		return reasoning.Judge(p, p.Questions()[0], []int{5}, lang)
	})
	stops(t, "board", func(p *pilegame.Problem) (plots.Image, error) {
		return plots.ProblemBoard((*piles.Problem)(p), p.Questions()[0].Name).Image()
	})
	stops(t, "worksheet", func(p *pilegame.Problem) ([]byte, error) { return worksheet.Write(p, lang) })
	stops(t, "enough variants", func(p *pilegame.Problem) (bool, error) { return variants.Suffice(p, 5) })
	stops(t, "spare variants", func(p *pilegame.Problem) (params []string, err error) {
		spare, err := variants.Spare(p, nil, 3, 3, 1)
		for _, v := range spare {
			params = append(params, compose.Params(v.File()))
		}
		return params, err
	})
}

func TestAStopLeavesNoOtherHandout(t *testing.T) {
	for _, text := range stoppedProblems() {
		opt := Options{Lang: locale.Russian, Seed: 1, Blank: true, Notebook: true, Word: true, Moodle: true, Practice: true, Lesson: true}
		if strings.Contains(text, "\nvariants:") {
			opt.Variants = 2
		}
		testenv.Stops(t, 6, func(ctx context.Context) ([]outdir.File, error) {
			files, _, err := Build(ctx, []Source{{Name: "problem.yaml", Data: []byte(text)}}, opt)
			return files, err
		})
	}
}

func TestATableOfManyMovesIsCutByItsWork(t *testing.T) {
	testenv.Slow(t)
	const text = "piles: s\nmoves: [x - k for k in 1..60000]\nstart: S\nvary: S in 60001..60001\nquestions: {q: min S where L1}"
	key := build(t, text, Options{Lang: locale.English})[keyName+".html"]
	if replies := strings.Count(key, "■") - 1; replies < 5 || replies > 50 || !strings.Contains(key, "this is how it begins") {
		t.Errorf("the table has %d replies", replies)
	}
}
