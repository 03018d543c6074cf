package handout_test

import (
	"runtime"
	"testing"

	"github.com/gamebook/gamebook/handout"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// Solving one of these variants takes a table of 5 MB or more. The command draws,
// words and explains its variants by the same calls.
func TestVariantsKeepNoTableOfLabels(t *testing.T) {
	problem := solver.Must(piles.Parse(`
		piles: a, b
		params: {N: 1000, K: 7}
		variants: N in 900..1020, K in 4..40
		moves: [x + 1, x * 2]
		end: a + b >= N
		start: K, S
		vary: S in 1..N - K - 1
		questions: {20: all S where W2}`))
	solver.Must(handout.Solution(problem).Markdown()) // loads the fonts
	before := liveBytes()

	const n = 4
	variants := solver.Must(handout.Variants(problem, n, 1))
	for _, sheet := range []*handout.Sheet{handout.Statement(variants...), handout.Key(variants...), handout.Solution(variants[0])} {
		solver.Must(sheet.Markdown())
	}
	if each := (liveBytes() - before) / n; each > 200<<10 {
		t.Errorf("a variant keeps %d KB", each>>10)
	}
	runtime.KeepAlive(problem)

	v := variants[n-1]
	start := solver.Must(v.Position(v.Params()["K"], solver.Must(v.Answers())[0].Values[0]))
	if label := solver.Must(v.Solver().Label(start)); label != solver.W(2) {
		t.Errorf("the answer's start is %v", label)
	}
}
