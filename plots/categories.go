package plots

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// A class is what one entry of a legend stands for.
type class struct {
	look
	code    string // as written in a cell
	meaning string
	named   bool // the legend gives the code even if the cells do not show it
}

// A classification sorts distinct values into classes.
type classification struct {
	classes []class
	classOf []uint8  // by value
	codes   []string // by value
}

// A table holds the cells of a strip or map, row after row from the least y.
type table struct {
	classes []class
	cells   []uint8 // indices into classes
	code    func(cell int) string
	scale   *colourBar // if set, it explains the classes that have no meaning
}

// A sample holds a function's value in every cell.
type sample[C comparable] struct {
	values []C     // distinct, in the order met
	cells  []int32 // indices into values
	key    labelKey
}

// line is the y axis of a strip.
var line = Axis{}

func takeSample[C comparable](x, y Axis, f func(x, y int) (C, error)) (*sample[C], error) {
	n, err := countCells(x, y)
	if err != nil {
		return nil, err
	}
	s := &sample[C]{cells: make([]int32, n)}
	index := make(map[C]int32)
	for i := range s.cells {
		v, err := f(x.From+i%x.count(), y.From+i/x.count())
		if err != nil {
			return nil, err
		}
		k, ok := index[v]
		if !ok {
			k = int32(len(s.values))
			index[v], s.values = k, append(s.values, v)
		}
		s.cells[i] = k
	}
	return s, nil
}

func (s *sample[C]) table(o *options) (*table, error) {
	c, err := s.classify(o)
	if err != nil {
		return nil, err
	}
	t := &table{classes: c.classes, cells: make([]uint8, len(s.cells))}
	for i, k := range s.cells {
		t.cells[i] = c.classOf[k]
	}
	t.code = func(cell int) string { return c.codes[s.cells[cell]] }
	return t, nil
}

func (s *sample[C]) classify(o *options) (classification, error) {
	key := s.key
	key.lang, key.mover, key.opponent = o.lang, o.player(0), o.player(1)
	switch values := any(s.values).(type) {
	case []solver.Label:
		return key.classify(values), nil
	case []solver.Outcome:
		return classifyBy(values, []solver.Outcome{solver.Win, solver.Loss, solver.Draw, solver.Unknown},
			func(_ int, v solver.Outcome) class { return key.outcomeClass(v) }), nil
	case []bool:
		return classifyBy(values, []bool{true, false}, func(_ int, v bool) class {
			if v {
				return class{look: lossLook, code: "+", meaning: o.lang.Sprintf("{@on a plot}yes")}
			}
			return class{look: winLooks[1], code: "−", meaning: o.lang.Sprintf("{@on a plot}no")}
		}), nil
	}
	return classifyNamed(s.values, o.categories)
}

// classifyBy gives each distinct value a class of its own. The classes follow
// order, and describe is told the place in it.
func classifyBy[C comparable](values, order []C, describe func(place int, v C) class) classification {
	c := classification{classOf: make([]uint8, len(values)), codes: make([]string, len(values))}
	for place, v := range distinct(order, values) {
		if !slices.Contains(values, v) {
			continue
		}
		cl := describe(place, v)
		for i := range values {
			if values[i] == v {
				c.classOf[i], c.codes[i] = uint8(len(c.classes)), cl.code
			}
		}
		c.classes = append(c.classes, cl)
	}
	return c
}

// distinct joins the lists, keeping the first of equal values.
func distinct[C comparable](lists ...[]C) (all []C) {
	for _, v := range slices.Concat(lists...) {
		if !slices.Contains(all, v) {
			all = append(all, v)
		}
	}
	return all
}

// classifyNamed classifies values by how they print. Those in fixed come first.
func classifyNamed[C comparable](values []C, fixed []string) (classification, error) {
	tooMany := func(n int) error {
		return message.Errorf("%d categories are more than the %d that can be told apart: merge some, or draw numbers with Heat or Sequence", n, len(categoryLooks))
	}
	if len(values) > len(categoryLooks) {
		return classification{}, tooMany(len(values))
	}
	names := func(values []C) (names []string) {
		for _, v := range values {
			names = append(names, fmt.Sprint(v))
		}
		return names
	}
	order := distinct(fixed, names(slices.SortedFunc(slices.Values(values), ascending)))
	order = slices.DeleteFunc(order, func(name string) bool { return name == "" })
	if len(order) > len(categoryLooks) {
		return classification{}, tooMany(len(order))
	}
	codes := abbreviate(order)
	return classifyBy(names(values), order, func(place int, name string) class {
		if name == "" {
			return class{look: unknownLook}
		}
		return class{look: categoryLooks[place], code: codes[place], meaning: name}
	}), nil
}

// ascending orders numbers by value, and all else by how it prints.
func ascending[C comparable](a, b C) int {
	switch x, y := reflect.ValueOf(a), reflect.ValueOf(b); {
	case x.CanInt() && y.CanInt():
		return cmp.Compare(x.Int(), y.Int())
	case x.CanUint() && y.CanUint():
		return cmp.Compare(x.Uint(), y.Uint())
	case x.CanFloat() && y.CanFloat():
		return cmp.Compare(x.Float(), y.Float())
	}
	return strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
}

func isNumber(name string) bool {
	_, err := strconv.ParseFloat(name, 64)
	return err == nil
}

// abbreviate returns distinct short codes for the names: the first letter of
// each, or else the first two. A number stands for itself. If such codes are not
// distinct, or a number is too long for a cell, the codes are a, b, c and so on.
func abbreviate(names []string) []string {
	codes := make([]string, len(names))
	tooLong := func(name string) bool { return isNumber(name) && len(name) > 5 }
	for length := 1; length <= 2 && !slices.ContainsFunc(names, tooLong); length++ {
		for i, name := range names {
			letters := []rune(strings.TrimSpace(name))
			if !isNumber(name) && len(letters) > 2 {
				letters = letters[:length]
				letters[0] = unicode.ToUpper(letters[0])
			}
			codes[i] = string(letters)
		}
		if len(distinct(codes)) == len(codes) {
			return codes
		}
	}
	for i := range codes {
		codes[i] = string(rune('a' + i))
	}
	return codes
}
