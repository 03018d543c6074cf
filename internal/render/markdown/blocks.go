package markdown

// What each kind of fenced block becomes.

import (
	"cmp"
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

const endOfDiv = "\n</div>\n"

// quartoDiv returns the lines that begin a block with these attributes.
func (e *fenceExpander) quartoDiv(f *fence, a Attributes) []string {
	for _, class := range a.Classes {
		if kind, ok := strings.CutPrefix(class, "callout"); ok {
			fold := map[string]string{"true": "closed", "false": "open"}[a.Values["collapse"]]
			return callout(f, cmp.Or(strings.TrimPrefix(kind, "-"), "note"), a.Values["title"], fold, a.ID)
		}
		if slices.Contains(admonitions, class) {
			return callout(f, class, a.Values["title"], "", a.ID)
		}
		if slices.Contains(hidingClasses, class) {
			e.Unobeyed = append(e.Unobeyed, "."+class)
		}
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
		e.directiveOptions()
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
