package worksheet

import (
	"cmp"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/message"
)

// The widths of the first sheet's columns, in characters.
const (
	nameWidth    = 18
	valueWidth   = 26
	meaningWidth = 72
)

var (
	headingStyle = xlsx.Style{Bold: true, Size: 12, Fill: "E7E6E6"}
	textStyle    = xlsx.Style{Wrap: true}
	meaningStyle = xlsx.Style{Wrap: true, Indented: true}
	inputStyle   = xlsx.Style{Centred: true, Boxed: true, Fill: "FFF9C4"}
	answerStyle  = xlsx.Style{Centred: true, Boxed: true, Bold: true, Wrap: true, Size: 12, Fill: "E2F0D9"}
)

// A front is the first sheet, which is written from the top down.
type front struct {
	*builder
	sheet *xlsx.Sheet
	row   int
	valid xlsx.Formula // every input is allowed
}

// newFront starts the first sheet with the title and the inputs.
func (b *builder) newFront() *front {
	f := &front{builder: b, sheet: &xlsx.Sheet{
		Name: b.lang.Sprintf("Answers{@sheet}"), Widths: []float64{nameWidth, valueWidth, meaningWidth}, Heights: map[int]float64{}, NoGrid: true,
	}}
	f.line(cmp.Or(b.title, b.lang.Sprintf("A game with piles")), xlsx.Style{Bold: true, Size: 14, Wrap: true})
	f.heading("The numbers: change a yellow cell, and the answers follow")
	var checks []xlsx.Formula
	for _, in := range b.inputs {
		hint := b.lang.Sprintf("Enter a whole number from %d to %d.", in.allowed.Low, in.allowed.High)
		cell := f.entry(in.name, xlsx.Block{
			Name: in.name, Content: in.content(), Style: inputStyle,
			Accepts: &xlsx.Limits{Low: in.allowed.Low, High: in.allowed.High, Hint: hint},
		}, b.lang.Text(in.meaning))
		b.inputCells, checks = append(b.inputCells, cell), append(checks, in.check(cell))
	}
	f.valid = b.isYes(f.entry(b.lang.Sprintf("check{@inputs}"), xlsx.Block{Content: b.yesIf(xlsx.And(checks...)), Style: xlsx.Style{Centred: true}},
		b.lang.Sprintf("do the yellow cells hold whole numbers that the formulas are made for?")))
	return f
}

// check returns the condition that the input's cell holds what it may. Excel checks
// what is typed, but not what is pasted.
func (in *input) check(cell xlsx.Formula) xlsx.Formula {
	allowed := xlsx.And(
		xlsx.Op(cell, "=", xlsx.Call("INT", cell)),
		xlsx.Op(cell, ">=", xlsx.Number(in.allowed.Low)), xlsx.Op(cell, "<=", xlsx.Number(in.allowed.High)))
	if in.isBound {
		return xlsx.If(xlsx.Call("ISNUMBER", cell), allowed, xlsx.Op(cell, "=", nothing))
	}
	return xlsx.If(xlsx.Call("ISNUMBER", cell), allowed, xlsx.Bool(false))
}

// finish adds the answers and the explanations.
func (f *front) finish() {
	const paleRed, darkRed = "FFC7CE", "9C0006"
	tooSmall, unsuitable := f.lang.Sprintf("the table is too small for these numbers"), f.lang.Sprintf("a yellow cell holds an unsuitable value")
	alarms := []xlsx.Highlight{{Text: tooSmall, Fill: paleRed, Ink: darkRed}, {Text: unsuitable, Fill: paleRed, Ink: darkRed}}
	f.heading("Answers{@sheet}")
	for i := range f.Questions {
		q, a := &f.Questions[i], &f.answers[i]
		values := xlsx.If(xlsx.Op(a.joined, "=", nothing), xlsx.Text(f.lang.Sprintf("no match")), a.joined)
		shown := xlsx.If(f.valid, xlsx.If(f.isYes(a.sure), values, xlsx.Text(tooSmall)), xlsx.Text(unsuitable))
		a.cell = f.entry(grammar.TaskTitle(f.lang, q.Name), xlsx.Block{Content: shown, Style: answerStyle, Highlights: alarms}, f.questionWords(q))
		const charsOfValue = 4
		f.fit(max(charsOfValue*a.room, valueWidth), valueWidth) // two lines, for an alarm
	}
	f.heading("The rules")
	f.lines(f.ruleWords())
	f.heading("The labels")
	for _, line := range f.legend() {
		f.row++
		f.sheet.Add(xlsx.Block{Top: f.row, Left: 1, Content: f.label(line.label), Style: cellStyle, Highlights: f.highlights()})
		f.text(2, 2, f.lang.Sprintf(line.meaning), meaningStyle, valueWidth+meaningWidth)
	}
	f.heading("How it works")
	f.lines(f.methodWords())
}

func (f *front) heading(text message.Format) {
	f.row++
	f.line(f.lang.Sprintf(text), headingStyle)
}

func (f *front) lines(texts []message.Message) {
	for _, text := range texts {
		f.line(f.lang.Text(text), textStyle)
	}
}

func (f *front) line(text string, style xlsx.Style) {
	f.row++
	f.text(1, 3, text, style, nameWidth+valueWidth+meaningWidth)
}

// entry adds a row with a cell between its name and its meaning, and returns that cell.
func (f *front) entry(name string, value xlsx.Block, meaning string) *xlsx.Block {
	f.row++
	f.text(1, 1, name, xlsx.Style{Bold: true, Wrap: true}, nameWidth)
	f.text(3, 1, meaning, meaningStyle, meaningWidth)
	value.Top, value.Left = f.row, 2
	return f.sheet.Add(value)
}

func (f *front) text(col, span int, text string, style xlsx.Style, width int) {
	f.sheet.Add(xlsx.Block{Top: f.row, Left: col, Span: span, Content: xlsx.Text(text), Style: style})
	f.fit(utf8.RuneCountInString(text)*int(max(style.Size, 11))/11, width)
}

// fit makes the row high enough for a text. No program does that for merged cells.
func (f *front) fit(chars, width int) {
	const lineHeight, padding, maxHeight = 15, 4, 409 // in points
	lines := 1 + chars*11/10/width
	f.sheet.Heights[f.row] = max(f.sheet.Heights[f.row], float64(min(lines*lineHeight+padding, maxHeight)))
}
