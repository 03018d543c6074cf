// Package asking looks into the questions of a problem, for the packages that
// put them into words.
package asking

import (
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// EachSetting calls visit with the settings of a question's unknowns in the
// order of the search, until it returns false or about limit have been tried.
// It reports whether it saw them all. visit must not keep its argument.
func EachSetting(q *pilegame.Question, limit int, visit func(unknowns []int) bool) bool {
	var walk func(earlier []int) bool
	walk = func(earlier []int) bool {
		if len(earlier) == len(q.Vary) {
			limit--
			return visit(earlier)
		}
		low, high, err := q.Range(earlier...)
		if err != nil {
			return false
		}
		if low > high {
			limit--
		}
		for n := low; n <= high; n++ {
			if limit <= 0 || !walk(append(earlier, n)) {
				return false
			}
			if n == high {
				break // which may be the greatest int
			}
		}
		return true
	}
	return walk(make([]int, 0, len(q.Vary)))
}

// Operands returns what a run of op joins: e alone, if it is no such run.
func Operands(e pf.Expr, op pf.Op) []pf.Expr {
	if b, ok := e.(*pf.Binary); ok && b.Op == op {
		return append(Operands(b.X, op), Operands(b.Y, op)...)
	}
	return []pf.Expr{e}
}
