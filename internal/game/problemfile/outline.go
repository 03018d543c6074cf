package problemfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// A Node is a YAML value of a problem file, with the bytes that it was read from.
// An alias has the content of its anchor.
type Node struct {
	Kind       NodeKind
	Text       string  // of a scalar, without the space around it
	Items      []*Node // of a list, or the values of a mapping
	Keys       []*Node // of a mapping, one for each of Items
	Flow       bool    // it is written between brackets or braces
	At         Pos
	Start, End int // offsets in the text; an anchor stands before them

	places []Pos // of the characters of Text
}

// A NodeKind is the kind of a [Node].
type NodeKind int

// The kinds of node.
const (
	EmptyNode NodeKind = iota // nothing follows the colon or the hyphen
	ScalarNode
	ListNode
	MappingNode
	TaggedNode // YAML has taken its first word for a tag
)

// Index returns the place in n.Items of the first value with this key, or -1. n may be nil.
func (n *Node) Index(key string) int {
	if n == nil {
		return -1
	}
	return slices.IndexFunc(n.Keys, func(k *Node) bool { return k.Text == key })
}

// PosAt returns the place of the character at this offset in n.Text.
func (n *Node) PosAt(offset int) Pos {
	if i := utf8.RuneCountInString(n.Text[:offset]); i < len(n.places) {
		return n.places[i]
	}
	return n.At
}

// Outline takes a file apart into keys as [Parse] does, but checks none of them.
// It returns a mapping. The error is of type [Errors].
func Outline(name, text string) (*Node, error) {
	f := &File{Name: name}
	if len(text) > MaxFileSize {
		return nil, Errors{f.Errorf(Pos{}, fileTooLarge, MaxFileSize>>10)}
	}
	f.lines, f.indent = splitLines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	o := outliner{reader: &reader{file: f, lines: tidy(f.lines), budget: MaxFileSize + len(text)}}
	root := o.loadYAML()
	if root != nil && root.Kind != yaml.MappingNode {
		o.errorf(posOf(root), expectedKeys)
	}
	if len(o.errs) > 0 {
		return nil, ordered(o.errs)
	}
	o.index(text)
	n := o.node(root, 0)
	if o.budget < 0 {
		return nil, Errors{f.Errorf(Pos{}, aliasesTooLarge, MaxFileSize>>10)}
	}
	return n, nil
}

// An outliner finds where YAML's nodes end, which YAML does not say.
type outliner struct {
	*reader
	chars      []rune // the lines as YAML sees them, each with its "\n"
	offsets    []int  // of each of chars in the text
	lineStarts []int  // in chars
}

// index finds each character in the text, which also has those that tidying dropped.
func (o *outliner) index(text string) {
	start := 0
	for _, line := range o.lines {
		end := len(text)
		if i := strings.IndexAny(text[start:], "\r\n"); i >= 0 {
			end = start + i
		}
		var kept []int
		for i, c := range text[start:end] {
			if unicode.IsLetter(c) || ' ' <= c && c < utf8.RuneSelf || invisible.Replace(string(c)) != "" {
				kept = append(kept, start+i)
			}
		}
		o.lineStarts = append(o.lineStarts, len(o.chars))
		o.chars = append(append(o.chars, line...), '\n')
		o.offsets = append(append(o.offsets, kept[max(0, len(kept)-len(line)):]...), end)
		if start = min(end+1, len(text)); strings.HasPrefix(text[end:], "\r\n") {
			start++
		}
	}
}

// offset returns where in the text a character is, or the last line end.
func (o *outliner) offset(i int) int { return o.offsets[min(i, len(o.offsets)-1)] }

// skip returns the index of the first character from i on that is not passed over.
func (o *outliner) skip(i int, pass func(rune) bool) int {
	for i < len(o.chars) && pass(o.chars[i]) {
		i++
	}
	return i
}

// skipGap passes over spaces, comments and the given signs.
func (o *outliner) skipGap(i int, signs string) int {
	for {
		i = o.skip(i, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(signs, c) })
		if i == len(o.chars) || o.chars[i] != '#' {
			return i
		}
		i = o.skip(i, func(c rune) bool { return c != '\n' })
	}
}

func (o *outliner) node(y *yaml.Node, depth int) *Node {
	n := &Node{At: posOf(y), Flow: y.Style&yaml.FlowStyle != 0}
	if o.budget -= 1 + len(y.Value); o.budget < 0 || depth > MaxNesting {
		o.budget = -1
		return n
	}
	start := len(o.chars) - 1
	if y.Line >= 1 && y.Line <= len(o.lines) {
		start = min(start, o.lineStarts[y.Line-1]+y.Column-1)
	}
	if y.Anchor != "" && o.chars[start] == '&' {
		if start += 1 + utf8.RuneCountInString(y.Anchor); !isEmpty(y) {
			start = o.skipGap(start, "")
		}
	}
	n.Start = o.offset(start)
	switch {
	case y.Kind == yaml.AliasNode:
		n = o.node(y.Alias, depth+1)
		n.At, n.places, n.Start, n.End = posOf(y), nil, o.offset(start), o.offset(start+1+utf8.RuneCountInString(y.Value))
	case y.Kind != yaml.ScalarNode:
		o.collection(n, y, depth)
	case y.Style&yaml.TaggedStyle != 0 || start < len(o.chars) && o.chars[start] == '!':
		n.Kind, n.Text = TaggedNode, y.Tag+y.Value
		n.End = o.offset(o.skip(start, func(c rune) bool { return c != '\n' }))
	case isEmpty(y):
		n.End = n.Start
	default:
		s := o.locate(y).withBackslashes(y.Style&yaml.DoubleQuotedStyle != 0)
		n.Kind, n.Text, n.End = ScalarNode, s.String(), o.offset(o.scalarEnd(y, start))
		n.places = s.places[max(0, slices.IndexFunc(s.text, func(c rune) bool { return !unicode.IsSpace(c) })):]
	}
	return n
}

func (o *outliner) collection(n *Node, y *yaml.Node, depth int) {
	n.Kind, n.End = ListNode, n.Start+1
	if y.Kind == yaml.MappingNode {
		n.Kind = MappingNode
	}
	for i, child := range y.Content {
		c := o.node(child, depth+1)
		if n.End = max(n.End, c.End); n.Kind == MappingNode && i%2 == 0 {
			n.Keys = append(n.Keys, c)
		} else {
			n.Items = append(n.Items, c)
		}
	}
	if first, _ := slices.BinarySearch(o.offsets, n.Start); n.Flow && strings.ContainsRune("[{", o.chars[min(first, len(o.chars)-1)]) {
		last, _ := slices.BinarySearch(o.offsets, n.End)
		n.End = o.offset(o.skipGap(last, ",:") + 1)
	}
}

// scalarEnd returns the index after the last character of a scalar that begins at i.
func (o *outliner) scalarEnd(y *yaml.Node, i int) int {
	switch {
	case y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		for quote, j := o.chars[min(i, len(o.chars)-1)], i+1; j+1 < len(o.chars); j++ {
			if c := o.chars[j]; quote == '"' && c == '\\' || quote == '\'' && c == quote && o.chars[j+1] == quote {
				j++
			} else if c == quote {
				return j + 1
			}
		}
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		i = o.skip(i, func(c rune) bool { return c != '\n' })
	}
	for _, c := range y.Value {
		if !unicode.IsSpace(c) {
			i = o.skip(i, unicode.IsSpace) + 1
		}
	}
	return i
}
