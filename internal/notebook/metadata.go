package notebook

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Metadata holds a JSON object's members unparsed, so that those we do not
// know are written back as they came.
type Metadata map[string]json.RawMessage

// WithTags returns c with tags added to those that it has.
func (c Cell) WithTags(tags ...string) Cell {
	if len(tags) > 0 {
		c.Metadata = c.Metadata.With(append(c.Tags(), tags...), "tags")
	}
	return c
}

// Tags returns the cell's tags as they are spelled.
func (c Cell) Tags() []string {
	var tags []string
	c.Metadata.Get(&tags, "tags")
	return tags
}

// HasTag reports whether the cell has the tag, taking - and _ as the same.
func (c Cell) HasTag(tag string) bool {
	tag = strings.ReplaceAll(tag, "_", "-")
	return slices.ContainsFunc(c.Tags(), func(t string) bool { return strings.ReplaceAll(t, "_", "-") == tag })
}

// KernelName returns the name of the notebook's kernel, or "" if it has none.
func (nb *Notebook) KernelName() string { return nb.Metadata.Text("kernelspec", "name") }

// Language returns the programming language of the code cells in lower case,
// or "" if the notebook does not tell.
func (nb *Notebook) Language() string {
	name := cmp.Or(nb.Metadata.Text("language_info", "name"), nb.Metadata.Text("kernelspec", "language"))
	switch kernel := nb.KernelName(); {
	case name != "":
		return strings.ToLower(name)
	case kernel == "gamebook" || kernel == "gonb":
		return "go"
	case strings.HasPrefix(kernel, "python"):
		return "python"
	}
	return ""
}

// Get follows path through nested objects, and decodes the member that it finds
// into the pointer v. It reports whether the member is there and has v's type.
func (m Metadata) Get(v any, path ...string) bool {
	raw, ok := m[path[0]]
	if !ok || string(raw) == "null" {
		return false
	}
	if len(path) == 1 {
		return json.Unmarshal(raw, v) == nil
	}
	var inner Metadata
	return json.Unmarshal(raw, &inner) == nil && inner.Get(v, path[1:]...)
}

// Text returns the string that path leads to, or "".
func (m Metadata) Text(path ...string) string {
	var s string
	m.Get(&s, path...)
	return s
}

// With returns a copy of m in which path leads to v, and other members stay.
// It panics if v has no JSON form.
func (m Metadata) With(v any, path ...string) Metadata {
	if len(path) > 1 {
		var inner Metadata
		m.Get(&inner, path[0])
		v = inner.With(v, path[1:]...)
	}
	raw, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	out := m.clone()
	out[path[0]] = raw
	return out
}

// clone returns a copy that is never nil.
func (m Metadata) clone() Metadata {
	out := Metadata{}
	maps.Copy(out, m)
	return out
}
