package markdown

// What each kind of fenced block becomes.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// How a callout is marked in the HTML, for the caller to finish.
const (
	CalloutKind       = "data-callout"     // an attribute of its <div>, such as "tip"
	CalloutFold       = "data-fold"        // another: "", "open" or "closed"
	CalloutTitleClass = "gb-callout-title" // of the first <div> in it, if it has a title
)

var (
	admonitions = strings.Fields("note seealso tip hint important warning attention caution danger error dropdown admonition toggle")
	// hidingClasses keep a block out of some or all of Quarto's formats.
	hidingClasses = strings.Fields("hidden content-hidden content-visible notes")
	// verbatimDirectives hold code, which may have a language as its argument.
	verbatimDirectives = strings.Fields("code code-block code-cell sourcecode")
	// quartoLanguages are written in braces too, but name the language of a block of code.
	quartoLanguages = strings.Fields("python r julia go bash sql js ojs mermaid dot graphviz")
)

// theorems are Quarto's kinds of theorem and proof, by the prefix of their ids. A
// class may name the kind too.
var theorems = map[string]string{
	"thm": "theorem", "lem": "lemma", "cor": "corollary", "prp": "proposition", "cnj": "conjecture", "def": "definition",
	"exm": "example", "exr": "exercise", "alg": "algorithm", "prf": "proof", "sol": "solution", "rem": "remark",
}

const endOfDiv = "\n</div>\n"

// quartoDiv returns the lines that begin a block with these attributes.
func (e *fenceExpander) quartoDiv(f *fence, a Attributes) []string {
	kind := ""
	if prefix, _, ok := strings.Cut(a.ID, "-"); ok {
		kind = theorems[prefix]
	}
	for _, class := range a.Classes {
		switch suffix, isCallout := strings.CutPrefix(class, "callout"); {
		case isCallout:
			kind = cmp.Or(kind, strings.TrimPrefix(suffix, "-"), "note")
		case slices.Contains(admonitions, class), slices.Contains(slices.Collect(maps.Values(theorems)), class):
			kind = cmp.Or(kind, class)
		case slices.Contains(hidingClasses, class):
			e.Unobeyed = append(e.Unobeyed, "."+class)
		}
	}
	if kind != "" {
		fold := map[string]string{"true": "closed", "false": "open"}[a.Values["collapse"]]
		return callout(f, kind, cmp.Or(a.Values["title"], a.Values["name"]), fold, a.ID)
	}
	f.end = endOfDiv
	return []string{"<div" + tagAttribute("id", a.ID) + tagAttribute("class", strings.Join(a.Classes, " ")) + ">", ""}
}

// directive returns the lines that begin one of MyST's blocks. Any that we do not draw becomes code.
func (e *fenceExpander) directive(f *fence, name, argument string) []string {
	switch {
	case slices.Contains(admonitions, name):
		options := e.directiveOptions()
		classes := strings.Fields(options["class"])
		fold := ""
		if name == "dropdown" || name == "toggle" || slices.Contains(classes, "dropdown") {
			fold = "closed"
		}
		if name == "admonition" || name == "toggle" {
			classes = slices.DeleteFunc(classes, func(c string) bool { return c == "dropdown" || !slices.Contains(admonitions, c) })
			name = append(classes, "dropdown")[0]
		}
		return callout(f, name, argument, fold, cmp.Or(options["name"], options["label"]))
	case name == "image" || name == "figure":
		options := e.directiveOptions()
		f.end = endOfDiv
		return []string{`<div class="gb-figure"` + tagAttribute("id", cmp.Or(options["name"], options["label"])) + "><img" +
			tagAttribute("src", argument) + tagAttribute("alt", options["alt"]) + tagAttribute("width", options["width"]) + ">", ""}
	case name == "math":
		if label := e.directiveOptions()["label"]; label != "" {
			argument = `\label{` + label + "}" + argument
		}
		f.verbatim, f.end = true, "$$\n"
		return []string{"", "$$", argument}
	}
	code := strings.Repeat("~", 12) // longer than any fence inside
	f.verbatim, f.end = true, code
	switch {
	case slices.Contains(verbatimDirectives, name):
		return []string{code + argument}
	case slices.Contains(quartoLanguages, name) && argument == "":
		return []string{code + "{" + name + "}"}
	}
	e.Unknown = append(e.Unknown, name)
	return []string{code, "{" + name + "} " + argument}
}

// directiveOptions reads the ":key: value" lines that follow a directive's first.
func (e *fenceExpander) directiveOptions() map[string]string {
	options := map[string]string{}
	for len(e.lines) > 0 {
		match := patterns().option.FindStringSubmatch(strings.Trim(e.lines[0], " \t>"))
		if match == nil {
			break
		}
		options[match[1]], e.lines = match[2], e.lines[1:]
	}
	return options
}

// callout returns the lines that begin a callout. Its title is Markdown.
func callout(f *fence, kind, title, fold, id string) []string {
	f.end = endOfDiv
	lines := []string{"<div" + tagAttribute(CalloutKind, kind) + tagAttribute(CalloutFold, fold) + tagAttribute("id", id) + ">", ""}
	if title != "" {
		lines = append(lines, `<div class="`+CalloutTitleClass+`">`, "", title, "", "</div>", "")
	}
	return lines
}

func tagAttribute(key, value string) string {
	if value == "" {
		return ""
	}
	return " " + key + `="` + sanitize.Escape(value) + `"`
}
