package problemfile

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// maxErrors is how many mistakes are reported at once.
const maxErrors = 20

// An Error is a mistake at a place in a problem file.
type Error struct {
	File string
	Pos  Pos // zero if the mistake is of the whole file
	Err  error

	line   string
	indent int // columns before line, and before Pos
}

// Brief returns "file:line:column: message".
func (e *Error) Brief() string {
	if e.Pos.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d:%d: %v", e.File, e.Pos.Line, e.indent+e.Pos.Column, e.Err)
}

// Error returns the brief form, and under it the line with a caret.
func (e *Error) Error() string {
	const margin = 60 // characters shown on either side of the caret
	if strings.TrimSpace(e.line) == "" {
		return e.Brief()
	}
	line := []rune(strings.Map(printable, e.line))
	caret := min(max(e.Pos.Column-1, 0), len(line))
	if len(line) > caret+margin {
		line = append(line[:caret+margin], '…')
	}
	if caret > margin {
		line, caret = append([]rune("…"), line[caret-margin:]...), margin+1
	}
	return fmt.Sprintf("%s\n    %s\n    %s^", e.Brief(), string(line), strings.Repeat(" ", caret))
}

func (e *Error) Unwrap() error { return e.Err }

// printable keeps a file's control characters away from the terminal.
func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}

// Errors are several mistakes, in the order of the file.
type Errors []*Error

func (list Errors) Error() string { return list.join((*Error).Error) }

func (list Errors) Unwrap() []error {
	errs := make([]error, len(list))
	for i, e := range list {
		errs[i] = e
	}
	return errs
}

func (list Errors) join(format func(*Error) string) string {
	var lines []string
	for _, e := range list[:min(len(list), maxErrors)] {
		lines = append(lines, format(e))
	}
	if more := len(list) - maxErrors; more > 0 {
		lines = append(lines, fmt.Sprintf("%s: and %d more", list[0].File, more))
	}
	return strings.Join(lines, "\n")
}

// Brief returns the text of err with one line for each mistake, and no excerpts.
func Brief(err error) string {
	var list Errors
	var one *Error
	switch {
	case errors.As(err, &list):
		return list.join((*Error).Brief)
	case errors.As(err, &one):
		return one.Brief()
	}
	return err.Error()
}
