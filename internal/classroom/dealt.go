package classroom

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/files/usertext"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// The files that "gamebook mark" reads from a handout's folder, and adds to it.
const (
	AnswersCSV   = "answers.csv"
	MarksCSV     = "marks.csv"
	MarksXLSX    = "marks.xlsx"
	FeedbackHTML = "feedback.html"

	classTableName = "class.xlsx"
)

// A Dealt is the file of one problem of one variant, in a handout's folder.
type Dealt struct {
	Number int
	Letter string // "" if the test has no other problem
	Name   string
	Data   []byte
}

// ReadDealt returns the variants in a handout's folder, edited or not, in the order
// of their names. It leaves out a teacher's copy of a variant under another number.
func ReadDealt(folder fs.FS) (all []Dealt, err error) {
	for _, name := range variantNames(folder) {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		text, _ := usertext.Decode(data) // what is no text has no mark
		if named, marked := markInName(name), markOf(text); named.fileName() == name && (marked.number == 0 || marked == named) {
			all = append(all, Dealt{named.number, named.letter, name, data})
		}
	}
	return all, nil
}

// IsHandout reports whether a folder holds a handout, or what is left of one.
func IsHandout(folder fs.FS) bool { return len(variantNames(folder)) > 0 }

func variantNames(folder fs.FS) []string {
	names, _ := fs.Glob(folder, variantsDir+"/*") // the pattern is well formed
	return slices.DeleteFunc(names, func(name string) bool { return !isVariantName(name) })
}

func isVariantName(name string) bool {
	return path.Dir(name) == variantsDir && anyVariantName.MatchString(path.Base(name))
}

// markInName returns the mark that the name of a variant's file stands for.
func markInName(name string) mark {
	digits, letter, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".yaml"), "-")
	number, _ := strconv.Atoi(digits)
	return mark{number, letter}
}

var englishStart = lazy.Regexp(`^(\x{feff}?Variant;|(?i:<!DOCTYPE html>)\s*<html lang="en")`)

// DealtLang returns the language of the handout in a folder, or Russian if nothing shows it.
func DealtLang(folder fs.FS) locale.Lang {
	for _, name := range []string{AnswersCSV, sheetsName + ".html", keyName + ".html"} {
		if data, err := fs.ReadFile(folder, name); err == nil && englishStart().Match(data) {
			return locale.English
		}
	}
	return locale.Russian
}
