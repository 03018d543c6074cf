package studio

import (
	"errors"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/studio/form"
)

// A remark is a mistake or a warning, with its place in the text and in the form.
type remark struct {
	Text      string `json:"text"`
	Line      int    `json:"line"` // 0 if it is about the whole problem
	Column    int    `json:"column"`
	Row       string `json:"row"`
	IsWarning bool   `json:"warning"`
}

// remarksOf returns a remark for each mistake that err holds.
func (v *visit) remarksOf(err error) (remarks []remark) {
	list, _ := errors.AsType[pf.Errors](err)
	if one, ok := errors.AsType[*pf.Error](err); ok && list == nil {
		list = pf.Errors{one}
	}
	if list == nil {
		return []remark{{Text: v.errorText(err)}}
	}
	for _, e := range list {
		r := remark{Text: v.errorText(e.Err), Line: e.Pos.Line, Column: e.Pos.Column}
		if errors.Is(e, pf.ErrDraft) {
			r = remark{Text: v.lang.Sprintf("This is a draft. At the top of the form is what was not understood: add it to the rules, and press the button under it.")}
		}
		remarks = append(remarks, r)
	}
	return remarks
}

// A margin collects the remarks on a text, and sends them whenever there are more.
type margin struct {
	job     *job
	text    string
	remarks []remark
}

func (j *job) margin(text string) *margin { return &margin{job: j, text: text} }

func (m *margin) addError(err error) { m.add(err, false) }

func (m *margin) addWarnings(warnings pf.Errors) {
	if len(warnings) > 0 {
		m.add(warnings, true)
	}
}

func (m *margin) add(err error, areWarnings bool) {
	rows, noForm := form.Read(m.text, m.job.lang)
	for _, r := range m.job.remarksOf(err) {
		r.IsWarning = areWarnings
		if noForm == nil {
			r.Row = rows.RowAt(pf.Pos{Line: r.Line, Column: r.Column})
		}
		if !slices.Contains(m.remarks, r) {
			m.remarks = append(m.remarks, r)
		}
	}
	m.job.send(update{Remarks: m.remarks})
}
