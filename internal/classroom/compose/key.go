package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	// From this many variants on, the table of answers has a page of its own.
	manyVariants = 15
	// The widest tree, in points, that leaves room for words at its side.
	maxSideTreeWidth = 480
)

// An Origin tells a teacher how to get the same variants again.
type Origin struct {
	File  string // the name of the problem file
	Seed  int64
	Drawn bool // if not, the one variant has the file's own params
}

// Key returns the teacher's document: the table of all answers, and then the
// solutions, which are what [Solution] gave for each variant.
func Key(lang locale.Lang, title string, origin Origin, variants []*pilegame.Problem, solutions []document.Doc) (document.Doc, error) {
	answers, err := Answers(lang, variants)
	if err != nil {
		return nil, err
	}
	doc := document.Doc{
		document.Section{Blocks: document.Doc{document.Heading{Level: 1, Text: title}, origin.paragraph(lang, len(variants))}},
		document.Section{Role: keyRole, Blocks: document.Doc{answers}},
	}
	for i, v := range variants {
		heading := document.Doc{variantHeading(lang, 2, i+1)}
		if about := slices.DeleteFunc([]string{v.Title(), Params(v)}, isEmpty); len(about) > 0 {
			heading.Add(strings.Join(about, ": "))
		}
		newPage := i == 0 && len(variants) >= manyVariants
		doc = append(doc, document.Section{Role: variantRole, NewPage: newPage, KeepWithNext: true, Blocks: heading})
		for _, b := range solutions[i] {
			doc = append(doc, withTreeAtSide(b))
		}
	}
	return doc, nil
}

func isEmpty(s string) bool { return s == "" }

func (o Origin) paragraph(lang locale.Lang, variants int) document.Paragraph {
	// A translation may put the two pieces of code anywhere in its sentence, so
	// they go through it between marks. No file's name holds a NUL.
	const mark = "\x00"
	file, flag := mark+o.File+mark, fmt.Sprint(mark, "--seed ", o.Seed, mark)
	sentence := lang.Sprintf("File %s. Its own numbers are used and none is drawn, so %s has no effect.", file, flag)
	if o.Drawn {
		sentence = lang.Sprintf("File %s, variants: %d. The same variants come again with %s.", file, variants, flag)
	}
	var paragraph document.Paragraph
	for i, piece := range strings.Split(sentence, mark) {
		if i%2 == 0 {
			paragraph = append(paragraph, document.Plain(piece))
		} else {
			paragraph = append(paragraph, document.Code(piece))
		}
	}
	return paragraph
}

// withTreeAtSide saves paper: if b is a section that ends in a narrow tree, the
// tree moves to the side of its text.
func withTreeAtSide(b document.Block) document.Block {
	section, ok := b.(document.Section)
	if !ok || section.Role != questionRole {
		return b
	}
	last := len(section.Blocks) - 1
	tree, ok := section.Blocks[last].(document.Figure)
	if !ok || tree.Width > maxSideTreeWidth {
		return b
	}
	tree.Role = sideTreeRole
	section.Blocks = append(document.Doc{tree}, section.Blocks[:last]...)
	section.KeepTogether = true
	return section
}

// Answers returns a table for people to read, with the params and the answers of
// each variant of one problem. There must be at least one variant.
func Answers(lang locale.Lang, variants []*pilegame.Problem) (document.Table, error) {
	table, err := BareAnswers(lang, variants)
	if err != nil {
		return table, err
	}
	for i := 1; i < len(table.Columns); i++ {
		name := table.Columns[i].Title
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(lang.Sprintf("Question"))) {
			table.Columns[i].Title = lang.Sprintf("Question %s", name)
		}
		for _, row := range table.Rows {
			values := strings.ReplaceAll(row[i].String(), " ", ", ")
			row[i] = document.Text{document.Strong(cmp.Or(values, lang.Sprintf("none{@no answer}")))}
		}
	}
	if len(variants[0].File().Params) > 0 {
		table.Columns = slices.Insert(table.Columns, 1, document.Column{Title: lang.Sprintf("Numbers"), Align: document.Left})
		for i, v := range variants {
			table.Rows[i] = slices.Insert(table.Rows[i], 1, document.Text{document.Plain(Params(v))})
		}
	}
	return table, nil
}

// BareAnswers returns a table for programs to read, with a row for each variant:
// its number, and its answers. The columns have the names of the questions, and
// spaces divide the values of an answer.
func BareAnswers(lang locale.Lang, variants []*pilegame.Problem) (document.Table, error) {
	questions := variants[0].Questions()
	table := document.Table{Columns: []document.Column{{Title: lang.Sprintf("Variant"), Align: document.Center}}}
	for _, q := range questions {
		table.Columns = append(table.Columns, document.Column{Title: q.Name, Align: document.Center})
	}
	sameName := func(a, b *pilegame.Question) bool { return a.Name == b.Name }
	for i, v := range variants {
		if !slices.EqualFunc(v.Questions(), questions, sameName) {
			return document.Table{}, message.Errorf("variant %d is not of the same problem as the first: it has other questions", i+1)
		}
		results, err := v.Results()
		if err != nil {
			return document.Table{}, err
		}
		row := []document.Text{{document.Plain(strconv.Itoa(i + 1))}}
		for _, r := range results {
			row = append(row, document.Text{document.Plain(strings.Trim(fmt.Sprint(r.Values), "[]"))})
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}

// Params returns "N = 77, K = 7".
func Params(p *pilegame.Problem) string {
	var values []string
	for _, param := range p.File().Params {
		values = append(values, fmt.Sprintf("%s = %d", param.Name, param.Value))
	}
	return strings.Join(values, ", ")
}
