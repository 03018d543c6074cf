package page

import (
	"github.com/gamebook/gamebook/internal/text/message"
)

const maxWarnings = 100

// A warning is given once, however many cells it is true of.
type warning struct {
	text                message.Message
	firstCell, lastCell int
	moreCells           int // after the first
}

// warn records a warning about the current cell. The notebook's own words among
// the arguments must have been through [excerpt].
func (r *renderer) warn(format message.Format, args ...any) {
	text := message.New(format, args...)
	if len(r.warnings) >= maxWarnings {
		text = message.New("further warnings are not listed")
	}
	key := text.String()
	i, known := r.warningIndex[key]
	if !known {
		r.warningIndex[key] = len(r.warnings)
		r.warnings = append(r.warnings, warning{text: text, firstCell: r.cellNumber, lastCell: r.cellNumber})
	} else if w := &r.warnings[i]; w.lastCell != r.cellNumber {
		w.lastCell = r.cellNumber
		w.moreCells++
	}
}

// note warns of something that the page lacks, and returns the HTML that tells
// the reader so, in the page's language.
func (r *renderer) note(format message.Format, args ...any) string {
	r.warn(format, args...)
	return `<span class="gb-note" role="note">` + escape(r.lang.Sprintf(format, args...)) + "</span>"
}

func (r *renderer) diagnostics() []message.Message {
	var all []message.Message
	for _, w := range r.warnings {
		text := inCell(w.firstCell, w.text)
		switch {
		case w.moreCells == 1:
			text = message.New("%v (also in cell %d)", text, w.lastCell)
		case w.moreCells > 1:
			text = message.New("%v (also in %d more cells)", text, w.moreCells)
		}
		all = append(all, text)
	}
	return all
}

func inCell(number int, text message.Message) message.Message {
	if number == 0 {
		return text
	}
	return message.New("cell %d: %v", number, text)
}
