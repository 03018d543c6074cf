package studio

import (
	"errors"
	"html/template"
	"path"

	"github.com/gamebook/gamebook/internal/studio/form"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// editorPage has a problem as a form and as text, beside what comes of it.
type editorPage struct {
	Name, Path string
	workdir.Problem
	Form  template.HTML
	Views []view
}

func (v *visit) editorPage() (editorPage, error) {
	stored, err := v.dir.Read(v.name)
	if err != nil {
		return editorPage{}, err
	}
	if stored.Version == workdir.Absent {
		return editorPage{}, message.Errorf("there is no file %s; it may have been renamed or moved", v.name)
	}
	file, err := v.dir.Path(v.name)
	return editorPage{v.name, file, stored, v.formOf(stored.Text), views}, err
}

func (v *visit) formOf(text string) template.HTML {
	f, err := form.Read(text, v.lang)
	if err != nil {
		f = nil // solving tells of the mistake
	}
	return render(v.lang, "form", f)
}

// An edit is a text, with what has been changed in its form since that was drawn.
type edit struct {
	Text   string            `json:"text"`
	Values map[string]string `json:"values"` // nil if the text itself was edited
	Action string            `json:"action"`
}

// edited is the text after an edit, and its form.
type edited struct {
	Text string        `json:"text"`
	Form template.HTML `json:"form"`
}

func (v *visit) applyForm(e edit) (reply edited, err error) {
	text := e.Text
	if e.Values != nil {
		if text, err = form.Apply(text, e.Values, e.Action); err != nil {
			return reply, err
		}
	}
	return edited{text, v.formOf(text)}, nil
}

func (v *visit) load() (workdir.Problem, error) { return v.dir.Read(v.name) }

// saved is what a file holds after an attempt to save it.
type saved struct {
	workdir.Problem
	Conflict bool `json:"conflict"` // it had been changed elsewhere, and was left as it is
}

// save takes a new text, with the version from which it was made.
func (v *visit) save(p workdir.Problem) (saved, error) {
	now, err := v.dir.Save(v.name, p.Text, p.Version)
	if errors.Is(err, workdir.ErrChanged) {
		return saved{now, true}, nil
	}
	return saved{Problem: now}, err
}

// copy saves a text beside the problem, and returns the name that it got.
func (v *visit) copy(text string) (string, error) {
	return v.dir.Create(path.Dir(v.name), workdir.Title(v.name), text)
}

// rename returns the problem's new name.
func (v *visit) rename(title string) (string, error) { return v.dir.Rename(v.name, title) }
