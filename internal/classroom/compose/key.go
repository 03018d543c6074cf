package compose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/python"
	"github.com/gamebook/gamebook/internal/text/statement"
)

const (
	// From this many variants on, the table of answers has a page of its own.
	manyVariants = 15
	// The widest tree, in points, that leaves room for words at its side.
	maxSideTreeWidth = 480
)

// The names of the table of answers and of the program, for links.
const (
	answersID = "answers"
	programID = "python"
)

// Key returns the teacher's document: the table of all answers, the solutions of
// each variant, and a pupil's program for each problem. Links lead from the table
// to each solution, and back.
func (t Test) Key(title string) (document.Doc, error) {
	tables, err := t.answers()
	if err != nil {
		return nil, err
	}
	var answers, worked document.Doc
	for _, table := range tables {
		answers = append(answers, table)
	}
	for i := range t.Size() {
		id := fmt.Sprint("variant-", t.First+i)
		for _, table := range tables {
			table.Rows[i][0] = document.Text{document.Link(strconv.Itoa(t.First+i), id)}
		}
		worked = append(worked, t.worked(i, id)...)
	}
	for _, p := range t.Problems {
		program, err := p.programSection(t.Lang, t.First)
		if err != nil {
			return nil, err
		}
		worked = append(worked, program)
	}
	return append(document.Doc{
		document.Section{Blocks: t.opening(title)},
		document.Section{Role: keyRole, ID: answersID, Blocks: answers},
	}, worked...), nil
}

// opening returns what stands above the table of answers.
func (t Test) opening(title string) document.Doc {
	lang := t.Lang
	opening := document.Doc{document.Heading{Level: 1, Text: title}}
	for _, p := range t.Problems {
		about := document.Doc{p.Origin.paragraph(lang, t.First, t.Size())}
		if p.Letter != "" {
			about = about.WithLead(strings.TrimSuffix(p.lettered(lang, p.title(lang)), ".") + ".")
		}
		opening = append(opening, about...)
		if p.Origin.Own > 0 {
			opening = append(opening, document.Paragraph{document.Strong(
				lang.Sprintf("Variant %d has the file's own numbers. If the class has seen that problem solved, do not hand this variant out.", p.Origin.Own))})
		}
	}
	return append(opening, document.Paragraph{document.Link("↓ "+lang.Sprintf("A program in Python"), programID+t.Problems[0].Letter)})
}

// worked returns the solutions of the variant with index i, under a heading with this id.
func (t Test) worked(i int, id string) document.Doc {
	lang, number := t.Lang, t.First+i
	heading := document.Doc{variantHeading(lang, 2, number)}
	var solutions document.Doc
	for _, p := range t.Problems {
		v := p.Variants[i]
		var about document.Doc
		if names := slices.DeleteFunc([]string{statement.Title(v.Problem, lang), Params(v.File())}, isEmpty); len(names) > 0 {
			about.Add(strings.Join(names, ": "))
		}
		if number == p.Origin.Own {
			about = append(about, document.Paragraph{document.Strong(lang.Sprintf("These are the file's own numbers."))})
		}
		if p.Letter == "" {
			heading = append(heading, about...)
		} else {
			letter := document.Doc{document.Heading{Level: 3, Text: p.lettered(lang, "")}}
			solutions = append(solutions, document.Section{Role: problemRole, KeepWithNext: true, Blocks: append(letter, about...)})
		}
		for _, b := range v.Solution {
			solutions = append(solutions, withTreeAtSide(b))
		}
	}
	heading = append(heading, document.Paragraph{document.Link("↑ "+lang.Sprintf("All answers"), answersID)})
	newPage := i == 0 && t.Size() >= manyVariants
	return append(document.Doc{document.Section{Role: variantRole, ID: id, NewPage: newPage, KeepWithNext: true, Blocks: heading}}, solutions...)
}

// programSection returns the one program that serves all the variants. It has
// the params of the first, whose number is given.
func (p Problem) programSection(lang locale.Lang, first int) (document.Section, error) {
	variants := p.Games()
	listing, err := python.Program(lang, variants[0], variants[1:]...)
	about := []string{lang.Sprintf("It finds the answers by search, as a pupil can in the exam.")}
	if len(variants) > 1 {
		about = append(about, lang.Sprintf("Its numbers are those of variant %d. For another variant, put that variant's numbers at the top.", first))
	}
	blocks := document.Doc{document.Heading{Level: 2, Text: p.lettered(lang, lang.Sprintf("A program in Python"))}}
	blocks.Add(about...)
	return document.Section{Role: programRole, ID: programID + p.Letter, KeepTogether: true, Blocks: append(blocks, listing)}, err
}

func isEmpty(s string) bool { return s == "" }

func (o Origin) paragraph(lang locale.Lang, first, variants int) document.Paragraph {
	// A translation may put the two pieces of code anywhere in its sentence, so
	// they go through it between marks. No file's name holds a NUL.
	const mark = "\x00"
	flags := fmt.Sprint("--seed ", o.Seed)
	if o.Drawn && first > 1 {
		flags += fmt.Sprint(" --from ", first)
	}
	file, flag := mark+o.File+mark, mark+flags+mark
	sentence := lang.Sprintf("File %s. Its own numbers are used and none is drawn, so the set (%s) has no effect.", file, flag)
	if o.Drawn {
		sentence = lang.Sprintf("File %s, variants: %d. They are of set %d (%s), which always has the same ones.", file, variants, o.Seed, flag)
	} else if o.Retake > 0 {
		sentence = lang.Sprintf("File %s: variant %d of an earlier handout, with the numbers that this file has.", file, o.Retake)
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
// tree moves to the side of its text, below the line that names the question.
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
	section.Blocks = slices.Concat(section.Blocks[:1], document.Doc{tree}, section.Blocks[1:last])
	section.KeepTogether = true
	return section
}
