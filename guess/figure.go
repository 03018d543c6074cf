package guess

import (
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/plots"
)

// How many values of an unknown are shown around a counterexample.
const (
	stripWindow = 60
	mapWindow   = 25
)

// window returns a range of an unknown that holds the first counterexample, and
// starts with the table if it can.
func (c *comparison) window(i, size int) plots.Axis {
	from := c.Low[i]
	if at := c.first.At[i]; at >= from+size*4/5 {
		from = max(from, min(at-size/2, c.High[i]-size+1))
	}
	return plots.Over(c.Names[i], from, min(from+size-1, c.High[i]))
}

// figure draws the table around the first counterexample. A third unknown keeps
// the value that it has there.
func (c *comparison) figure(s subject, lang locale.Lang) *plots.Figure {
	first, shown := c.first.At, min(len(c.Names), 2)
	values := map[setting]int{}
	for _, p := range c.Points {
		values[p.At] = p.Value
	}
	value := func(x, y int) (int, bool) {
		v, ok := values[setting{x, y, first[2]}]
		return v, ok
	}
	const no, yes = "−", "+"
	category := func(x, y int) string {
		if v, ok := value(x, y); ok {
			return []string{no, yes}[v]
		}
		return ""
	}

	var f *plots.Figure
	switch {
	case shown == 1 && c.Condition:
		f = plots.Strip(c.window(0, stripWindow), func(x int) string { return category(x, 0) }).Categories(no, yes)
	case shown == 1:
		f = plots.Table(c.window(0, stripWindow), func(x int) int { return values[setting{x}] })
	case c.Condition:
		f = plots.Map(c.window(0, mapWindow), c.window(1, mapWindow), category).Categories(no, yes)
	default:
		f = plots.Heat(c.window(0, mapWindow), c.window(1, mapWindow), value)
	}
	title := lang.Sprintf(s.title)
	if len(c.Names) > shown {
		title += ", " + settingText(c.Names[shown:], setting{first[shown]})
	}
	return f.Title(title).Lang(string(lang)).Mark(lang.Sprintf("the smallest counterexample"), first[:shown]...)
}
