package classroom

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/gamebook/gamebook/internal/document/excelcsv"
	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A format is one way to write a handout.
type format struct {
	wanted bool
	write  func(*builder, context.Context) ([]outdir.File, error)
	// solves says that it asks the variants' solvers, which only one format at a
	// time may do. The others read only documents and problem files.
	solves bool
}

func (b *builder) formats() []format {
	return []format{
		{wanted: true, write: (*builder).pages},
		{wanted: true, write: (*builder).answerTables, solves: true},
		{wanted: true, write: (*builder).classTable},
		{wanted: b.Notebook, write: (*builder).notebooks},
		{wanted: b.Word, write: (*builder).wordFiles},
		{wanted: b.Moodle, write: (*builder).moodleFile, solves: true},
		{wanted: b.Practice, write: (*builder).practicePage, solves: true},
		{wanted: b.Lesson, write: (*builder).lessonPage, solves: true},
	}
}

// writeFormats writes the wanted formats side by side. Their files, warnings and
// errors come in the order of the list, whichever is done first.
func (b *builder) writeFormats(ctx context.Context) ([]outdir.File, error) {
	formats := slices.DeleteFunc(b.formats(), func(f format) bool { return !f.wanted })
	files, errs, warnings := make([][]outdir.File, len(formats)), make([]error, len(formats)), make([]warningList, len(formats))
	var running sync.WaitGroup
	var solvers sync.Mutex
	for i, f := range formats {
		own := *b
		own.warnings = &warnings[i]
		running.Go(func() {
			if f.solves {
				solvers.Lock()
				defer solvers.Unlock()
			}
			if errs[i] = ctx.Err(); errs[i] == nil {
				files[i], errs[i] = f.write(&own, ctx)
			}
		})
	}
	running.Wait()
	for i := range warnings {
		for _, warning := range warnings[i].all {
			b.warn(warning)
		}
	}
	return slices.Concat(files...), cmp.Or(errs...)
}

func (b *builder) answerTables(context.Context) ([]outdir.File, error) {
	answers, err := b.test.BareAnswers()
	if err != nil {
		return nil, err
	}
	workbook, err := xlsx.Write(answers, b.Lang.Sprintf("Answers"))
	if err != nil {
		return nil, message.Errorf("%s: %w", "answers.xlsx", err)
	}
	return []outdir.File{{Name: AnswersCSV, Data: excelcsv.Write(answers)}, {Name: "answers.xlsx", Data: workbook}}, nil
}
