package conjecture

// A fitting looks for the cheapest shape that fits a part.
type fitting struct {
	*search
	part    part
	columns []column // for the terms that are cheap enough

	best  rule
	bound int // the cost to beat
}

// A column has a term's values at the points of a part, as far as they were needed.
type column struct {
	term
	fitting *fitting
	values  []int
}

// fitShape returns the cheapest shape that fits a part, with a cost below bound.
func (s *search) fitShape(p part, bound int) (rule, bool) {
	if _, constant := s.soleValue(p, nil, false); constant || len(p) < leastFitted {
		return rule{}, false
	}
	f := &fitting{search: s, part: p, bound: bound}
	const expected = 16 // values of a column; most fail sooner
	room := make([]int, expected*len(s.terms))
	f.columns = make([]column, 0, len(s.terms))
	for i, t := range s.terms {
		if t.cost < bound {
			f.columns = append(f.columns, column{t, f, room[i*expected:][:0:expected]})
		}
	}
	for i := range f.columns {
		c := &f.columns[i]
		if c.cost >= f.bound {
			break
		}
		f.fitPeriod(c)
		if s.condition {
			f.fitInterval(c)
			f.fitProperties(c)
			f.fitComparisons(c, f.columns[:i])
			f.fitSequences(c)
		} else {
			f.fitLinearValue(c)
		}
	}
	if s.condition {
		f.fitBoundaries()
	}
	return f.best, f.bound < bound
}

func (f *fitting) offer(r rule) {
	if r.cost < f.bound {
		f.best, f.bound = r, r.cost
	}
}

// want returns the function's value at the part's point i.
func (f *fitting) want(i int) int { return f.points[f.part[i]].Value }

// value returns the term's value at the part's point i.
func (c *column) value(i int) int {
	for len(c.values) <= i {
		c.values = append(c.values, c.at(&c.fitting.points[c.fitting.part[len(c.values)]]))
	}
	return c.values[i]
}

// all reports whether the term has a value x at every point, and fits accepts
// it with the function's value there. It stops at the first failure.
func (c *column) all(fits func(x, want int) bool) bool {
	for i := range c.fitting.part {
		if x := c.value(i); x == undefined || !fits(x, c.fitting.want(i)) {
			return false
		}
	}
	return true
}
