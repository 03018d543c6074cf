package compose

import (
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// Statements returns a section with the statement of each variant. If there are
// several, each is headed with its number.
func Statements(lang locale.Lang, variants []*pilegame.Problem) (document.Doc, error) {
	var doc document.Doc
	for i, v := range variants {
		text, err := statement.Write(v, lang)
		if err != nil {
			return nil, err
		}
		var blocks document.Doc
		if len(variants) > 1 {
			blocks = append(blocks, variantHeading(lang, 3, i+1))
		}
		blocks = append(blocks, text.Rules...)
		for _, q := range text.Questions {
			blocks = append(blocks, q.Text...)
		}
		doc = append(doc, document.Section{Blocks: blocks.Protected()})
	}
	return doc, nil
}

// Sheet returns the page that a pupil gets, with warnings about its wording.
// With blank, it ends in a picture to fill in.
//
// A sheet must hold no answer, nor the problem file, whose comments may.
func Sheet(lang locale.Lang, number int, v *pilegame.Problem, blank bool) (document.Section, pf.Errors, error) {
	text, err := statement.Write(v, lang)
	if err != nil {
		return document.Section{}, nil, err
	}
	blocks := document.Doc{
		variantHeading(lang, 2, number),
		document.Fields{{Label: lang.Sprintf("Name{@of a pupil}"), Width: 22}, {Label: lang.Sprintf("Class"), Width: 5}},
	}
	if title := statement.Title(v, lang); title != "" {
		blocks = append(blocks, document.Heading{Level: 3, Text: title})
	}
	blocks = append(blocks, text.Rules...)
	for _, q := range text.Questions {
		blocks = append(blocks, q.Text...)
		blocks = append(blocks, document.Answer{Label: lang.Sprintf("Answer"), Boxes: q.Boxes})
	}

	warnings := text.Warnings
	if blank {
		fillIn, err := blankToFillIn(lang, v)
		if err != nil {
			return document.Section{}, warnings, err
		}
		if fillIn == nil {
			warnings = append(warnings, v.File().Warnf(pf.Pos{}, "there is no blank to fill in, since no question starts from one or two unknowns"))
		}
		blocks = append(blocks, fillIn...)
	}
	return document.Section{Role: sheetRole, OnePage: true, Blocks: blocks.Protected()}, warnings, nil
}

func variantHeading(lang locale.Lang, level, number int) document.Heading {
	return document.Heading{Level: level, Text: lang.Sprintf("Variant %d", number)}
}

// Title returns a title for a document about all the variants: what it is, after
// the problem's own title if they share one.
func Title(lang locale.Lang, variants []*pilegame.Problem, what string) string {
	title := statement.Title(variants[0], lang)
	if title == "" || slices.ContainsFunc(variants, func(v *pilegame.Problem) bool { return statement.Title(v, lang) != title }) {
		return what
	}
	return strings.TrimSuffix(title, ".") + ". " + what
}
