package guess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/conjecture"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/plots"
)

// A setting holds a value of each unknown.
type setting = [conjecture.MaxUnknowns]int

// A function is a [Function] of any of its types.
type function struct {
	arity     int
	condition bool // its values are 0 and 1
	at        func(setting) (int, error)
}

// spread returns f as a function of a setting, and how many arguments it takes.
// That is 0 unless f takes one to three integers and returns a V.
func spread[V, F any](f F) (at func(setting) V, arity int) {
	switch f := any(f).(type) {
	case func(int) V:
		return func(x setting) V { return f(x[0]) }, 1
	case func(int, int) V:
		return func(x setting) V { return f(x[0], x[1]) }, 2
	case func(int, int, int) V:
		return func(x setting) V { return f(x[0], x[1], x[2]) }, 3
	}
	return nil, 0
}

func unify[F Formula](f F) function {
	if fallible, ok := any(f).(func(int) (int, error)); ok {
		return function{1, false, func(x setting) (int, error) { return fallible(x[0]) }}
	}
	if holds, arity := spread[bool](f); arity > 0 {
		return function{arity, true, func(x setting) (int, error) { return arith.Bool(holds(x)), nil }}
	}
	value, arity := spread[int](f)
	return function{arity, false, func(x setting) (int, error) { return value(x), nil }}
}

// sample returns f's values over the axes.
func (f function) sample(axes []plots.Axis) (*conjecture.Sample, error) {
	if len(axes) != f.arity {
		return nil, message.Errorf("the function takes %d {#1 number|numbers}, so give as many ranges with plots.Over, not %d", f.arity, len(axes))
	}
	var names []string
	points := []conjecture.Point{{}}
	for i, axis := range axes {
		switch span := uint(axis.To - axis.From); {
		case !problemfile.IsFormulaName(axis.Name):
			return nil, message.Errorf("%q cannot name an unknown in a formula; name the range with one word, such as n", axis.Name)
		case slices.Contains(names, axis.Name):
			return nil, message.Errorf("two ranges are named %s", axis.Name)
		case axis.To < axis.From:
			return nil, message.Errorf("the range of %s, from %d to %d, is empty", axis.Name, axis.From, axis.To)
		case span >= uint(conjecture.MaxPoints/len(points)):
			return nil, message.Errorf("the ranges have more than %d settings, the limit for a formula; narrow them", conjecture.MaxPoints)
		}
		var longer []conjecture.Point
		for _, p := range points {
			for step := range axis.To - axis.From + 1 {
				p.At[i] = axis.From + step
				longer = append(longer, p)
			}
		}
		names, points = append(names, axis.Name), longer
	}
	for i := range points {
		var err error
		if points[i].Value, err = f.at(points[i].At); err != nil {
			return nil, message.Errorf("%s: %w", settingText(names, points[i].At), err)
		}
	}
	return conjecture.NewSample(names, f.condition, points), nil
}

// settingText returns "a = 3, b = 5".
func settingText(names []string, x setting) string {
	var values []string
	for i, name := range names {
		values = append(values, fmt.Sprintf("%s = %d", name, x[i]))
	}
	return strings.Join(values, ", ")
}
