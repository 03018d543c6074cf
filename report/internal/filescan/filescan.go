// Package filescan tells whether the files around a notebook have changed.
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

// Limits on the work of one scan.
const (
	MaxEntries  = 20_000  // files and folders
	maxFileRead = 4 << 20 // bytes; a larger file is known by its stamp
	maxRead     = 8 << 20 // bytes in all; later files are known by their stamps
)

// ErrTooMany is the failure of a scan that meets more than [MaxEntries].
var ErrTooMany = message.Errorf("its folder holds more than %d files", MaxEntries)

// A State sums up a folder's files. States of one folder can be compared.
type State struct {
	// Digest changes whenever a file's name or bytes do. For a file that is not
	// read, it follows the stamp.
	Digest string
	// Stamps holds the [Stamp] of each file, by its path.
	Stamps map[string]string
}

// A Filter reports whether a file counts, or whether a folder is entered.
type Filter func(path string, info fs.FileInfo) bool

// Scan returns the state of the files in dir and below it that keep accepts. It
// follows symbolic links, and enters each folder once. A file or folder that cannot
// be read is no error. dir may also be one file, which is then not filtered.
func Scan(dir string, keep Filter) (State, error) { return scan(dir, keep, maxRead) }

// Stat is like [Scan], but reads no file.
func Stat(dir string, keep Filter) (State, error) { return scan(dir, keep, -1) }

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
	bytesLeft   int64
}

func scan(dir string, keep Filter, budget int64) (State, error) {
	s := &scanner{
		keep: keep, digest: sha256.New(), stamps: map[string]string{},
		entered: map[string]bool{}, entriesLeft: MaxEntries, bytesLeft: budget,
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		s.file(dir, "", info)
	} else if err := s.folder(dir, ""); err != nil {
		return State{}, err
	}
	return State{Digest: string(s.digest.Sum(nil)), Stamps: s.stamps}, nil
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
	if !info.Mode().IsRegular() {
		return
	}
	contents := stamp(path, info)
	s.stamps[path] = contents
	if info.Size() <= min(maxFileRead, s.bytesLeft) {
		s.bytesLeft -= info.Size()
		if sum, err := hashFile(path, info.Size()); err == nil {
			contents = fmt.Sprint(info.Mode(), sum)
		}
	}
	s.record(rel, contents)
}

func (s *scanner) record(rel, contents string) { fmt.Fprintf(s.digest, "%q %q\n", rel, contents) }

// hashFile stops just past the expected size, in case the file keeps growing.
func hashFile(path string, size int64) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	h := sha256.New()
	_, err = io.Copy(h, io.LimitReader(f, size+1))
	return string(h.Sum(nil)), err
}
