package problemfile

import (
	"regexp"
	"slices"
)

// ask = part { ";" part }
func (p *parser) ask() []Part {
	parts := []Part{p.part()}
	for p.accept(";") && p.peek().kind != endToken {
		parts = append(parts, p.part())
	}
	if t := p.peek(); t.text == "," {
		p.fail(t.at, "join conditions with and, and start another part with ;")
	}
	return parts
}

// part = reducer { "," reducer } "where" expr
func (p *parser) part() Part {
	reducers := list(p, p.reducer)
	p.expect("where")
	return Part{reducers, p.expr()}
}

var (
	extremeReducer = regexp.MustCompile(`^(min|max)([1-9])?$`)
	reducerWords   = []string{"all", "min", "max", "min2", "max2", "sum", "product", "total", "count"}
)

// reducer = "count" | ( "all" | "sum" | "product" | "total" | "min" | "min2" | … | "max9" ) expr [ "desc" ]
func (p *parser) reducer() Reducer {
	t := p.peek()
	r := Reducer{Kind: ReducerKind(t.text)}
	if m := extremeReducer.FindStringSubmatch(t.text); m != nil {
		r.Kind, r.N = ReducerKind(m[1]), 1
		if m[2] != "" {
			r.N = int(m[2][0] - '0')
		}
	} else if !slices.Contains(reducerWords, t.text) {
		p.fail(t.at, "a question starts with what to find, as in \"min S where L2\", not with %v%v",
			t.describe(), suggestOrList(t.text, reducerWords))
	}
	p.next()
	if r.Kind == Count {
		if next := p.peek(); slices.Contains(p.scope.unknowns, next.text) {
			p.fail(next.at, "count takes no value; write \"count where …\"")
		}
		return r
	}
	if next := p.peek(); next.text == "where" {
		p.fail(next.at, "%s needs the value to find, as in \"%[1]s S where …\"", t.text)
	}
	r.Of = p.expr()
	r.Desc = p.accept("desc")
	return r
}

// unknowns = namedRange { "," namedRange }
//
// Each unknown is added to the scope, for the ranges after it.
func (p *parser) unknowns() []Range {
	return list(p, func() Range {
		r := p.namedRange()
		if slices.Contains(p.scope.unknowns, r.Name) {
			p.fail(r.At, "%s has two ranges", r.Name)
		}
		if len(p.scope.unknowns) == MaxUnknowns {
			p.fail(r.At, "there are more than %d unknowns, the limit", MaxUnknowns)
		}
		if !p.declare(Name{r.At, r.Name, UnknownName, 0}) {
			p.failed = true
		}
		p.scope.unknowns = append(p.scope.unknowns, r.Name)
		p.unknownNames[r.Name] = true
		return r
	})
}
