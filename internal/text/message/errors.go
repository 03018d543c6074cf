package message

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"
)

// An Error is an error that can be told in any language.
type Error interface {
	error
	Message() Message
}

// Errorf returns an [Error]. If the format has %w, the error wraps those of the
// arguments that are errors.
func Errorf(format Format, args ...any) error { return &formatted{New(format, args...)} }

type formatted struct{ message Message }

func (e *formatted) Error() string    { return e.message.String() }
func (e *formatted) Message() Message { return e.message }

func (e *formatted) Unwrap() (wrapped []error) {
	if !strings.Contains(string(e.message.format), "%w") {
		return nil
	}
	for _, arg := range e.message.args {
		if err, ok := arg.(error); ok {
			wrapped = append(wrapped, err)
		}
	}
	return wrapped
}

// Of returns the message of any error. Of an error that is not an [Error], it
// can translate the usual complaints of the operating system, and the errors
// that it wraps. The rest stays as it is.
func Of(err error) Message {
	switch err := err.(type) { //nolint:errorlint // each layer is translated by itself
	case Error:
		return err.Message()
	case *fs.PathError:
		return New("%s: %v", err.Path, err.Err)
	case interface{ Unwrap() error }:
		return around(err.(error).Error(), err.Unwrap())
	case interface{ Unwrap() []error }:
		return around(err.(error).Error(), err.Unwrap()...)
	}
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return New(known.text)
		}
	}
	return Verbatim(err.Error())
}

// around returns text, with the messages of the inner errors in place of their
// English texts.
func around(text string, inner ...error) Message {
	var parts []Message
	for _, err := range inner {
		if err == nil {
			continue
		}
		if before, after, found := strings.Cut(text, err.Error()); found {
			parts = append(parts, Verbatim(before), Of(err))
			text = after
		}
	}
	return Join(append(parts, Verbatim(text)), "")
}

// systemErrors is searched in order: a folder that is not empty also "exists".
var systemErrors = []struct {
	err  error
	text Format
}{
	{syscall.ENOTEMPTY, "directory not empty"},
	{fs.ErrNotExist, "no such file or directory"},
	{fs.ErrExist, "file exists"},
	{fs.ErrPermission, "permission denied"},
	{syscall.EISDIR, "is a directory"},
	{syscall.ENOTDIR, "not a directory"},
	{syscall.ENOSPC, "no space left on device"},
	{syscall.EROFS, "read-only file system"},
	{syscall.ENAMETOOLONG, "file name too long"},
	{syscall.ELOOP, "too many levels of symbolic links"},
	{syscall.EADDRINUSE, "address already in use"},
}
