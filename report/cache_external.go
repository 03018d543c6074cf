package report

import (
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
)

// externalPaths returns the files and folders outside dir that the notebook's Go
// names in strings, such as "../data/n.csv". A string that only looks like a
// path costs at worst a needless run.
func externalPaths(nb *notebook.Notebook, dir string) []string {
	var paths []string
	for _, cell := range codeCells(nb) {
		for _, text := range pathStrings(cell.Source) {
			if path, ok := externalPath(text, dir); ok {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// pathStrings returns the string literals in source. Consecutive arguments of a
// call of Join come back as one, with slashes between them.
func pathStrings(source string) (texts []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	inJoin, afterString := false, false
	for {
		switch _, tok, lit := s.Scan(); tok {
		case token.EOF:
			return texts
		case token.STRING:
			text, _ := strconv.Unquote(lit) // a broken literal names nothing
			if inJoin && afterString {
				texts[len(texts)-1] += "/" + text
			} else {
				texts = append(texts, text)
			}
			afterString = true
		case token.COMMA, token.LPAREN:
			continue // these do not end a run of arguments
		default:
			inJoin = lit == "Join"
			afterString = false
		}
	}
}

// externalPath returns the path that text names, if that is outside dir. A pattern
// or a format, such as "../data/%d.csv", names the folder that it begins with.
func externalPath(text, dir string) (string, bool) {
	leadsOut := strings.HasPrefix(text, "../") || strings.HasPrefix(text, "./../") || strings.HasPrefix(text, "/")
	if !leadsOut || strings.Contains(text, "\n") {
		return "", false
	}
	locate := func(text string) string {
		if strings.HasPrefix(text, "/") {
			return filepath.Clean(text)
		}
		return filepath.Join(dir, text)
	}
	path := locate(text)
	if at := strings.IndexAny(text, "*?[%"); at >= 0 {
		if _, err := os.Stat(path); err != nil {
			path = locate(filepath.Dir(text[:at]))
		}
	}
	// These hold no data, and change all the time.
	for _, system := range []string{"/dev", "/proc", "/sys"} {
		if within(path, system) {
			return "", false
		}
	}
	actual := resolve(path)
	return path, !within(actual, dir) && !within(dir, actual) && actual != resolve(os.TempDir())
}

// within reports whether path is dir or lies below it.
func within(path, dir string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}
