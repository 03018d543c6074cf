package studio

import (
	"cmp"
	"html/template"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/files/usertext"
	"github.com/gamebook/gamebook/internal/game/examples"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/studio/form"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// startPage offers a place to paste a statement, the examples, and the earlier work.
type startPage struct {
	Dir      string
	Examples []example
	Problems []listedProblem
	Handouts []workdir.Entry
}

type example struct{ Name, Title string }

func (v *visit) startPage() (startPage, error) {
	problems, handouts := v.dir.List()
	p := startPage{Dir: v.dir.String(), Problems: v.describe(problems), Handouts: handouts}
	for _, name := range slices.Backward(examples.Names()) {
		title, err := examples.Title(name, string(v.lang))
		if err != nil {
			return p, err
		}
		p.Examples = append(p.Examples, example{name, title})
	}
	return p, nil
}

// A listedProblem is a problem file, with enough of it to tell it from the others.
type listedProblem struct {
	workdir.Entry
	Gist    string // its moves and its numbers
	IsValid bool
	Varies  bool
}

func (v *visit) describe(entries []workdir.Entry) (problems []listedProblem) {
	for _, entry := range entries {
		listed := listedProblem{Entry: entry}
		stored, _ := v.dir.Read(entry.Name) // what cannot be read is listed as invalid
		if f, err := pf.Parse(entry.Name, []byte(stored.Text)); err == nil {
			listed.Gist, listed.IsValid, listed.Varies = v.gist(f), true, len(f.Variants) > 0
		}
		problems = append(problems, listed)
	}
	return problems
}

func (v *visit) gist(f *pf.File) string {
	var moves []string
	for i, m := range f.Moves {
		moves = append(moves, cmp.Or(f.EntrySign(i), m.Text))
	}
	parts := []string{v.lang.Sprintf("%d {#1 pile|piles}", len(f.Piles)), strings.Join(moves, ", "), compose.Params(f)}
	return strings.Trim(strings.Join(parts, " · "), " ·")
}

// decodeFile returns the text of a file that was chosen or dropped, for the place to paste in.
func (v *visit) decodeFile() (string, error) {
	data, err := io.ReadAll(v.Body)
	if err != nil {
		return "", err
	}
	text, err := usertext.Decode(data)
	if err != nil || !slices.Contains([]string{".txt", ".yaml", ".yml", ""}, strings.ToLower(path.Ext(v.name))) {
		return "", message.Errorf("%s is not plain text. If it has a statement, open it, copy the statement and paste it here. "+
			"If it has a class's answers, drop it on their handout.", v.name)
	}
	return text, nil
}

// readPaste reads a statement. A problem file is its own reading, and has no sentences.
func (v *visit) readPaste(text string) (*statement.Reading, error) {
	name := v.lang.Sprintf("The text")
	if len(text) > pf.MaxFileSize {
		return nil, message.Errorf("the text is too long; paste one problem at a time")
	}
	if !statement.IsProblemFile(text) {
		return statement.Read(v.Context(), name, []byte(text), v.lang)
	}
	f, _ := pf.Parse(name, []byte(text)) // the editor shows its mistakes
	return &statement.Reading{Text: text, File: f}, nil
}

// readingView tells how a paste was understood.
type readingView struct {
	*statement.Reading
	Unread int // sentences
}

// read shows how each sentence of a paste was understood, and then the answers.
func (j *job) read() error {
	j.status("Reading the statement")
	reading, err := j.readPaste(string(j.body))
	if err != nil {
		return err
	}
	view := readingView{Reading: reading}
	for _, s := range reading.Sentences {
		if s.Gap != "" {
			view.Unread++
		}
	}
	j.send(update{Slot: "reading", HTML: render(j.lang, "reading", view)})
	if reading.File == nil {
		return nil
	}
	p, err := pilegame.New(reading.File, 0)
	if err == nil {
		_, _, err = j.answer(p.WithContext(j.Context()))
	}
	return err
}

// A newProblem is made from a paste or an example. With neither, it is a small game to change.
type newProblem struct {
	Paste   string `json:"paste"`
	Example string `json:"example"`
}

// create returns the name of a new problem, or of one that has just that text already.
func (v *visit) create(from newProblem) (string, error) {
	text, err := v.textOf(from)
	if err != nil {
		return "", err
	}
	problems, _ := v.dir.List()
	for _, entry := range problems {
		if stored, err := v.dir.Read(entry.Name); err == nil && stored.Text == text {
			return entry.Name, nil
		}
	}
	title := ""
	if f, err := pf.Parse("", []byte(text)); err == nil {
		title, _ = f.Expand(f.Title.In(string(v.lang))) // without one, it gets the plain name
	}
	return v.dir.Create(".", cmp.Or(strings.ReplaceAll(title, ": ", " — "), v.lang.Sprintf("Problem{@a file's name}")), text)
}

func (v *visit) textOf(from newProblem) (string, error) {
	switch {
	case from.Example != "":
		source, err := examples.Source(from.Example)
		return string(source), err
	case from.Paste != "":
		reading, err := v.readPaste(from.Paste)
		if err != nil {
			return "", err
		}
		return reading.Text, nil
	}
	return form.Blank, nil
}

// discarded tells where a problem file or a handout has gone, and whence.
type discarded struct{ Was, Is, Trash string }

// discard moves a problem file or a handout to the trash, and says so.
func (v *visit) discard() (template.HTML, error) {
	moved, err := v.dir.MoveTo(workdir.Trash, v.name)
	return render(v.lang, "discarded", discarded{v.name, moved, filepath.Join(v.dir.String(), workdir.Trash)}), err
}

// restore moves it back, to the folder of the name that it had.
func (v *visit) restore(was string) (string, error) { return v.dir.MoveTo(path.Dir(was), v.name) }
