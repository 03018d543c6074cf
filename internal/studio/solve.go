package studio

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/classroom/worksheet"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/python"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// A task is the text in the editor, saved or not, and what is wanted of it.
type task struct {
	Text     string `json:"text"`
	View     string `json:"view"` // the one in sight, which comes first
	Question string `json:"question"`
	Answer   string `json:"answer"` // a pupil's
}

// task returns the job's task and its problem, which stops being solved when the job is cancelled.
func (j *job) task() (t task, p *pilegame.Problem, err error) {
	if err := json.Unmarshal(j.body, &t); err != nil {
		return t, nil, err
	}
	f, err := statement.Parse(path.Base(j.name), []byte(t.Text))
	if err != nil {
		return t, nil, err
	}
	if p, err = pilegame.New(f, 0); err != nil {
		return t, nil, err
	}
	return t, p.WithContext(j.Context()), nil
}

// solve sends the mistakes in a problem, its answers, and then each of its views.
func (j *job) solve() error {
	t, p, err := j.task()
	margin := j.margin(t.Text)
	if err != nil {
		margin.addError(err)
		return nil
	}
	margin.addWarnings(slices.Concat(p.File().Warnings, variants.Warnings(p.File())))
	answers, warnings, err := j.answer(p)
	margin.addWarnings(warnings)
	if err != nil {
		margin.addError(err)
		return nil
	}
	j.send(update{Slot: "questions", HTML: render(j.lang, "questions", answers)})

	first := max(0, slices.IndexFunc(views, func(v view) bool { return v.Slot == t.View }))
	for _, v := range slices.Concat(views[first:], views[:first]) {
		if v.compose != nil && j.Context().Err() == nil {
			j.status("%v", v.Name)
			j.show(v, p, margin)
		}
	}
	return nil
}

// An answerView is a question's answer in words.
type answerView struct{ Name, Task, Values, Limit string }

// answer sends the answers to all questions, or to none.
func (j *job) answer(p *pilegame.Problem) (answers []answerView, warnings pf.Errors, err error) {
	j.status("Finding the answers")
	stop := every(time.Second/4, func() {
		if name := p.Answering(); name != "" {
			j.status("Finding the answer to question %s", name)
		}
	})
	defer stop()
	results, err := p.Results()
	for _, r := range results {
		warnings = append(warnings, r.Warnings...)
	}
	if err == nil {
		answers = j.answersOf(results)
		j.send(update{Slot: "answers", HTML: render(j.lang, "answers", answers)})
	}
	return answers, warnings, err
}

func (j *job) answersOf(results []*pilegame.Result) (answers []answerView) {
	const shown = 200 // values
	for _, r := range results {
		var values []string
		for _, n := range r.Values[:min(len(r.Values), shown)] {
			values = append(values, grammar.Number(n))
		}
		a := answerView{Name: r.Question.Name, Task: grammar.TaskTitle(j.lang, r.Question.Name), Values: strings.Join(values, " ")}
		if len(r.Values) > shown {
			a.Values += j.lang.Sprintf(" … (%d in all)", len(r.Values))
		}
		if r.Searched {
			a.Limit = j.lang.Sprintf("searched up to %d", r.SearchedTo)
		}
		answers = append(answers, a)
	}
	return answers
}

// check judges a pupil's answer.
func (j *job) check() error {
	t, p, err := j.task()
	if err != nil {
		return err
	}
	q, err := p.Question(t.Question)
	if err != nil {
		return err
	}
	answer, err := reasoning.ParseAnswer(t.Answer)
	if err != nil {
		return err
	}
	j.status("Checking the answer")
	verdict, err := reasoning.Judge(p, q, answer, j.lang)
	if err != nil {
		return err
	}
	written, err := j.page(verdict.Why)
	if err != nil {
		return err
	}
	j.send(update{Slot: "mark", HTML: render(j.lang, "mark", verdict.Right)})
	j.send(update{Slot: "verdict", Page: string(written.HTML)})
	return nil
}

func (j *job) programFile() error {
	return j.solutionFile(".py", func(p *pilegame.Problem) ([]byte, error) {
		program, err := python.Program(j.lang, p)
		return []byte(program.Code + "\n"), err
	})
}

func (j *job) workbookFile() error {
	return j.solutionFile(".xlsx", func(p *pilegame.Problem) ([]byte, error) { return worksheet.Write(p, j.lang) })
}

func (j *job) solutionFile(ext string, write func(*pilegame.Problem) ([]byte, error)) error {
	_, p, err := j.task()
	if err != nil {
		return err
	}
	name := workdir.Title(j.name) + ext
	j.status("Writing %s", name)
	data, err := write(p)
	if err != nil {
		return err
	}
	j.send(update{File: &download{name, data}})
	return nil
}
