package piles_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func TestACellShowsEachWarningOnce(t *testing.T) {
	stderr, path := os.Stderr, filepath.Join(t.TempDir(), "stderr")
	os.Stderr = solver.Must(os.Create(path))
	defer func() { os.Stderr.Close(); os.Stderr = stderr }()
	solveTwice := func() string {
		for range 2 {
			p := solver.Must(piles.Parse("piles: s\nmoves: [+1 if x > 2, x * 2]\nend: s >= 9\nstart: 9\nquestions: {q: count where W1}"))
			solver.Must(p.Answers())
			solver.Must(p.Answer("q"))
		}
		return string(solver.Must(os.ReadFile(path)))
	}

	t.Setenv(protocol.GONB_PIPE_ENV, "")
	if got := solveTwice(); got != "" {
		t.Errorf("outside a notebook it printed %s", got)
	}
	t.Setenv(protocol.GONB_PIPE_ENV, "pipe")
	if got := solveTwice(); strings.Count(got, "exactly +1") != 1 || strings.Count(got, "has no start to try") != 1 {
		t.Errorf("a cell shows:\n%s", got)
	}
}
