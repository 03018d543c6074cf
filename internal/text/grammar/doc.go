package grammar

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/document/mdtext"
)

// A Doc is a text in blocks.
type Doc []Block

// A Block is a paragraph, an item of a list, or a heading. Unless its kind is
// Verbatim, nothing in it is markup.
type Block struct {
	Kind Kind
	Lead string // opens a paragraph, in bold
	Text string
}

// A Kind is a kind of block.
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Item
	Heading
	Verbatim // Markdown that a user wrote
)

// Add appends a paragraph of these sentences, if there are any.
func (d *Doc) Add(sentences ...string) {
	if len(sentences) > 0 {
		*d = append(*d, Block{Text: strings.Join(sentences, " ")})
	}
}

// List appends items that go on from a colon: all but the last end in a semicolon.
func (d *Doc) List(items []string) {
	for i, item := range items {
		stop := ";"
		if i == len(items)-1 {
			stop = "."
		}
		*d = append(*d, Block{Kind: Item, Text: item + stop})
	}
}

// Led returns d opening with lead.
func (d Doc) Led(lead string) Doc {
	if len(d) == 0 || d[0].Kind != Paragraph || d[0].Lead != "" {
		return append(Doc{{Lead: lead}}, d...)
	}
	return append(Doc{{Lead: lead, Text: d[0].Text}}, d[1:]...)
}

var (
	signs    = strings.NewReplacer(" ≤ ", "\u00a0≤\u00a0", " ≥ ", "\u00a0≥\u00a0", " = ", "\u00a0=\u00a0", " — ", "\u00a0— ", " → ", "\u00a0→\u00a0")
	position = regexp.MustCompile(`\([-−\dA-Z]+(, [-−\dA-Z]+)+[;)]`)
)

// unbroken keeps a short formula or a position on one line, and a dash off the
// start of one.
func unbroken(text string) string {
	return position.ReplaceAllStringFunc(signs.Replace(text), func(p string) string { return strings.ReplaceAll(p, " ", "\u00a0") })
}

// Markdown returns the text as Markdown, ending in a newline.
func (d Doc) Markdown() string {
	return d.write(func(b Block) string {
		text := unbroken(mdtext.Escape(b.Text))
		switch {
		case b.Kind == Verbatim:
			return b.Text
		case b.Kind == Heading:
			return "### " + text
		case b.Kind == Item:
			return "- " + text
		case b.Lead != "":
			return strings.TrimSpace("**" + strings.TrimSpace(mdtext.Escape(b.Lead)) + "** " + text)
		}
		return text
	})
}

// Plain returns the text for a terminal, a line for each block. Users'
// Markdown stays as it was typed, less any control characters.
func (d Doc) Plain() string {
	return d.write(func(b Block) string {
		text := strings.Map(func(r rune) rune {
			if unicode.IsControl(r) && (r != '\n' || b.Kind != Verbatim) {
				return ' '
			}
			return r
		}, strings.TrimSpace(b.Lead+" "+b.Text))
		if b.Kind == Item {
			return "  - " + text
		}
		return text
	})
}

func (d Doc) write(format func(Block) string) string {
	var out strings.Builder
	for i, b := range d {
		if i > 0 && (b.Kind != Item || d[i-1].Kind != Item) {
			out.WriteByte('\n')
		}
		out.WriteString(format(b) + "\n")
	}
	return out.String()
}
