// Package access describes what the cells of a notebook read and write, so that
// a run can be known to be up to date.
//
// Package os tells of most of it as a program runs (trace.go). The ways round
// package os are found in the program's source (source.go).
package access

// An Access is one use of the world outside the notebook.
type Access struct {
	Kind Kind
	// Name is an absolute path, unless the kind says otherwise. It is not
	// cleaned, since "link/.." need not be ".".
	Name string
	Cell int // counted from 1 among all cells
}

// A Kind tells what a cell is about to do.
type Kind int

// The kinds of access.
const (
	Stat    Kind = iota // learn whether a file exists, and its size and mode
	Read                // read a file, or list a folder
	Edit                // open a file in a way that may read it, write it, or both
	Create              // write a file anew, whatever it held
	MakeDir             // make a folder, unless it exists
	Enter               // make a folder the current one

	Getenv   // read the environment variable Name
	Times    // perhaps look at the times of the files that it uses; there is no Name
	Unseen   // use Name, such as "net/http" or os.Chdir, which may read anything
	Shell    // start a shell or another program; there is no Name
	Untraced // run a program that tells of nothing; there is no Name
)
