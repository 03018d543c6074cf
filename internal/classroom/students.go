package classroom

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document/mdtext"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/statement"
)

//go:embed students.css
var studentsCSS string

// students returns the pupils' sheets. They must hold no answer, nor the
// problem file, whose comments may.
func (h *handout) students() (*document, error) {
	d := &document{name: "students", title: h.title(h.words.tasks), css: studentsCSS}
	for i, v := range h.variants {
		blocks, err := h.sheet(i+1, v)
		if err != nil {
			return nil, h.inVariant(i, err)
		}
		s := section{blocks: blocks, tags: []string{"sheet"}}
		if i > 0 {
			s.tags = append(s.tags, "new-page")
		}
		d.sections = append(d.sections, s)
	}
	return d, nil
}

func (h *handout) sheet(number int, v *pilegame.Problem) ([]compose.Block, error) {
	text, err := statement.Write(v, h.lang.Grammar())
	if err != nil {
		return nil, err
	}
	h.warn(text.Warnings)
	parts := []string{
		fmt.Sprintf("## %s %d", h.lang.Variant, number),
		fmt.Sprintf(`<p class="pupil">%s %s %s %s</p>`, h.words.name, writingLine(22), h.words.class, writingLine(5)),
	}
	if v.Title() != "" {
		parts = append(parts, "### "+mdtext.Escape(v.Title()))
	}
	parts = append(parts, compose.Markdown(text.Rules))
	for _, q := range text.Questions {
		parts = append(parts, compose.Markdown(q.Text), fmt.Sprintf(`<p class="answer">%s: %s</p>`, h.lang.Answer, answerBoxes(q.Boxes)))
	}
	blocks := []compose.Block{{Role: compose.Text, Markdown: strings.Join(parts, "\n\n")}}
	if !h.Blank {
		return blocks, nil
	}
	blank, err := h.lang.Blank(v)
	if err == nil && blank == nil {
		h.warnOnce(h.File + ": warning: there is no blank to fill in, since no question starts from one or two unknowns")
	}
	return append(blocks, blank...), err
}

// Lines and boxes carry their own styles, so that a saved notebook keeps them.

func writingLine(ems int) string {
	return fmt.Sprintf(`<span style="display:inline-block;width:%dem;max-width:60%%;border-bottom:1px solid">&nbsp;</span>`, ems)
}

func box(ems int) string {
	return fmt.Sprintf(`<span class="box" style="display:inline-block;width:%dem;height:2em;vertical-align:middle;border:1px solid">&nbsp;</span>`, ems)
}

// answerBoxes returns n boxes. With 0 it returns a wide one, for a question
// that does not tell how many values there are.
func answerBoxes(n int) string {
	if n == 0 {
		return box(16)
	}
	return strings.TrimSpace(strings.Repeat(box(5)+" ", n))
}
