package variants

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// This file finds the drawn params that change a sheet, but not its key.

// A scope holds the expressions that some answers depend on.
type scope struct {
	game []pf.Expr // the rules, the starts and what is asked
	vary []pf.Expr // the bounds of the unknowns
}

func scopeOf(f *pf.File, questions ...pf.Question) scope {
	s := scope{game: f.RuleExprs(nil)}
	for _, q := range questions {
		s.game = slices.Concat(s.game, q.Start, q.AskExprs())
		for _, r := range q.Vary {
			s.vary = append(s.vary, r.Low, r.High)
		}
	}
	return s
}

// hasNumber reports whether a number from low to high is written in exprs.
func hasNumber(exprs []pf.Expr, low, high int) bool {
	return slices.ContainsFunc(pf.Nodes[*pf.Number](exprs...), func(n *pf.Number) bool { return low <= n.Value && n.Value <= high })
}

// ignores reports whether a param has no effect on the scope, not even through
// the range of another.
func (s scope) ignores(f *pf.File, param string) bool {
	return !usesParam(withDependents(f, param), slices.Concat(s.game, s.vary)...)
}

// keepsNumberOf reports whether a param only bounds the unknowns, while the game
// has the file's own value of it: "s >= 58" or "s > 57" beside "S in 1..N - 1".
func (s scope) keepsNumberOf(f *pf.File, p pf.Param) bool {
	slack := 0
	if p.Value > 9 {
		slack = 1
	}
	return !usesParam(withDependents(f, p.Name), s.game...) && hasNumber(s.game, p.Value-slack, p.Value+slack)
}

// idleParams finds each drawn param that no answer depends on, or that a text
// shows although the answers which it speaks of do not.
func idleParams(f *pf.File) (warnings pf.Errors) {
	all := scopeOf(f, f.Questions...)
	for _, r := range f.Variants {
		param := f.Params[slices.Index(f.ParamNames(), r.Name)]
		isShown := f.Title.Shows(r.Name) || f.Text.Shows(r.Name)
		if all.ignores(f, r.Name) || isShown && all.keepsNumberOf(f, param) {
			warnings = append(warnings, f.Warnf(r.At, "variants draws %s, but no rule uses it, so the key is wrong wherever a text shows it; "+
				"write %[1]s in place of its number in moves, end or start, or do not draw it", r.Name))
			continue
		}
		for _, q := range f.Questions {
			if own := scopeOf(f, q); q.Text.Shows(r.Name) && (own.ignores(f, r.Name) || own.keepsNumberOf(f, param)) {
				warnings = append(warnings, f.Warnf(q.Text[0].At, "the text of question %s shows %s, but neither that question nor the rules use it, "+
					"so the key may be wrong; write %[2]s in place of its number in ask or start", q.Name, r.Name))
			}
		}
	}
	return warnings
}
