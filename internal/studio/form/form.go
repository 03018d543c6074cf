// Package form shows the text of a problem file as a form, and puts the changes
// made in that form back into the text.
//
// [Read] builds the rows, a file of this package for each section, and with each
// control and button the edit that it makes. [Apply] reads the text anew before
// each edit. An edit replaces a span of the text (document.go). A rule gets words
// only if its syntax tree has a known shape (shape.go), and is otherwise a formula.
package form

// A Form is a problem file as rows of words and controls.
type Form struct {
	Sections []Section

	marks []mark // in the order of the file
}

// A Section is a titled group of rows, such as the moves.
type Section struct {
	Title   string
	Hint    string // may be empty
	Rows    []Row
	Buttons []Button // below the rows
}

// A Row reads as one sentence.
type Row struct {
	ID      string   // the same for as long as no row is added or removed
	Note    string   // the comment above it in the file, which may quote a statement
	Warn    bool     // it stands for a sentence that was not understood
	Parts   []Part   // in the order of reading
	Buttons []Button // at its end
}

// Phrases returns the parts in groups that belong on one line: a short field goes with the words before it.
func (r Row) Phrases() (phrases [][]Part) {
	for i, p := range r.Parts {
		if p.Kind == Number && i > 0 && r.Parts[i-1].Kind == Words {
			phrases[len(phrases)-1] = r.Parts[i-1 : i+1]
		} else {
			phrases = append(phrases, r.Parts[i:i+1])
		}
	}
	return phrases
}

// A Button changes the form's shape. Its Action is for [Apply].
type Button struct {
	Action  string
	Label   string
	Removes bool // it is shown as a cross, with Label as its name
}

// A Kind is what a [Part] is shown as.
type Kind string

// The kinds of part.
const (
	Words  Kind = "words"
	Number Kind = "number" // a short field, which takes a letter or a formula too
	Line   Kind = "line"   // a field that fills the row
	Text   Kind = "text"   // a field of several lines
	Choice Kind = "choice"
	Check  Kind = "check" // its value is "on" or ""
)

// A Part is some words, or a control.
type Part struct {
	Kind    Kind
	Label   string // the words; for a Check, the words after it; otherwise its name for a screen reader
	Name    string // controls with the same name hold the same value
	Value   string
	Options []Option // of a Choice
}

// An Option is one of the values of a [Choice].
type Option struct{ Value, Label string }
