package run

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A SetupError is a fault of the machine, which every notebook will meet.
type SetupError struct{ Err error }

func (e SetupError) Error() string { return e.Err.Error() }
func (e SetupError) Unwrap() error { return e.Err }

// A CellError has the fields of report.CellError, and can be told in any language.
type CellError struct {
	Name         string
	Cell, Line   int
	Code, Reason string
}

// newCellError returns a [*CellError], wrapped in what the cell printed, if anything.
func newCellError(name string, e *kernel.CellError, lang locale.Lang) error {
	failure := &CellError{Name: name, Cell: e.Cell.Number, Line: e.Line, Code: e.Cell.Line(e.Line), Reason: lang.Text(e.Cause)}
	if e.Printed == "" {
		return failure
	}
	return message.Errorf("%w\nBefore that, the cell printed:\n    %s", failure, strings.ReplaceAll(e.Printed, "\n", "\n    "))
}

func (e *CellError) Error() string { return e.Message().String() }

// Message quotes the line of code under the first line of the reason.
func (e *CellError) Message() message.Message {
	if e.Line == 0 {
		return message.New("%s: cell %d: %s", e.Name, e.Cell, e.Reason)
	}
	first, rest, _ := strings.Cut(e.Reason, "\n")
	quoted := strings.TrimRight(e.Code+"\n"+rest, " \t\r\n")
	return message.New("%s: cell %d, line %d: %s\n    %[3]d | %[5]s", e.Name, e.Cell, e.Line, first, quoted)
}

// WithName puts a notebook's name before an error. A [*CellError] has it already.
func WithName(name string, err error) error {
	if _, isCell := errors.AsType[*CellError](err); isCell || err == nil {
		return err
	}
	return message.Errorf("%s: %w", name, err)
}

// CheckParams fails if one of the values is a parameter of none of the notebooks,
// and then lists the parameters that they have. read returns the notebook of names[i].
func CheckParams(values params.Values, names []string, read func(i int) (*notebook.Notebook, error)) error {
	unknown := slices.Sorted(maps.Keys(values))
	var lists []message.Message
	for i := 0; i < len(names) && len(unknown) > 0; i++ {
		set, err := findParams(read(i))
		if err != nil {
			lists = append(lists, message.New("The parameters of %s are unknown: %v", names[i], err))
			continue
		}
		unknown = slices.DeleteFunc(unknown, set.Has)
		lists = append(lists, message.New("The parameters of %s are:\n%v", names[i], set.List()))
	}
	if len(unknown) == 0 {
		return nil
	}
	return message.Errorf("unknown parameter %s\n%v", strings.Join(unknown, ", "), message.Join(lists, "\n"))
}

// findParams takes the results of reading a notebook.
func findParams(nb *notebook.Notebook, readErr error) (params.Set, error) {
	if readErr != nil {
		return nil, readErr
	}
	if err := CheckKernel(nb); err != nil {
		return nil, err
	}
	return params.Find(nb)
}
