package page

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

const optionNotObeyed message.Format = "the option %s is not obeyed, so the page may show what it was meant to hide"

// options are Quarto's settings for a cell of code, from its #| lines or, for all
// cells, from the front matter.
type options struct {
	tagByOption map[string]string // what each option comes to; "" for nothing
	tags        []string
	label       string
	altTexts    []string // for each picture in turn
	captions    captions
}

// captions are those of a cell's outputs, in Markdown.
type captions struct {
	pictures []string // for each picture in turn
	figure   []string // for all the pictures together
	tables   []string
}

func captionsOf(m mapping) captions {
	subcaptions := func(key string) []string { // "true" asks Quarto for letters alone
		return slices.DeleteFunc(m.texts(key), func(text string) bool { return text == "true" || text == "false" })
	}
	c := captions{subcaptions("fig-subcap"), m.texts("fig-cap"), append(subcaptions("tbl-subcap"), m.texts("tbl-cap")...)}
	if len(c.pictures) == 0 && len(c.figure) > 1 {
		c.pictures, c.figure = c.figure, nil
	}
	return c
}

// optionTags has the options that can hide something. For each value that we obey,
// it gives the tag of the same effect.
var optionTags = map[string]map[string]string{
	"echo":      {"true": "", "fenced": "", "false": "remove-input"},
	"output":    {"true": "", "asis": "", "false": "remove-output"},
	"include":   {"true": "", "false": "remove-cell"},
	"warning":   {"true": "", "false": "remove-stderr"},
	"message":   {"true": "", "false": "remove-stderr"},
	"code-fold": {"false": "", "none": "", "show": "", "true": "hide-input", "hide": "hide-input"},
	"results":   {"markup": "", "asis": "", "hold": "", "hide": "remove-stdout", "false": "remove-stdout"},
	"eval":      {"true": ""},
	"fig-show":  {"asis": "", "hold": ""},
	"fig-keep":  {"high": "", "all": ""},
}

// A mapping is a YAML mapping whose values are not decoded, so aliases cost nothing.
type mapping map[string]*yaml.Node

func parseMapping(source string) (m mapping, ok bool) {
	const limit = 64 << 10
	var document yaml.Node
	if len(source) > limit || yaml.Unmarshal([]byte(source), &document) != nil || len(document.Content) == 0 {
		return nil, false
	}
	m = mappingOf(document.Content[0])
	return m, m != nil
}

func mappingOf(n *yaml.Node) mapping {
	if n == nil || n.Kind != yaml.MappingNode {
		return nil
	}
	m := mapping{}
	for pair := range slices.Chunk(n.Content, 2) {
		m[strings.ReplaceAll(pair[0].Value, ".", "-")] = cmp.Or(pair[1].Alias, pair[1]) // knitr writes fig.alt
	}
	return m
}

// texts returns the value of a key, which is one text or a list. An item that is a
// mapping, as an author may be, stands for its name.
func (m mapping) texts(key string) (texts []string) {
	items := []*yaml.Node{m[key]}
	if m[key] != nil && m[key].Kind == yaml.SequenceNode {
		items = m[key].Content
	}
	for _, item := range items {
		if item = cmp.Or(mappingOf(item)["name"], item); item != nil && item.Kind == yaml.ScalarNode && item.Value != "" {
			texts = append(texts, strings.TrimSpace(item.Value))
		}
	}
	return texts
}

func (m mapping) text(key string) string { return strings.Join(m.texts(key), ", ") }

// withHiding returns o with those options of m that hide something. It warns of
// any that cannot be obeyed.
func (r *renderer) withHiding(o options, m mapping) options {
	tags := map[string]string{}
	maps.Copy(tags, o.tagByOption)
	for _, key := range slices.Sorted(maps.Keys(m)) {
		value := strings.ToLower(m.text(key))
		value = cmp.Or(map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}[value], value)
		if tag, ok := optionTags[key][value]; ok {
			tags[key] = tag
		} else if optionTags[key] != nil || value != "false" && (strings.HasPrefix(key, "hide") || strings.HasPrefix(key, "remove")) {
			r.warn(optionNotObeyed, excerpt(strings.TrimSuffix(key+": "+value, ": "), 60))
		}
	}
	o.tagByOption = tags
	return o
}

// optionLine matches "#| key: value" and its like. gofmt puts a space before the bar.
var optionLine = lazy.Regexp(`^(?:#|//) ?\| ?(.*)`)

// firstOption tells an option from a comment that draws a table.
var firstOption = lazy.Regexp(`^[a-z][\w.-]*(:.*)?$`)

// readOptions returns a cell of code with tags in place of the options that begin it.
func (r *renderer) readOptions(c notebook.Cell, defaults options) (notebook.Cell, options) {
	if c.Type != notebook.Code {
		return c, options{}
	}
	o := defaults
	if lines, code := cutOptions(c.Source); lines != "" {
		if m, ok := parseMapping(lines); ok {
			c.Source = code
			o = r.withHiding(o, m)
			o.tags, o.label = m.texts("tags"), m.text("label")
			o.altTexts, o.captions = m.texts("fig-alt"), captionsOf(m)
		} else {
			r.warn("the cell's options are not valid YAML, so none of them is obeyed")
		}
	}
	tags := slices.DeleteFunc(slices.Sorted(maps.Values(o.tagByOption)), func(tag string) bool { return tag == "" })
	return c.WithTags(append(tags, o.tags...)...), o
}

// cutOptions splits a cell into its options, as YAML, and the rest. Blank lines and
// the kernel's commands, such as %%, may come before the options.
func cutOptions(source string) (yamlText, code string) {
	var lines []string
	start, end := 0, 0
	for line := range strings.Lines(source) {
		text := strings.TrimSpace(line)
		if len(lines) == 0 && (text == "" || text[0] == '%') {
			start, end = start+len(line), end+len(line)
			continue
		}
		match := optionLine().FindStringSubmatch(text)
		if match == nil || len(lines) == 0 && !firstOption().MatchString(match[1]) {
			break
		}
		if option := match[1]; firstOption().MatchString(option) && !strings.Contains(option, ":") {
			match[1] += ":" // nbdev's options are bare words
		}
		lines, end = append(lines, match[1]), end+len(line)
	}
	return strings.Join(lines, "\n"), source[:start] + source[end:]
}
