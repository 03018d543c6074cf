package variants

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Warnings returns what in the file does not follow the params that are drawn,
// and probably should.
func Warnings(f *pf.File) pf.Errors {
	var drawn []string
	for _, r := range f.Variants {
		drawn = append(drawn, r.Name)
	}
	return slices.Concat(fixedRanges(f, drawn), fixedTexts(f, drawn))
}

func usesParam(names []string, exprs ...pf.Expr) bool {
	return pf.Uses(func(n *pf.Name) bool { return n.Kind == pf.ParamName && slices.Contains(names, n.Name) }, exprs...)
}

// fixedRanges finds each "vary" that stays as it is while the game's bounds move.
func fixedRanges(f *pf.File, drawn []string) (warnings pf.Errors) {
	drawnIn := func(exprs ...pf.Expr) []string {
		return slices.DeleteFunc(slices.Clone(drawn), func(name string) bool { return !usesParam([]string{name}, exprs...) })
	}
	for _, q := range f.Questions {
		if len(q.Vary) == 0 {
			continue
		}
		r := q.Vary[len(q.Vary)-1]
		bounding := drawnIn(f.End, f.Legal)
		if r.High == nil {
			if low, err := f.Const(r.Low); err == nil && low <= 1 {
				continue // the range holds every pile that there can be
			}
		} else if len(bounding) == 0 {
			bounding = drawnIn(q.Start...) // a known pile leaves more or less room for the unknown one
		}
		warned := slices.ContainsFunc(warnings, func(e *pf.Error) bool { return e.Pos == r.At })
		if len(bounding) > 0 && !warned && !follows(f, q.Vary, bounding) {
			warnings = append(warnings, f.Warnf(r.At, "vary stays fixed while variants draws %s, which bounds the game, "+
				"so the range of %s may cut answers off; write its bounds with %s", strings.Join(bounding, ", "), r.Name, bounding[0]))
		}
	}
	return warnings
}

// follows reports whether any of the ranges depends on the params: directly, or
// through another param whose range in "variants" uses them.
func follows(f *pf.File, ranges []pf.Range, params []string) bool {
	params = slices.Clone(params)
	uses := func(r pf.Range) bool { return usesParam(params, r.Low, r.High) }
	for _, r := range f.Variants {
		if uses(r) {
			params = append(params, r.Name)
		}
	}
	return slices.ContainsFunc(ranges, uses)
}

// spells reports whether the literal text of t has the number n, other than in a
// name such as W2 or №12. One digit turns up for many reasons, so it counts only
// where it reads as a part of a rule.
func spells(t pf.Template, n int) bool {
	digits := strconv.Itoa(n)
	pattern := `(?:^|[^\pL\d№#.,]|\D[.,]|\\[a-z]+)` + digits + `(?:$|[^\d.,]|[.,](?:\D|$))`
	if len(digits) == 1 {
		pattern = `(?:^|\D)` + digits + `[\s\x{a0}$]*(?:кам[ен]|раз|stone|times)|(?:[+×*]|\bby )` + digits + `\b`
	}
	spelled := regexp.MustCompile(pattern)
	return slices.ContainsFunc(t.Pieces, func(p pf.Piece) bool { return spelled.MatchString(p.Text) })
}

// fixedTexts finds the texts that spell out the file's own value of a drawn param.
func fixedTexts(f *pf.File, drawn []string) (warnings pf.Errors) {
	check := func(what message.Message, text pf.Text) {
		for _, t := range text {
			for _, param := range f.Params {
				if slices.Contains(drawn, param.Name) && spells(t, param.Value) && !text.In(t.Lang).Shows(param.Name) {
					warnings = append(warnings, f.Warnf(t.At, "%v says %d in every variant; if that is %s, write {{%[3]s}}",
						what, param.Value, param.Name))
				}
			}
		}
	}
	check(message.New("the title{@says}"), f.Title)
	check(message.New("the text{@says}"), f.Text)
	for _, q := range f.Questions {
		check(message.New("the text of question %s{@says}", q.Name), q.Text)
	}
	return warnings
}
