// Package filescan tells whether files have changed, without reading them.
package filescan

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gamebook/gamebook/internal/text/message"
)

// MaxEntries is how many files and folders one scan may meet.
const MaxEntries = 20_000

// ErrTooMany is the failure of a scan that meets more than [MaxEntries].
var ErrTooMany = message.Errorf("its folder holds more than %d files", MaxEntries)

// A State sums up a folder's files. States of one folder can be compared.
type State struct {
	// Digest changes whenever a file's name or stamp does.
	Digest string
	// Stamps holds the [Stamp] of each file, by its path.
	Stamps map[string]string
}

// A Filter reports whether a file counts, or whether a folder is entered.
type Filter func(path string, info fs.FileInfo) bool

// Stat returns the state of the files in dir and below it that keep accepts. It
// follows symbolic links, and enters each folder once. A file or folder that cannot
// be read is no error. dir may also be one file, which is then not filtered.
func Stat(dir string, keep Filter) (State, error) {
	s := &scanner{keep: keep, digest: sha256.New(), stamps: map[string]string{}, entered: map[string]bool{}, entriesLeft: MaxEntries}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		s.file(dir, "", info)
	} else if err := s.folder(dir, ""); err != nil {
		return State{}, err
	}
	return State{Digest: string(s.digest.Sum(nil)), Stamps: s.stamps}, nil
}

// Stamp returns a value that changes whenever the file at path is written, even
// with what it held before. It is made of the size, times, mode and inode.
func Stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return "missing"
	}
	return stamp(path, info)
}

func stamp(path string, info fs.FileInfo) string {
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), info.Mode(), identity(path))
}

type scanner struct {
	keep        Filter
	digest      hash.Hash
	entered     map[string]bool // by real path
	stamps      map[string]string
	entriesLeft int
}

// folder scans dir, whose path from the root is rel.
func (s *scanner) folder(dir, rel string) error {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		if s.entered[resolved] {
			s.record(rel, resolved)
			return nil
		}
		s.entered[resolved] = true
	}
	names, err := s.list(dir)
	if errors.Is(err, ErrTooMany) {
		return err
	} else if err != nil {
		s.record(rel, "unreadable")
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		info, err := os.Stat(path)
		if err != nil || !s.keep(path, info) { // a dangling link is as good as no file
			continue
		}
		if !info.IsDir() {
			s.file(path, rel+name, info)
		} else if err := s.folder(path, rel+name+"/"); err != nil {
			return err
		}
	}
	return nil
}

// list returns the sorted names in dir, and reads no further than the limit.
func (s *scanner) list(dir string) ([]string, error) {
	f, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	names, err := f.Readdirnames(s.entriesLeft + 1)
	s.entriesLeft -= len(names)
	if s.entriesLeft < 0 {
		return nil, ErrTooMany
	}
	if err != nil && !errors.Is(err, io.EOF) { // EOF means that the folder is empty
		return nil, err
	}
	slices.Sort(names)
	return names, nil
}

func (s *scanner) file(path, rel string, info fs.FileInfo) {
	if info.Mode().IsRegular() {
		s.stamps[path] = stamp(path, info)
		s.record(rel, s.stamps[path])
	}
}

func (s *scanner) record(rel, contents string) { fmt.Fprintf(s.digest, "%q %q\n", rel, contents) }
