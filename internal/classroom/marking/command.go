package marking

import (
	"bytes"
	"context"
	"encoding/csv"
	"os"
	"slices"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Command is a table on disk, to be marked by the handout in a folder.
type Command struct {
	Options
	Dir, Table string
}

// Run marks the table, and saves the result. The table is never touched.
func (c Command) Run(ctx context.Context) (Result, error) {
	if !paths.IsFolder(c.Dir) {
		return Result{}, message.Errorf("%s is not a folder; name the handout's folder first, and then the table of answers", c.Dir)
	}
	table, err := os.ReadFile(c.Table)
	if err != nil {
		return Result{}, err
	}
	result, err := Mark(ctx, c.Dir, os.DirFS(c.Dir), c.Table, table, c.Options)
	if err != nil {
		return result, err
	}
	err = result.Save(ctx, c.Dir, c.Table)
	return result, err
}

// Save puts the files into the handout's folder, all of them or none, and adds to the
// warnings what became of old ones. It refuses to move or replace a file at one of tablePaths.
func (r *Result) Save(ctx context.Context, dir string, tablePaths ...string) error {
	target := outdir.Target{Dir: dir, Command: "mark", Recognise: func(string) outdir.State { return outdir.Foreign }}
	saved, err := target.Update(func(folder *outdir.Folder) (outdir.Change, error) {
		change := outdir.Change{Write: r.Files}
		if areOfOtherPupils(folder, r.Files) {
			change.Archive = folder.Recorded()
		}
		for _, table := range tablePaths {
			if folder.Touches(change, table) {
				return change, message.Errorf("%s lies where the marks would be written; give it another name, and mark that file", table)
			}
		}
		return change, ctx.Err()
	})
	r.Warnings = append(r.Warnings, saved.Notes...)
	if saved.Archive != "" {
		r.Warnings = append(r.Warnings, message.New("the earlier marks were those of other pupils, and are now in %s", saved.Archive))
	}
	return err
}

// areOfOtherPupils reports whether the marks in a folder are mostly of pupils whom the
// new files lack, as when a second class has had the same handout.
func areOfOtherPupils(folder *outdir.Folder, files []outdir.File) bool {
	old, _ := os.ReadFile(folder.Path(classroom.MarksCSV)) // what cannot be read names no pupil
	isMarks := func(f outdir.File) bool { return f.Name == classroom.MarksCSV }
	earlier, now := namesIn(old), namesIn(files[slices.IndexFunc(files, isMarks)].Data)
	gone := slices.DeleteFunc(slices.Clone(earlier), func(name string) bool { return slices.Contains(now, name) })
	return 2*len(gone) > len(earlier)
}

// namesIn returns the pupils of a marks.csv.
func namesIn(marks []byte) (names []string) {
	r := csv.NewReader(bytes.NewReader(marks))
	r.Comma, r.LazyQuotes, r.FieldsPerRecord = ';', true, -1
	rows, _ := r.ReadAll()
	for _, row := range rows[min(1, len(rows)):] {
		names = append(names, row[0])
	}
	return names
}
