package variants

import (
	"math"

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
	if last == math.MaxUint64 {
		return n
	}
	return n % (last + 1)
}

// A sampler draws without replacement: it gives every setting of a file's
// "variants" once, in random order. A setting is a value for each range. Its
// memory grows with the settings taken, whatever the size of the ranges.
type sampler struct {
	file   *pf.File
	random generator
	first  *list // of the first param
}

// A list holds the values that one param can still take, after certain values of
// the params before it. It starts as low, low+1, … and stores only what has changed.
type list struct {
	low   int
	last  uint64 // the index of its last value
	empty bool
	moved map[uint64]int // the values that are not low+index, by index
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
	l.moved[i] = l.at(l.last)
	delete(l.moved, l.last)
	l.empty = l.last == 0
	l.last--
}

// newSampler fails if the first range is empty or cannot be computed.
func newSampler(f *pf.File, seed int64) (*sampler, error) {
	s := &sampler{file: f, random: generator(seed)}
	var err error
	s.first, err = s.newList(nil)
	return s, err
}

// newList returns the list of the param that comes after those drawn. With an
// error, the list is empty.
func (s *sampler) newList(drawn []int) (*list, error) {
	r := s.file.Variants[len(drawn)]
	f, err := s.file.With(paramValues(s.file, drawn))
	if err != nil {
		return &list{empty: true}, err
	}
	low, high, err := bounds(f, r)
	if err == nil && low > high {
		err = f.Errorf(r.At, "the range of %s is empty: %d..%d", r.Name, low, high)
	}
	return &list{low: low, last: uint64(high) - uint64(low), empty: err != nil, moved: map[uint64]int{}, next: map[int]*list{}}, err
}

// bounds computes a range that depends on the params alone. If it is open-ended, high is 0.
func bounds(f *pf.File, r pf.Range) (low, high int, err error) {
	low, err = f.Const(r.Low)
	if err == nil && r.High != nil {
		high, err = f.Const(r.High)
	}
	if err != nil {
		return 0, 0, f.Errorf(r.At, "%w, in the range of %s", err, r.Name)
	}
	return low, high, nil
}

// paramValues returns a setting, or its first values, by the names of the params.
func paramValues(f *pf.File, setting []int) map[string]int {
	values := map[string]int{}
	for i, value := range setting {
		values[f.Variants[i].Name] = value
	}
	return values
}

func (s *sampler) empty() bool { return s.first.empty }

// take returns the next setting. If the first values drawn leave a later range
// with no value, it returns just those, and the reason.
func (s *sampler) take() ([]int, error) { return s.takeFrom(s.first, nil) }

// takeFrom completes a setting, given its first values and the list of the next.
func (s *sampler) takeFrom(l *list, drawn []int) ([]int, error) {
	i := s.random.upTo(l.last)
	value := l.at(i)
	drawn = append(drawn, value)
	if len(drawn) == len(s.file.Variants) {
		l.remove(i)
		return drawn, nil
	}
	var err error
	next := l.next[value]
	if next == nil {
		next, err = s.newList(drawn)
		l.next[value] = next
	}
	if !next.empty {
		drawn, err = s.takeFrom(next, drawn)
	}
	if next.empty {
		l.remove(i)
	}
	return drawn, err
}
