package run

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/render/terminal"
)

const (
	maxLine   = 16 << 10 // bytes; a longer line is shown in parts
	maxEscape = 64       // bytes in a sequence that sets colours
)

// An echo shows what the cells of one notebook print, as whole lines of plain text.
type echo struct {
	mark string // begins each line
	show func(lines string)

	mu   sync.Mutex
	open string // the line that has not ended
}

// add takes the next piece of text, and shows the lines that it completes.
func (e *echo) add(text string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	var lines strings.Builder
	for text = e.open + text; ; {
		head := text[:min(len(text), maxLine)]
		line, _, ended := strings.Cut(head, "\n")
		if ended {
			lines.WriteString(e.format(line))
			text = text[len(line)+1:]
		} else if len(text) <= maxLine {
			break
		} else if redraw := strings.LastIndexByte(head[:maxLine/2], '\r'); redraw > 0 {
			text = text[redraw:] // a progress bar has covered its earlier states
		} else {
			end := cutPoint(text)
			lines.WriteString(e.format(text[:end]))
			text = text[end:]
		}
	}
	e.open = text
	if lines.Len() > 0 {
		e.show(lines.String())
	}
}

// endLine shows the line that a cell has left open, if there is anything to see in it.
func (e *echo) endLine() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if strings.TrimSpace(terminal.Line(e.open)) != "" {
		e.show(e.format(e.open))
	}
	e.open = ""
}

func (e *echo) format(line string) string { return e.mark + terminal.Line(line) + "\n" }

// cutPoint returns where to cut a line that is too long: not within a colour or a character.
func cutPoint(line string) int {
	end := maxLine - maxEscape
	if i := strings.IndexByte(line[end:maxLine], '\x1b'); i >= 0 {
		return end + i
	}
	for end = maxLine; end > maxLine-utf8.UTFMax && !utf8.RuneStart(line[end]); {
		end--
	}
	return end
}
