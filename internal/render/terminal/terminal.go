// Package terminal turns a program's output into HTML or plain text, obeying ANSI escape sequences.
package terminal

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// HTML returns text as a terminal would leave it: colours become
// styles, a carriage return overwrites its line, and other controls vanish.
func HTML(text string) string {
	if isPlain(text) {
		return sanitize.Escape(strings.TrimRight(text, "\n"))
	}
	return strings.TrimRight(play(text).html(), "\n")
}

// Line returns one line as a terminal would leave it, without its colours.
func Line(text string) string {
	if isPlain(text) {
		return text
	}
	var b strings.Builder
	for _, g := range play(text).lines[0] {
		b.WriteRune(g.r)
	}
	return b.String()
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == utf8.RuneError })
}

// play returns the screen that text leaves.
func play(text string) *screen {
	s := &screen{lines: [][]glyph{nil}, styles: []style{{}}}
	for i := 0; i < len(text); {
		r, n := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '\x1b':
			n += s.sequence(text[i+1:])
		case r == '\n':
			s.row, s.column = s.row+1, 0
			if s.row == len(s.lines) {
				s.lines = append(s.lines, nil)
			}
		case r == '\r':
			s.column = 0
		case r == '\b':
			s.column = max(s.column-1, 0)
		case r >= ' ' || r == '\t':
			s.put(r)
		}
		i += n
	}
	return s
}

type screen struct {
	lines       [][]glyph
	row, column int
	styles      []style // the last is in use
}

type glyph struct {
	r     rune
	style int32 // an index in styles
}

// A style is the colours and font of text. Its colours are CSS, or "" for the usual.
type style struct {
	foreground, background                          string
	bold, faint, italic, underline, inverse, struck bool
}

func (s *screen) put(r rune) {
	line, g := s.lines[s.row], glyph{r, int32(len(s.styles) - 1)}
	s.column = min(s.column, len(line))
	if s.column < len(line) {
		line[s.column] = g
	} else {
		s.lines[s.row] = append(line, g)
	}
	s.column++
}

// sequence obeys what follows an escape character, and returns its length.
func (s *screen) sequence(text string) int {
	switch {
	case strings.HasPrefix(text, "["):
		rest := strings.TrimLeft(text[1:], "0123456789;:?<=>")
		end := len(text) - len(rest)
		if rest == "" || rest[0] < '@' || rest[0] > '~' {
			return end
		}
		s.control(rest[0], text[1:end])
		return end + 1
	case strings.HasPrefix(text, "]"): // a title or a link, up to a bell or ESC \
		if end := strings.IndexAny(text, "\a\x1b\n"); end >= 0 {
			return end
		}
		return 1
	case len(text) >= 2 && (text[0] == '(' || text[0] == ')'): // a character set
		return 2
	case text != "" && strings.ContainsAny(text[:1], `\78=>cM`):
		return 1
	}
	return 0
}

func (s *screen) control(command byte, arguments string) {
	n, _ := strconv.Atoi(arguments)
	switch command {
	case 'm': // colours and fonts
		s.styles = append(s.styles, s.styles[len(s.styles)-1].with(arguments))
	case 'K': // erase in the line
		if n != 0 {
			s.column = 0
		}
		s.lines[s.row] = s.lines[s.row][:min(s.column, len(s.lines[s.row]))]
	case 'A': // cursor up
		s.row = max(s.row-max(n, 1), 0)
	case 'G': // cursor to a column
		s.column = max(n, 1) - 1
	}
}

// with returns the style after a Select Graphic Rendition sequence.
func (p style) with(arguments string) style {
	var codes []int
	for field := range strings.SplitSeq(strings.NewReplacer("::", ";", ":", ";").Replace(arguments), ";") {
		n, _ := strconv.Atoi(field)
		codes = append(codes, n)
	}
	for i := 0; i < len(codes); i++ {
		switch c := codes[i]; {
		case c == 0:
			p = style{}
		case c == 1 || c == 2 || c == 22:
			p.bold, p.faint = c == 1, c == 2
		case c == 3 || c == 23:
			p.italic = c == 3
		case c == 4 || c == 24:
			p.underline = c == 4
		case c == 7 || c == 27:
			p.inverse = c == 7
		case c == 9 || c == 29:
			p.struck = c == 9
		case c/10 == 3 || c/10 == 9:
			p.foreground, i = colourAt(codes, i, true)
		case c/10 == 4 || c/10 == 10:
			p.background, i = colourAt(codes, i, false)
		}
	}
	return p
}

// colourAt returns the colour that begins at codes[i], and the index of its last code.
func colourAt(codes []int, i int, isForeground bool) (string, int) {
	rgb := func(r, g, b int) string { return fmt.Sprintf("#%02x%02x%02x", r&255, g&255, b&255) }
	n := codes[i] % 10
	switch rest := codes[i+1:]; {
	case n == 8 && len(rest) >= 4 && rest[0] == 2:
		return rgb(rest[1], rest[2], rest[3]), i + 4
	case n == 8 && len(rest) >= 2 && rest[0] == 5:
		n, i = rest[1]&255, i+2
	case n >= 8:
		return "", i
	}
	level := func(k int) int { return min(k, 1)*55 + 40*k }
	switch {
	case n >= 232:
		grey := 8 + 10*(n-232)
		return rgb(grey, grey, grey), i
	case n >= 16:
		return rgb(level((n-16)/36), level((n-16)/6%6), level((n-16)%6)), i
	case isForeground:
		return "var(--ansi" + strconv.Itoa(n%8) + ")", i
	}
	// A tint, so that text stays legible on it in either colour scheme.
	return []string{"#8884", "#e334", "#2a44", "#ec05", "#37f4", "#c4d4", "#1bc4", "#8882"}[n%8], i
}

func (p style) css() string {
	if p.inverse {
		p.background = "#8886"
	}
	var b strings.Builder
	add := func(wanted bool, css string) {
		if wanted {
			b.WriteString(css)
		}
	}
	add(p.foreground != "", "color:"+p.foreground+";")
	add(p.background != "", "background:"+p.background+";")
	add(p.bold, "font-weight:700;")
	add(p.faint, "opacity:.7;")
	add(p.italic, "font-style:italic;")
	add(p.underline && p.struck, "text-decoration: underline line-through;")
	add(p.underline && !p.struck, "text-decoration: underline;")
	add(!p.underline && p.struck, "text-decoration: line-through;")
	return b.String()
}

// html returns the lines, with a <span> around each run of glyphs in one style.
func (s *screen) html() string {
	var b strings.Builder
	for _, line := range s.lines {
		for len(line) > 0 {
			current := s.styles[line[0].style]
			var run strings.Builder
			for ; len(line) > 0 && s.styles[line[0].style] == current; line = line[1:] {
				run.WriteRune(line[0].r)
			}
			text := sanitize.Escape(run.String())
			if css := current.css(); css != "" {
				text = `<span style="` + css + `">` + text + "</span>"
			}
			b.WriteString(text)
		}
		b.WriteByte('\n')
	}
	return b.String()
}
