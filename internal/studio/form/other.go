package form

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// gapSection shows what was not understood of a statement.
func (b *builder) gapSection() {
	const p path = pf.GapKey
	b.open("Not understood{@form}")
	b.section().Hint = b.lang.Sprintf("Add what each sentence says to the rules below, if it says anything new, and then press its button.")
	gaps := b.items(p)
	if len(gaps) == 0 && b.find(p) != nil {
		gaps = []path{p}
	}
	for _, gap := range gaps {
		parts := plain(b.lang.Sprintf("“%s”{@form}", normal(Line, b.get(gap))))
		if !b.is(gap, pf.ScalarNode) {
			parts = b.onlyAsText(gap)
		}
		b.row(gap, parts, b.button(gap.key("done"), "Dealt with", func() {
			if gap != p {
				b.cut(gap, true)
			}
			if len(gaps) == 1 {
				// The comment that tells to delete the key goes with it.
				comment, _ := b.comment(b.head(p))
				b.cut(p, strings.Contains(comment, pf.GapKey))
			}
		})).Warn = true
	}
}

func (b *builder) otherSection() {
	b.open("More in this problem")
	b.remainingRows("")
}

// isShown reports whether a row has the value at p.
func (b *builder) isShown(p path) bool {
	_, ok := b.rows[b.head(p).At]
	return ok
}

// remainingRows shows the keys of a question, or for "" of the file, that have no row yet.
func (b *builder) remainingRows(parent path) {
	labels := map[string]message.Format{
		"start":   "This question's own start:",
		"vary":    "This question's own ranges:",
		"text":    "Text before the question:",
		"wording": "Your own wording of the question (it does not follow the form):",
	}
	if parent == "" {
		labels = map[string]message.Format{
			"legal":     "A move is allowed only if afterwards{@form}",
			"players":   "Players:{@form}",
			"source":    "Source:{@form}",
			"no_repeat": "Repeating a move",
			"text":      "Text before the statement:",
			"wording":   "Your own wording of the rules (it does not follow the form):",
		}
	}
	for i, key := range b.keys(parent) {
		switch label, isFirst := labels[key], b.find(parent).Index(key) == i; {
		case b.isShown(parent.at(i)):
			continue
		case isFirst && (key == "text" || key == "wording"):
			b.textRow(parent.key(key), Text, label)
		case isFirst && label != "":
			b.textRow(parent.key(key), Line, label)
		case isFirst && parent == "" && key == "signed":
			b.checkRow("signed", "a pile may go below zero{@form}")
		}
		if p := parent.at(i); !b.isShown(p) {
			// Its own position would move when a field adds a key above it.
			id := parent.key("more").at(len(b.section().Rows))
			note := b.claim(p, id)
			b.row(id, b.onlyAsText(p)).Note = note
		}
	}
}

// textRow adds a labelled field for p, if that is a text or has one for each language.
// It shows the one in the form's language, or else the first.
func (b *builder) textRow(p path, kind Kind, label message.Format) {
	name := b.lang.Sprintf(label)
	var fields []Part
	if b.isText(p) {
		fields = append(fields, b.textField(kind, p, name))
	}
	for _, lang := range b.keys(p) {
		if _, err := locale.Parse(lang); err != nil || !b.isText(p.key(lang)) {
			continue
		}
		if field := b.textField(kind, p.key(lang), name); lang == string(b.lang) {
			fields = slices.Insert(fields, 0, field)
		} else {
			fields = append(fields, field)
		}
	}
	if len(fields) > 0 {
		b.row(p, append(plain(name), fields[0]))
	}
}

// checkRow adds a Check for a key that is true or false, unless it is neither.
func (b *builder) checkRow(p path, label message.Format) {
	isOn, ok := pf.Boolean(b.getOr(p, "false"))
	if !ok {
		return
	}
	part := Part{Kind: Check, Name: string(p), Label: b.lang.Sprintf(label)}
	if isOn {
		part.Value = "on"
	}
	b.row(p, []Part{b.control(part, func(value string) {
		if value == "" {
			b.set(p, "false")
		} else {
			b.set(p, "true")
		}
	})})
}

// onlyAsText returns the words for a value that the form cannot edit, with its start as it is typed.
func (b *builder) onlyAsText(p path) []Part {
	const longest = 100
	start := b.head(p).Start
	typed := []rune(strings.Join(strings.Fields(b.text[start:max(start, b.find(p).End)]), " "))
	if len(typed) > longest {
		typed = append(typed[:longest], '…')
	}
	return plain(b.lang.Sprintf("This can be changed only in the file's text: %s", string(typed)))
}
