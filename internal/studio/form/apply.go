package form

import (
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Apply returns the text with those values, by the names of controls, that differ
// from the ones in its form. It then does the action of a [Button], unless that is "".
// It fails where the text is laid out so that a change might reach something else.
//
// A range of S that went up to the end of the game follows a change. It does not follow a
// field if the values have the range too, since she has then typed it. A field changes
// nothing else, as the page keeps the form's rows while she types. After any other change,
// params that have lost their use are dropped.
func Apply(text string, values map[string]string, action string) (string, error) {
	d, err := newDocument(text)
	if err != nil {
		return "", err
	}
	b, built := newBuilder(d, locale.English), text
	b.build()
	refresh := func() {
		if d.text != built {
			b, built = b.again(), d.text
			b.build()
		}
	}
	setsRange := slices.ContainsFunc(slices.Collect(maps.Keys(values)), func(name string) bool { return strings.HasPrefix(name, "vary.") })
	for _, change := range b.changes(values) {
		refresh()
		i := slices.IndexFunc(b.controls, func(c control) bool { return c.Name == change.Name })
		switch {
		case i < 0: // an earlier choice has taken it away
		case change.isField() && setsRange:
			b.controls[i].set(change.Value)
		case change.isField():
			b.keepingReach(func() { b.controls[i].set(change.Value) })
		case change.Kind == Check || slices.ContainsFunc(b.controls[i].Options, func(o Option) bool { return o.Value == change.Value }):
			b.reshape(func() { b.controls[i].set(change.Value) })
		}
		if d.err != nil {
			return "", d.err
		}
	}
	if action != "" {
		refresh()
		do, ok := b.actions[action]
		if !ok {
			return "", message.Errorf("that button no longer fits the problem, so nothing was changed")
		}
		if b.reshape(do); d.err != nil {
			return "", d.err
		}
	}
	return d.text, nil
}

func (p Part) isField() bool { return p.Kind != Choice && p.Kind != Check }

// changes returns the controls that have other values, with those values. The fields come first.
func (b *builder) changes(values map[string]string) []Part {
	var fields, others []Part
	seen := map[string]bool{}
	for _, c := range b.controls {
		value, given := values[c.Name]
		if value = normal(c.Kind, value); !given || value == c.Value || seen[c.Name] {
			continue
		}
		if seen[c.Name], c.Value = true, value; c.isField() {
			fields = append(fields, c.Part)
		} else {
			others = append(others, c.Part)
		}
	}
	return append(fields, others...)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// normal returns a value without what a browser's field may change of it.
func normal(kind Kind, value string) string {
	value = lineEnds.Replace(strings.ToValidUTF8(value, "\ufffd"))
	if kind != Text {
		value = strings.ReplaceAll(value, "\n", " ")
	}
	return strings.TrimSpace(value)
}

// keepingReach makes an edit. A range of S that went up to the end of the game still does so afterwards.
func (b *builder) keepingReach(edit func()) {
	reach, isFull := b.reach()
	if edit(); b.err == nil && isFull {
		b.again().follow(reach)
	}
}

// reshape makes an edit as [builder.keepingReach] does, and drops the params that it has left without a use.
func (b *builder) reshape(edit func()) {
	before := b.uses()
	b.keepingReach(edit)
	after := b.uses()
	for _, name := range b.params {
		if before[name] > 0 && after[name] == 0 && b.err == nil {
			b.again().dropParam(name)
		}
	}
}
