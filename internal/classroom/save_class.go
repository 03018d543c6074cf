package classroom

import (
	"os"
	"slices"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

// classFileName matches the class's table and the marks, also as they are renamed
// when they have changes of the teacher's.
var classFileName = lazy.Regexp(`^(class(-old-\d+)?\.xlsx|marks(-old-\d+)?\.(csv|xlsx)|feedback(-old-\d+)?\.html)$`)

// classFiles returns the names of the class's work in the folder. It is of no use
// beside another handout, so it moves with its own, whoever wrote it.
func (r *replacement) classFiles() (names []string) {
	entries, _ := os.ReadDir(r.folder.Dir) // it has just been locked
	for _, entry := range entries {
		if entry.Type().IsRegular() && classFileName().MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// sparingClassTable returns the new files, without the empty table if the one in
// the folder may have been typed into.
func (r *replacement) sparingClassTable() []outdir.File {
	if !mayBeFilled(r.folder) {
		return r.files
	}
	return slices.DeleteFunc(slices.Clone(r.files), func(f outdir.File) bool { return f.Name == classTableName })
}

func mayBeFilled(folder *outdir.Folder) bool {
	state := folder.State(classTableName)
	return state != outdir.Absent && state != outdir.Unchanged
}

// HasFilledTable reports whether the class's table in a handout's folder may have been typed into.
func HasFilledTable(dir string) bool {
	return mayBeFilled(outdir.Target{Dir: dir, Command: commandName, Recognise: func(string) outdir.State { return outdir.Foreign }}.Read())
}
