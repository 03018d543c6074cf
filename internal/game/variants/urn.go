package variants

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Everything in this file decides which variants a seed gives, which is
// promised for good. docs/handouts.md has the specification.

// A generator is Steele, Lea and Flood's SplitMix64.
type generator uint64

func (g *generator) next() uint64 {
	*g += 0x9e3779b97f4a7c15
	z := uint64(*g)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// upTo returns a number from 0 to last.
func (g *generator) upTo(last uint64) uint64 {
	n := g.next()
	if last+1 == 0 {
		return n
	}
	return n % (last + 1)
}

// An urn gives every setting of a file's "variants" once, in random order. Its
// memory grows with the settings taken, whatever the size of the ranges.
type urn struct {
	file   *pf.File
	random generator
	root   *list
}

// A list holds the values of one param that are left, given the values of those
// before it. It starts as low, low+1, … and stores only what has changed.
type list struct {
	low   int
	last  uint64 // the index of its last value
	empty bool
	moved map[uint64]int // by index
	next  map[int]*list  // the next param's list, by this one's value
}

func (l *list) at(i uint64) int {
	if value, ok := l.moved[i]; ok {
		return value
	}
	return l.low + int(i)
}

// remove puts the last value in the place of value i.
func (l *list) remove(i uint64) {
	delete(l.next, l.at(i))
	if i != l.last {
		if l.moved == nil {
			l.moved = map[uint64]int{}
		}
		l.moved[i] = l.at(l.last)
	}
	delete(l.moved, l.last)
	l.empty = l.last == 0
	l.last--
}

// newUrn fails if the first range is empty or cannot be computed.
func newUrn(f *pf.File, seed int64) (*urn, error) {
	u := &urn{file: f, random: generator(seed)}
	var err error
	if u.root, err = u.open(nil); err != nil {
		return nil, err
	}
	return u, nil
}

// open returns the list of the param that comes after those drawn. With an
// error, the list is empty.
func (u *urn) open(drawn []int) (*list, error) {
	r := u.file.Variants[len(drawn)]
	value := func(e pf.Expr) (int, error) {
		name, _ := e.(*pf.Name)
		if i := slices.IndexFunc(u.file.Variants, func(r pf.Range) bool { return name != nil && r.Name == name.Name }); i >= 0 {
			return drawn[i], nil
		}
		return u.file.Const(e)
	}
	var bounds [2]int
	for i, e := range []pf.Expr{r.Low, r.High} {
		var err error
		if bounds[i], err = pf.Eval(e, value); err != nil {
			return &list{empty: true}, u.file.Errorf(r.At, "%w, in the range of %s", err, r.Name)
		}
	}
	low, high := bounds[0], bounds[1]
	if low > high {
		return &list{empty: true}, u.file.Errorf(r.At, "the range of %s is empty: %d..%d", r.Name, low, high)
	}
	return &list{low: low, last: uint64(high) - uint64(low)}, nil
}

func (u *urn) empty() bool { return u.root.empty }

// take returns the next setting, a value for each range. If the values drawn
// leave a later range with none, it returns those values and the reason.
func (u *urn) take() ([]int, error) { return u.takeFrom(u.root, nil) }

func (u *urn) takeFrom(l *list, drawn []int) (_ []int, err error) {
	i := u.random.upTo(l.last)
	value := l.at(i)
	if drawn = append(drawn, value); len(drawn) == len(u.file.Variants) {
		l.remove(i)
		return drawn, nil
	}
	next := l.next[value]
	if next == nil {
		if l.next == nil {
			l.next = map[int]*list{}
		}
		next, err = u.open(drawn)
		l.next[value] = next
	}
	if !next.empty {
		drawn, err = u.takeFrom(next, drawn)
	}
	if next.empty {
		l.remove(i)
	}
	return drawn, err
}
