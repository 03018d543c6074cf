package studio

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// order returns the job's order, with what [classroom.Build] needs for it.
func (j *job) order() (o order, sources []classroom.Source, opt classroom.Options, err error) {
	if err := json.Unmarshal(j.body, &o); err != nil {
		return o, nil, opt, err
	}
	if len(o.Problems) < 1 || len(o.Problems) > classroom.MaxProblems {
		return o, nil, opt, message.Errorf("tick at least one problem, and at most %d", classroom.MaxProblems)
	}
	for _, name := range o.Problems {
		data, err := fs.ReadFile(j.dir, name)
		if err != nil {
			return o, nil, opt, err
		}
		sources = append(sources, classroom.Source{Name: name, Data: data, Images: j.imagesBeside(name)})
	}
	opt, err = o.options()
	opt.Status = j.status
	return o, sources, opt, err
}

// preview sends the first page of the sheets, or takes it away.
func (j *job) preview() error {
	var sheet []byte
	var warnings []message.Message
	_, sources, opt, err := j.order()
	if err == nil {
		sheet, warnings, err = classroom.FirstPage(j.Context(), sources, opt)
	}
	j.conclude("", j.notes(err, warnings...))
	j.send(update{Slot: "sheet", Page: string(sheet)})
	return nil
}

// makeHandout builds and saves a handout, and sends the page to it.
func (j *job) makeHandout() error {
	o, sources, opt, err := j.order()
	if err != nil {
		return err
	}
	if strings.TrimSpace(o.Folder) == "" {
		return message.Errorf("give the handout a name")
	}
	name, warnings, err := j.build(o, sources, opt)
	next := ""
	if err == nil {
		next = address("handout", name)
	}
	j.conclude(next, j.notes(err, warnings...))
	return nil
}

// build returns the name of the saved handout. Warnings come with an error too.
func (j *job) build(o order, sources []classroom.Source, opt classroom.Options) (name string, warnings []message.Message, err error) {
	files, warnings, err := classroom.Build(j.Context(), sources, opt)
	if err != nil {
		return "", warnings, err
	}
	files[slices.IndexFunc(files, func(f outdir.File) bool { return f.Name == classroom.AnswersCSV })].Source = string(j.body)
	name, told, err := j.saveHandout(o, files)
	if err != nil {
		return "", warnings, err
	}
	if opt.Practice || opt.Skip > 0 {
		told = append(j.repeats(name, files), told...)
	}
	return name, append(told, warnings...), nil
}

// saveHandout puts the files into the handout that is being changed, if that keeps its
// variants, and otherwise into a new folder. So a name always leads to the key of what was printed.
func (j *job) saveHandout(o order, files []outdir.File) (name string, told []message.Message, err error) {
	name = j.name
	dir, _, err := j.handout()
	isChanged := err == nil && o.Folder == j.name
	if !isChanged || classroom.WouldDisplace(dir, files) {
		name = j.dir.FreeName(".", o.Folder, "")
		if dir, err = j.dir.Path(name); err != nil {
			return "", nil, err
		}
	}
	told, err = classroom.Save(dir, files)
	if isChanged && name != j.name {
		told = append(told, message.New("These variants are not those of %q, so this is a new handout. That one is as it was.", j.name))
	}
	return name, told, err
}

// repeats tells of the variants that other handouts have too.
func (j *job) repeats(name string, files []outdir.File) (told []message.Message) {
	_, handouts := j.dir.List()
	games := classroom.GamesOf(files)
	for _, h := range handouts {
		folder, err := fs.Sub(j.dir, h.Name)
		if err != nil || h.Name == name {
			continue
		}
		if numbers := games.RepeatedIn(folder); numbers != nil {
			told = append(told, message.New("The handout %q has some of these variants too. Here their numbers are: %s.",
				h.Name, strings.Trim(fmt.Sprint(numbers), "[]")))
		}
	}
	return told
}
