package studio

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"time"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// An order is the form for a handout, with the flags of "gamebook handout" as its fields.
// A handout's record keeps it, so that the form can be filled in again; so a field
// never changes its name or its meaning.
type order struct {
	Problems   []string `json:"problems"`
	Own        bool     `json:"own"` // one sheet, with the problems' own numbers
	Variants   string   `json:"variants"`
	Seed       string   `json:"seed"`
	From       string   `json:"from"`
	Lang       string   `json:"lang"`
	Blank      bool     `json:"blank"`
	TwoPerPage bool     `json:"twoPerPage"`
	Word       bool     `json:"word"`
	Moodle     bool     `json:"moodle"`
	Lesson     bool     `json:"lesson"`
	Practice   bool     `json:"practice"`
	Notebook   bool     `json:"notebook"`
	Folder     string   `json:"folder"`
}

// orderPage is the form for a handout, beside its first sheet.
type orderPage struct {
	order
	Choices []choice
	Notes   notes
	Max     int
}

// A choice is a problem that a handout may have.
type choice struct {
	listedProblem
	IsChosen bool
}

// orderPage fills in the form for the problem or the handout that is named, if any.
// For a handout, the query's "for" may ask for a retake or for homework.
func (v *visit) orderPage() (orderPage, error) {
	o := order{Variants: "30", Seed: "1", From: "1", Lang: string(v.lang), Word: true, Moodle: true, Lesson: true}
	o.Folder = v.dir.FreeName(".", v.lang.Sprintf("Test of %s", date(v.lang, time.Now())), "")
	o.Problems = []string{v.name}
	entries, handouts := v.dir.List()
	var told []message.Message
	earlier, isReordered := v.orderOf(v.name)
	if isReordered {
		o = v.following(earlier, v.URL.Query().Get("for"), handouts)
		o.Problems, told = v.problemsNow(earlier.Problems, entries)
	}

	p := orderPage{order: o, Notes: v.notes(nil, told...), Max: variants.Max}
	for _, problem := range v.describe(entries) {
		isChosen := slices.Contains(o.Problems, problem.Name) || len(entries) == 1 && !isReordered
		p.Choices = append(p.Choices, choice{problem, isChosen})
		if problem.Name == v.name && problem.IsValid && !problem.Varies {
			p.Own = true
		}
	}
	// The order of the chosen ones gives them their letters.
	place := func(c choice) uint { return uint(slices.Index(o.Problems, c.Name)) }
	slices.SortStableFunc(p.Choices, func(a, b choice) int { return cmp.Compare(place(a), place(b)) })
	return p, nil
}

// problemsNow returns the problems of the handout that is named, as they are now called. A
// renamed one is known by its rules. It tells of those that are gone, or have other rules.
func (v *visit) problemsNow(names []string, entries []workdir.Entry) (now []string, told []message.Message) {
	var dealt []classroom.Dealt // the first variant comes first, with a file for each problem
	if _, folder, err := v.handout(); err == nil {
		dealt, _ = classroom.ReadDealt(folder)
	}
	for i, name := range names {
		var alike []string
		for _, entry := range entries {
			if stored, _ := v.dir.Read(entry.Name); i < len(dealt) && classroom.SameRules(dealt[i].Data, []byte(stored.Text)) {
				alike = append(alike, entry.Name)
			}
		}
		switch exists := slices.ContainsFunc(entries, func(e workdir.Entry) bool { return e.Name == name }); {
		case slices.Contains(alike, name):
			now = append(now, name)
		case exists:
			now, told = append(now, name), append(told, message.New("The rules of %q have changed since that handout was made.", workdir.Title(name)))
		case len(alike) == 1:
			now, told = append(now, alike[0]), append(told, message.New("%q is gone, and %q has the same rules, so that is ticked.", workdir.Title(name), workdir.Title(alike[0])))
		default:
			told = append(told, message.New("The problem %q is no longer there. If it has another name now, tick that.", workdir.Title(name)))
		}
	}
	return now, told
}

// following returns the order of the handout that is named or, for a purpose, one for
// the next variants of the same draw.
func (v *visit) following(o order, purpose string, handouts []workdir.Entry) order {
	o.Folder = v.name
	if purpose == "" {
		return o
	}
	o.From = strconv.Itoa(v.lastOfDraw(o, handouts) + 1)
	o.Own, o.Moodle, o.Lesson, o.Practice = false, false, false, purpose == "homework"
	title := v.lang.Sprintf("%s — retake", path.Base(v.name))
	o.Variants = "3"
	if o.Practice {
		title, o.Variants = v.lang.Sprintf("%s — homework", path.Base(v.name)), "10"
	}
	o.Folder = v.dir.FreeName(".", title, "")
	return o
}

// lastOfDraw returns the greatest number that any handout has given to a variant of these problems and this seed.
func (v *visit) lastOfDraw(o order, handouts []workdir.Entry) (last int) {
	for _, h := range handouts {
		other, _ := v.orderOf(h.Name)
		shares := slices.ContainsFunc(other.Problems, func(name string) bool { return slices.Contains(o.Problems, name) })
		if opt, err := other.options(); err == nil && shares && other.Seed == o.Seed {
			last = max(last, opt.Skip+opt.Variants)
		}
	}
	return last
}

// orderOf returns the order of a handout, if the studio made it.
func (v *visit) orderOf(name string) (o order, ok bool) {
	dir, err := v.dir.Path(name)
	if err != nil || !v.dir.IsHandout(name) {
		return o, false
	}
	err = json.Unmarshal([]byte(outdir.Target{Dir: dir}.Read().Source(classroom.AnswersCSV)), &o)
	return o, err == nil
}

func (o order) options() (opt classroom.Options, err error) {
	opt = classroom.Options{Seed: 1, OwnIsMeant: o.Own, Blank: o.Blank, TwoPerPage: o.TwoPerPage,
		Word: o.Word, Moodle: o.Moodle, Lesson: o.Lesson, Practice: o.Practice, Notebook: o.Notebook}
	if opt.Lang, err = locale.Parse(o.Lang); err != nil || o.Own {
		return opt, err
	}
	if opt.Variants, _ = strconv.Atoi(o.Variants); opt.Variants < 1 || opt.Variants > variants.Max {
		return opt, message.Errorf("the number of variants must be a whole number from 1 to %d", variants.Max)
	}
	from, _ := strconv.Atoi(o.From)
	if latest := variants.Max + 1 - opt.Variants; from < 1 || from > latest {
		return opt, message.Errorf("the number of the first variant must be from 1 to %d", latest)
	}
	opt.Skip = from - 1
	if opt.Seed, err = strconv.ParseInt(o.Seed, 10, 64); err != nil {
		return opt, message.Errorf("the number of the set must be a whole number")
	}
	return opt, nil
}
