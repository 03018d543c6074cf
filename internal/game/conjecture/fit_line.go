package conjecture

import (
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A band says that a line's value at u is from low to high.
type band struct{ u, low, high int }

// Bands reach this far where they have no bound. Larger numbers fit no line,
// which keeps the arithmetic within 64 bits.
const farOff = 1 << 26

// lineThrough returns the simplest line that passes through all the bands.
//
// Points that span n values of u fix a slope to about 1/n². Among so many
// slopes one would fit by chance, so a slope must be much simpler than that.
func lineThrough(bands []band) (line, bool) {
	const spareBits = 5
	low, high := slopeBounds(bands)
	if low > high {
		return line{}, false
	}
	first, last := farOff, -farOff
	for _, b := range bands {
		if b.low == b.high {
			first, last = min(first, b.u), max(last, b.u)
		}
	}
	if last <= first {
		return line{}, false
	}
	negative := slices.ContainsFunc(bands, func(b band) bool { return b.u < 0 })
	bits := 2*math.Log2(float64(last-first+1)) - spareBits
	slopes := slopesBetween(low, high, bits)
	if low > 0 && high < 1 { // 1/√13 is as simple as √13
		for _, s := range slopesBetween(1/high, 1/low, bits) {
			slopes = append(slopes, s.reciprocal())
		}
	}
	for _, s := range slopes {
		if s.roots != 0 && (negative || s.whole <= 0 && s.roots < 0) {
			continue
		}
		numerator := s.numerator(unknown("u", 0))
		least, greatest := math.MinInt, math.MaxInt // offset
		for _, b := range bands {
			n := numerator.at(&Point{At: [MaxUnknowns]int{b.u}})
			least, greatest = max(least, s.divisor*b.low-n), min(greatest, s.divisor*(b.high+1)-1-n)
			if least > greatest {
				break
			}
		}
		if least <= greatest {
			return line{s, min(max(0, least), greatest)}, true
		}
	}
	return line{}, false
}

// slopeBounds returns bounds on the slope of a line through the bands. It
// compares each band with a few that have a single value.
func slopeBounds(bands []band) (low, high float64) {
	const anchors = 6
	low, high = math.Inf(-1), math.Inf(1)
	used := 0
	for _, a := range bands {
		if a.low != a.high {
			continue
		}
		for _, b := range bands {
			if run := float64(b.u - a.u); run != 0 {
				ends := [2]float64{float64(b.low-a.high-1) / run, float64(b.high+1-a.low) / run}
				low, high = max(low, min(ends[0], ends[1])), min(high, max(ends[0], ends[1]))
			}
			if low > high {
				return low, high
			}
		}
		if used++; used == anchors {
			break
		}
	}
	return low, high
}

// gatherBands returns a band for each value of u, within all that limits gives
// for the first count points of the part. It fails if one is empty.
func (f *fitting) gatherBands(u *column, count int, limits func(i int) (low, high int)) (bands []band, ok bool) {
	places := map[int]int{}
	for i := range min(count, len(f.part)) {
		x := u.value(i)
		low, high := limits(i)
		if x < -farOff || x > farOff || low < -farOff || high > farOff {
			return nil, false
		}
		place, seen := places[x]
		if !seen {
			place, places[x], bands = len(bands), len(bands), append(bands, band{x, low, high})
		}
		b := &bands[place]
		if b.low, b.high = max(b.low, low), min(b.high, high); b.low > b.high {
			return nil, false
		}
	}
	return bands, true
}

// fitLine returns the simplest line over u that keeps within the limits at each point.
func (f *fitting) fitLine(u *column, limits func(i int) (low, high int)) (line, bool) {
	const glance = 8 // points, which rule out most terms
	bands, ok := f.gatherBands(u, glance, limits)
	if low, high := slopeBounds(bands); !ok || low > high {
		return line{}, false
	}
	if bands, ok = f.gatherBands(u, len(f.part), limits); !ok {
		return line{}, false
	}
	return lineThrough(bands)
}

// fitLinearValue tries the value ⌊α·t + β⌋.
func (f *fitting) fitLinearValue(c *column) {
	if l, ok := f.fitLine(c, func(i int) (int, int) { return f.want(i), f.want(i) }); ok {
		f.offer(valueOf(l.of(c.term)))
	}
}

// fitBoundaries tries "t <= α·u + β" and "t == ⌊α·u + β⌋", and their opposites,
// for the terms that are linear in pieces.
func (f *fitting) fitBoundaries() {
	var straight []*column
	for i := range f.columns {
		if c := &f.columns[i]; len(f.unknowns) > 1 && c.cost <= shallowCost && isStraight(c.expr) {
			straight = append(straight, c)
		}
	}
	for _, t := range straight {
		for _, u := range straight {
			if t != u && t.cost+u.cost+2 < f.bound {
				f.fitBoundary(t, u, true)
				f.fitBoundary(t, u, false)
			}
		}
	}
}

// isStraight reports whether e has only unknowns, sums, differences, min, max and abs.
func isStraight(e pf.Expr) bool {
	straight := true
	pf.Walk(e, func(e pf.Expr) {
		op, _ := pf.Operation(e)
		_, isName := e.(*pf.Name)
		straight = straight && (isName || op != nil && slices.Contains([]string{"+", "-", "min", "max", "abs"}, op.Name))
	})
	return straight
}

// fitBoundary looks for a line on or below which the condition is as holds says.
func (f *fitting) fitBoundary(t, u *column, holds bool) {
	inside := func(i int) bool { return f.want(i) != 0 == holds }
	below, ok := f.fitLine(u, func(i int) (int, int) {
		if inside(i) {
			return t.value(i), farOff
		}
		return -farOff, t.value(i) - 1
	})
	if ok {
		f.offer(atMost(t.term, below, u.term).is(holds))
	}

	on, ok := f.fitLine(u, func(i int) (int, int) {
		if inside(i) {
			return t.value(i), t.value(i)
		}
		return -farOff, farOff
	})
	if !ok {
		return
	}
	curve := on.of(u.term)
	for i, point := range f.part {
		if t.value(i) == curve.at(&f.points[point]) != inside(i) {
			return
		}
	}
	f.offer(compare(t.term, pf.Equal, curve).is(holds))
}

// atMost returns the condition t <= l(u), without rounding where it can.
func atMost(t term, l line, u term) rule {
	switch {
	case l.roots != 0:
		return compare(t, pf.LessEqual, l.of(u).typeset(sum, l.timesTeX(u, l.offset)))
	case l.whole < 0:
		return compare(apply("+", t.times(l.divisor), u.times(-l.whole)), pf.LessEqual, number(l.offset))
	case l.offset == -1:
		return compare(t.times(l.divisor), pf.Less, u.linear(l.whole, 0))
	}
	return compare(t.times(l.divisor), pf.LessEqual, u.linear(l.whole, l.offset))
}
