package classroom

import (
	"context"

	"github.com/gamebook/gamebook/internal/classroom/lesson"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/statement"
)

func (b *builder) lessonPage(context.Context) ([]outdir.File, error) {
	var parts []lesson.Part
	for k, p := range b.problems {
		word := func(v *pilegame.Problem) (*statement.Statement, error) { return b.statement(k, v) }
		part, err := lesson.Plan(b.test.Problems[k], p.own, word)
		if err != nil {
			return nil, err
		}
		if part.IsTest {
			b.warnOfWorkedTest(p.file)
		}
		parts = append(parts, part)
	}
	title := b.test.Title(b.Lang.Sprintf("Lesson"))
	doc, err := lesson.Compose(b.Lang, title, parts)
	if err != nil {
		return nil, err
	}
	file, err := b.page("lesson.html", doc, page.Shell{Title: title, CSS: lesson.CSS, Slides: true}, maxRepeated)
	return []outdir.File{file}, err
}

func (b *builder) warnOfWorkedTest(f *pf.File) {
	warning := f.Warnf(pf.Pos{}, "the lesson works through the test's own problem, and shows its answers; "+
		"give the file params and variants, and the lesson will take other numbers")
	if len(f.Variants) > 0 {
		warning = f.Warnf(pf.Pos{}, "the lesson works through variant %d of the test, and shows its answers, since variants gives no other; "+
			"widen its ranges, or draw fewer variants", b.test.First)
	}
	b.warn(warning.Message())
}
