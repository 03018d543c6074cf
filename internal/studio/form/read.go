package form

import (
	"cmp"
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Read returns the form for the text of a problem file, which may have mistakes.
// It fails only if the text cannot be taken apart into keys.
func Read(text string, lang locale.Lang) (*Form, error) {
	d, err := newDocument(text)
	if err != nil {
		return nil, err
	}
	return newBuilder(d, lang).build(), nil
}

// RowAt returns the ID of the row that shows a place in the file, such as that of
// an error of [pf.Parse], or "" if there is none.
func (f *Form) RowAt(at pf.Pos) string {
	row := ""
	for _, m := range f.marks {
		if comparePlaces(m.at, at) > 0 {
			break
		}
		row = m.row
	}
	return row
}

// A mark says that the file is shown by this row from a place on, up to the next mark.
type mark struct {
	at  pf.Pos
	row string
}

func comparePlaces(a, b pf.Pos) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

// A control is a field, a Choice or a Check, with the edit that gives it another value.
type control struct {
	Part
	set func(value string)
}

// A builder makes the form of a document. What it has read of the document, and
// so each of its edits, holds only until one of those edits has been made.
type builder struct {
	*document
	lang locale.Lang

	piles    []string // a hole, if the file has none
	params   []string
	position []string // the names that an amount cannot hold
	names    pf.Loose

	form     Form
	controls []control
	actions  map[string]func()
	numbers  []number          // those that could vary
	rows     map[pf.Pos]string // the row of each place that is marked
}

func newBuilder(d *document, lang locale.Lang) *builder {
	b := &builder{document: d, lang: lang, actions: map[string]func(){}, rows: map[pf.Pos]string{}}
	b.piles, b.params = d.values("piles"), d.keys("params")
	b.position = slices.Concat(b.piles, d.keys("state"), []string{"x", "y"})
	b.names = slices.Concat(b.position, b.params)
	b.names = append(b.names, b.unknowns("")...)
	if len(b.piles) == 0 {
		b.piles = []string{hole("")}
	}
	return b
}

// again returns a builder for the document as it is now.
func (b *builder) again() *builder { return newBuilder(b.document, b.lang) }

func (d *document) keys(p path) (keys []string) {
	for _, key := range cmp.Or(d.find(p), &pf.Node{}).Keys {
		keys = append(keys, key.Text)
	}
	return keys
}

func (b *builder) build() *Form {
	for _, section := range []func(){
		b.gapSection, b.gameSection, b.moveSection, b.endSection, b.startSection, b.questionSection, b.variantSection, b.otherSection,
	} {
		section()
	}
	b.form.Sections = slices.DeleteFunc(b.form.Sections, func(s Section) bool { return len(s.Rows)+len(s.Buttons) == 0 })

	// The first key is also the place of what the whole file lacks.
	if b.root.Index(pf.GapKey) != 0 {
		b.rows[b.root.At] = ""
	}
	if len(b.root.Items) > 0 {
		b.mark(pf.Pos{Line: strings.Count(b.text[:b.root.End], "\n") + 2}, "")
	}
	for at, row := range b.rows {
		b.form.marks = append(b.form.marks, mark{at, row})
	}
	slices.SortFunc(b.form.marks, func(a, b mark) int { return comparePlaces(a.at, b.at) })
	return &b.form
}

// open starts a section.
func (b *builder) open(title message.Format) {
	b.form.Sections = append(b.form.Sections, Section{Title: b.lang.Sprintf(title)})
}

func (b *builder) section() *Section { return &b.form.Sections[len(b.form.Sections)-1] }

// mark gives a place to a row, and reports whether it is the first to show it.
func (b *builder) mark(at pf.Pos, row path) bool {
	_, taken := b.rows[at]
	if !taken {
		b.rows[at] = string(row)
	}
	return !taken
}

// claim gives a row the value at p and the keys that lead to it, but for those
// that an earlier row has. It returns the comments above them.
func (b *builder) claim(p, row path) (note string) {
	var heads []*pf.Node
	for ; p != ""; p, _ = p.split() {
		if head := b.head(p); head != nil && b.mark(head.At, row) {
			heads = append(heads, head)
		}
	}
	for _, head := range heads {
		// Above an opening title it is about the file, and above a draft's gaps about YAML.
		if comment, _ := b.comment(head); head.At != b.root.At || head.Text != "title" && head.Text != pf.GapKey {
			note = strings.TrimSpace(comment + " " + note)
		}
	}
	return note
}

// row adds a row that shows the value at p, whether or not the file has it.
func (b *builder) row(p path, parts []Part, buttons ...Button) *Row {
	s := b.section()
	s.Rows = append(s.Rows, Row{ID: string(p), Note: b.claim(p, p), Parts: parts, Buttons: buttons})
	for _, part := range parts {
		if parent, _ := path(part.Name).split(); parent == "params" {
			b.claim(path(part.Name), p)
		}
	}
	return &s.Rows[len(s.Rows)-1]
}

// say returns a sentence with parts in place of its verbs, which keep their order in both languages.
func (b *builder) say(format message.Format, parts ...[]Part) (sentence []Part) {
	const gap = "\x00"
	for i, text := range strings.Split(b.lang.Sprintf(format, slices.Repeat([]any{gap}, len(parts))...), gap) {
		if text = strings.TrimSpace(text); text != "" {
			sentence = append(sentence, plain(text)...)
		}
		if i < len(parts) {
			sentence = append(sentence, parts[i]...)
		}
	}
	return sentence
}

func plain(text string) []Part { return []Part{{Kind: Words, Label: text}} }

func (b *builder) control(part Part, set func(string)) Part {
	b.controls = append(b.controls, control{part, set})
	return part
}

func (b *builder) field(kind Kind, name path, label, value string, set func(string)) Part {
	return b.control(Part{Kind: kind, Name: string(name), Label: label, Value: normal(kind, value)}, set)
}

// textField returns a field for the whole value at p.
func (b *builder) textField(kind Kind, p path, label string) Part {
	return b.field(kind, p, label, b.get(p), func(typed string) { b.set(p, typed) })
}

func (b *builder) choice(name path, label, value string, options []Option, set func(string)) Part {
	return b.control(Part{Kind: Choice, Name: string(name), Label: label, Value: value, Options: options}, set)
}

func (b *builder) button(action path, label message.Format, do func()) Button {
	b.actions[string(action)] = do
	return Button{Action: string(action), Label: b.lang.Sprintf(label)}
}

// cross returns a button that removes what p stands for.
func (b *builder) cross(p path, label message.Format, do func()) Button {
	button := b.button(p.key("remove"), label, do)
	button.Removes = true
	return button
}
