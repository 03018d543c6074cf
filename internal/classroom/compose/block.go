// Package compose puts the words of package reasoning and the pictures of package
// plots together into worked solutions and tables of answers. What it makes is
// a list of blocks, which a cell shows and a handout lays out. Cells link it,
// so it does not import the page renderer.
package compose

import (
	"encoding/base64"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/gamebook/gamebook/plots"
)

// A Block is a piece of Markdown, or a picture.
type Block struct {
	Role     Role
	Markdown string
	SVG      string
	Width    float64 // of a picture, in points
	style    string  // of a picture as an image, where no style sheet lays it out
}

// A Role says what a block is, for its layout.
type Role string

// The roles.
const (
	Text  Role = "text"
	Table Role = "table"
	Strip Role = "strip"
	Map   Role = "map"
	Tree  Role = "tree"
)

// Markdownf returns a block of Markdown.
func Markdownf(role Role, format string, args ...any) Block {
	return Block{Role: role, Markdown: fmt.Sprintf(format, args...)}
}

var (
	svgTitle = regexp.MustCompile(`<title>([^<]*)</title>`)
	svgSize  = regexp.MustCompile(`viewBox="([^"]*)"`)
)

// picture draws f, and returns its height in points too.
func picture(role Role, f *plots.Figure) (b Block, height float64, err error) {
	svg, err := f.SVG()
	if err != nil {
		return Block{}, 0, err
	}
	b = Block{Role: role, SVG: strings.TrimSpace(string(svg))}
	// Asking the figure would lay it out a second time.
	var x, y float64
	if _, err := fmt.Sscan(firstGroup(svgSize, b.SVG), &x, &y, &b.Width, &height); err != nil {
		return Block{}, 0, fmt.Errorf("the size of a picture: %w", err)
	}
	return b, height, nil
}

func firstGroup(re *regexp.Regexp, text string) string {
	if m := re.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// Portable returns the block as Markdown that needs no other file, and that
// Jupyter shows: a picture becomes an image with a data address.
func (b Block) Portable() string {
	if b.SVG == "" {
		return b.Markdown
	}
	alt := html.EscapeString(html.UnescapeString(firstGroup(svgTitle, b.SVG)))
	style := ""
	if b.style != "" {
		style = ` style="` + b.style + `"`
	}
	return fmt.Sprintf(`<img%s alt="%s" src="data:image/svg+xml;base64,%s">`, style,
		strings.ReplaceAll(alt, "$", "&#36;"), base64.StdEncoding.EncodeToString([]byte(b.SVG)))
}

// table returns rows of Markdown cells as a table. The first row is its head.
func table(align []string, rows [][]string) string {
	var text strings.Builder
	for i, row := range rows {
		text.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i == 0 {
			text.WriteString("|" + strings.Join(align, "|") + "|\n")
		}
	}
	return text.String()
}
