package page

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// anchors keeps the page's ids distinct, and finds the targets of links.
type anchors struct {
	uses    map[string]int    // how often each id has been wanted; 0 if it is free
	byName  map[string]string // ids, by the names that GitHub gives their headings
	bySlug  map[string]string // ids, by the slugs of their headings
	byWords map[string]string // the same without a number in front, as pandoc has them
	repeats map[string]int    // how many headings have had each of GitHub's names
	titles  map[string]string // the plain text of headings, by their ids and labels; "" is the page's
	pending []pendingLink
}

func newAnchors() anchors {
	return anchors{
		uses: map[string]int{}, repeats: map[string]int{}, titles: map[string]string{},
		byName: map[string]string{}, bySlug: map[string]string{}, byWords: map[string]string{},
	}
}

// A pendingLink leads to an id that may come later in the page. Until all ids
// are known, its href is pendingHref and its index.
type pendingLink struct {
	target     string
	cellNumber int
	orFile     bool // target is the name of a file, unless the page has such a label
	untitled   bool // its text is to be the target's title
}

const pendingHref = "#\ufdd2" // a character that Unicode reserves for a program's internal use

// claim returns id, with a number after it if it is taken.
func (a *anchors) claim(id string) string {
	free := id
	for a.uses[free] > 0 {
		free = id + "-" + strconv.Itoa(a.uses[id])
		a.uses[id]++
	}
	a.uses[free] = 1
	return free
}

// addHeading lets links find id by the heading's text, which is given as it is
// written and as it is shown.
func (a *anchors) addHeading(id, written, shown string) {
	a.titles[id] = shown
	name := gitHubName(written)
	a.repeats[name]++
	if n := a.repeats[name]; n > 1 {
		name += "-" + strconv.Itoa(n-1)
	}
	a.byName[name] = cmp.Or(a.byName[name], id)
	for _, text := range []string{id, name, written, shown} {
		a.bySlug[slug(text)] = cmp.Or(a.bySlug[slug(text)], id)
	}
	unnumbered := slug(strings.TrimLeftFunc(shown, func(r rune) bool { return !unicode.IsLetter(r) }))
	a.byWords[unnumbered] = cmp.Or(a.byWords[unnumbered], id)
}

// find returns the id that a link to #target means, or "".
func (a *anchors) find(target string) string {
	switch {
	case a.uses[target] > 0:
		return target
	case a.byName[target] != "" || slug(target) == "":
		return a.byName[target]
	}
	return cmp.Or(a.bySlug[slug(target)], a.byWords[slug(target)])
}

// gitHubName returns the anchor that GitHub gives a heading.
func gitHubName(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// slug keeps what the anchors of Jupyter, GitHub and pandoc have in common.
func slug(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(s))
}
