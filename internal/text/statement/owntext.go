package statement

import (
	"slices"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// ownText returns a "text" of the file as a document, or nil if it is empty.
func ownText(text string) document.Doc {
	if text == "" {
		return nil
	}
	return document.Doc{document.Markdown(text)}
}

// warnOfHiddenParams checks a text that stands for some expressions. It warns of
// each param that they use and variants draw, but the text does not show.
func (w *writer) warnOfHiddenParams(at pf.Pos, text pf.Template, exprs []pf.Expr) {
	for _, drawn := range w.file.Variants {
		isDrawn := func(n *pf.Name) bool { return n.Kind == pf.ParamName && n.Name == drawn.Name }
		shown := slices.ContainsFunc(text, func(p pf.Piece) bool { return pf.Uses(isDrawn, p.Value) })
		if pf.Uses(isDrawn, exprs...) && !shown {
			w.warnings = append(w.warnings, w.file.Warnf(at,
				"variants draw %s, but the text does not show it, so it reads the same in all of them; write {{%[1]s}} for its value", drawn.Name))
		}
	}
}

// ruleExprs returns all expressions of the rules. Some may be nil.
func ruleExprs(f *pf.File) []pf.Expr {
	exprs := []pf.Expr{f.End, f.Legal, f.LastMoveWins}
	for i := range f.Moves {
		exprs = append(exprs, f.Moves[i].Exprs()...)
	}
	for _, c := range f.Counters {
		exprs = append(exprs, c.Start)
	}
	return exprs
}

// questionExprs returns all expressions of a question's parts. Some may be nil.
func questionExprs(q *pilegame.Question) []pf.Expr {
	var exprs []pf.Expr
	for _, part := range q.Parts {
		exprs = append(exprs, part.Where)
		for _, reducer := range part.Reducers {
			exprs = append(exprs, reducer.Of)
		}
	}
	return exprs
}
