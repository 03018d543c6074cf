package handout_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/explain"
	"github.com/gamebook/gamebook/handout"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// notebooks/lesson.ipynb takes any example as its problem. These are the calls
// that its cells make, without the cost of a kernel.
func TestTheLessonFitsEveryExample(t *testing.T) {
	paths := solver.Must(filepath.Glob("../notebooks/problems/*.yaml"))
	if len(paths) != 6 {
		t.Fatalf("the examples are %v", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			says := func(want string, draw func() (string, error)) {
				t.Helper()
				if text, err := draw(); err != nil || !strings.Contains(text, want) {
					t.Errorf("got %v and no %q in:\n%.2000s", err, want, text)
				}
			}
			problem := solver.Must(piles.Load(path))
			questions := problem.Questions()
			says("Задание "+questions[0], handout.Statement(problem).Lang("ru").Markdown)

			figures := []*plots.Figure{plots.ProblemStrip(problem, questions[0])}
			if _, err := problem.Position(1, 1); err == nil {
				figures = append(figures, plots.ProblemMap(problem, questions[0]))
			}
			for _, f := range figures {
				says("выигрыш", func() (string, error) { svg, err := f.Lang("ru").SVG(); return string(svg), err })
			}
			for _, q := range questions {
				says("Задание "+q, handout.Solution(problem, q).Lang("ru").Markdown)
			}

			last := solver.Must(problem.Answers())[len(questions)-1]
			says(fmt.Sprint(last.Values[0]+1), explain.Check(problem, last.Question, last.Values[0]+1).Lang("ru").Markdown)

			practice := solver.Must(handout.Variants(problem, 2, 1))
			says("Вариант 2", handout.Statement(practice...).Lang("ru").Markdown)
			says("| 2 |", handout.Key(practice...).Lang("ru").Markdown)
		})
	}
}
