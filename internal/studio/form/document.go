package form

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A path leads from the top of a file to a value, by keys and by positions:
// "questions.0.ask". It also names the row and the control that show the value.
type path string

func (p path) key(key string) path { return path(strings.TrimPrefix(string(p)+"."+key, ".")) }
func (p path) at(i int) path       { return p.key(strconv.Itoa(i)) }

func (p path) split() (parent path, last string) {
	i := strings.LastIndexByte(string(p), '.')
	return p[:max(i, 0)], string(p[i+1:])
}

// A document is a text that is being edited. Each edit says what the values should
// become, and takes the first of its spellings that reads back as just that. So
// no typed text can reach another key. After an edit has failed, the rest do nothing.
type document struct {
	text string
	root *pf.Node
	err  error
}

func newDocument(text string) (*document, error) {
	root, err := pf.Outline("", text)
	return &document{text: text, root: root}, err
}

// locate returns the collection that holds p, and its place there or -1.
func (d *document) locate(p path) (parent *pf.Node, i int) {
	above, last := p.split()
	parent = d.find(above)
	if i, err := strconv.Atoi(last); err == nil && parent != nil && i < len(parent.Items) {
		return parent, i
	}
	return parent, parent.Index(last)
}

// find returns the value at p, or nil.
func (d *document) find(p path) *pf.Node {
	if p == "" {
		return d.root
	}
	if parent, i := d.locate(p); i >= 0 {
		return parent.Items[i]
	}
	return nil
}

// is reports whether the value at p is of one of these kinds. A missing one is empty.
func (d *document) is(p path, kinds ...pf.NodeKind) bool {
	return slices.Contains(kinds, cmp.Or(d.find(p), &pf.Node{}).Kind)
}

// isText reports whether a field can hold the value at p.
func (d *document) isText(p path) bool { return d.is(p, pf.EmptyNode, pf.ScalarNode) }

// get returns the text at p, or "".
func (d *document) get(p path) string { return cmp.Or(d.find(p), &pf.Node{}).Text }

// children returns the paths of the values of a list or a mapping.
func (d *document) children(p path) (paths []path) {
	for i := range cmp.Or(d.find(p), &pf.Node{}).Items {
		paths = append(paths, p.at(i))
	}
	return paths
}

// items returns the paths of a list's items. A lone value stands for a list of one.
func (d *document) items(p path) []path {
	if d.is(p, pf.EmptyNode, pf.ListNode) {
		return d.children(p)
	}
	return []path{p}
}

// head returns the key of the value at p, or the value itself if it has none.
func (d *document) head(p path) *pf.Node {
	if parent, i := d.locate(p); i >= 0 && parent.Kind == pf.MappingNode {
		return parent.Keys[i]
	}
	return d.find(p)
}

// A splice puts a text in place of a span.
type splice struct {
	start, end int
	text       string
}

// try makes the first of the splices that gives the values of d.root, which the caller has changed.
func (d *document) try(at pf.Pos, splices ...splice) {
	for _, s := range splices {
		if d.err != nil || s.start > s.end {
			break
		}
		if strings.Contains(d.text, "\r\n") {
			s.text = strings.ReplaceAll(s.text, "\n", "\r\n")
		}
		text := d.text[:s.start] + s.text + d.text[s.end:]
		if root, err := pf.Outline("", text); err == nil && same(root, d.root) {
			d.text, d.root = text, root
			return
		}
	}
	d.refuse(at)
}

func (d *document) refuse(at pf.Pos) {
	d.err = cmp.Or(d.err, message.Errorf("the form cannot make this change safely; make it in the file's text, near line %d", at.Line))
}

func same(a, b *pf.Node) bool {
	return a.Text == b.Text && (a.Kind == pf.TaggedNode) == (b.Kind == pf.TaggedNode) &&
		slices.EqualFunc(a.Keys, b.Keys, same) && slices.EqualFunc(a.Items, b.Items, same)
}

func (d *document) lineStart(offset int) int {
	return strings.LastIndexAny(d.text[:offset], "\r\n") + 1
}

func (d *document) lineEnd(offset int) int {
	return offset + strings.IndexAny(d.text[offset:]+"\n", "\r\n")
}

// nextLine returns the start of the line after the one that holds offset.
func (d *document) nextLine(offset int) int {
	end := d.lineEnd(offset)
	if strings.HasPrefix(d.text[end:], "\r\n") {
		end++
	}
	return min(end+1, len(d.text))
}

// indent returns the space that opens the line of a node.
func (d *document) indent(n *pf.Node) string {
	line := d.text[d.lineStart(n.Start):n.Start]
	return line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))]
}

// comment returns the comment in the lines just above a key or an item that opens
// its line, and where those lines start.
func (d *document) comment(n *pf.Node) (text string, start int) {
	start = d.lineStart(n.Start)
	opensLine := strings.Trim(d.text[start:n.Start], " -–—−•\u00a0\ufeff") == ""
	for opensLine && start > 0 {
		end := len(strings.TrimSuffix(d.text[:start-1], "\r"))
		above := d.lineStart(end)
		line, isComment := strings.CutPrefix(d.text[above:end], d.indent(n)+"#")
		if !isComment {
			break
		}
		text, start = strings.TrimSpace(strings.TrimLeft(line, "#"))+" "+text, above
	}
	return strings.TrimSpace(text), start
}

// spellings returns the ways to write a text in one line, the plainest first.
func spellings(text string) []string {
	var escaped strings.Builder
	for _, c := range text {
		switch {
		case c == '"':
			escaped.WriteString(`\"`)
		case c == '\\' || !unicode.IsPrint(c) && c <= 0xffff:
			fmt.Fprintf(&escaped, `\u%04x`, c)
		default:
			escaped.WriteRune(c)
		}
	}
	all := []string{text, "'" + strings.ReplaceAll(text, "'", "''") + "'", `"` + escaped.String() + `"`}
	switch {
	case text == "":
		return all[1:]
	case strings.Contains(text, "\n"):
		return all[2:]
	}
	return all
}

// set gives p a text, and adds its key if that is missing.
func (d *document) set(p path, text string) {
	if n := d.ensure(p); n != nil {
		d.replace(n, d.indent(d.head(p)), strings.TrimSpace(text))
	}
}

// rename changes the key of the value at p.
func (d *document) rename(p path, key string) { d.replace(d.head(p), "", key) }

var blockHeader = lazy.Regexp(`^[|>][-+\d]*([ \t][^\r\n]*)?`)

// blockRemark reports whether a text is written on the lines after | or >, and returns what follows that sign.
func (d *document) blockRemark(n *pf.Node) (remark string, isBlock bool) {
	if header := blockHeader().FindStringSubmatch(d.text[n.Start:n.End]); header != nil {
		return header[1], true
	}
	return "", false
}

// replace gives a node a text, in the style that it had if that will do.
func (d *document) replace(n *pf.Node, indent, text string) {
	if n.Kind == pf.ScalarNode && n.Text == text {
		return
	}
	if n.Kind != pf.ScalarNode && n.Kind != pf.EmptyNode {
		d.refuse(n.At)
		return
	}
	old, space := d.text[n.Start:n.End], ""
	if old == "" && !strings.HasSuffix(d.text[:n.Start], " ") {
		space = " "
	}
	remark, isBlock := d.blockRemark(n)
	var splices []splice
	if text != "" && isBlock || strings.Contains(text, "\n") {
		block := strings.ReplaceAll("\n"+text, "\n", "\n"+indent+"  ")
		splices = append(splices, splice{n.Start, n.End, space + "|" + remark + block})
	}
	all := spellings(text)
	if n.Text != "" && n.Text[0] != '?' { // or else its quotes were ours
		all = all[max(0, slices.IndexFunc(all, func(s string) bool { return strings.HasPrefix(old, s[:1]) })):]
	}
	for _, s := range all {
		splices = append(splices, splice{n.Start, n.End, space + s + remark})
	}
	n.Text = text
	d.try(n.At, splices...)
}

// keyOrder is where a new key goes: after the last key that stands before it here.
var keyOrder = []string{
	pf.GapKey, "title", "piles", "params", "variants", "moves", "no_repeat", "end", "last_move_wins", "count_forfeit",
	"start", "vary", "questions",
}

// ensure returns the value at p. If it is missing, it adds an empty one. It returns nil after a failure.
func (d *document) ensure(p path) *pf.Node {
	if parent, i := d.locate(p); i < 0 && p != "" && d.err == nil {
		above, key := p.split()
		for _, earlier := range keyOrder[:max(0, slices.Index(keyOrder, key))] {
			i = max(i, parent.Index(earlier))
		}
		d.insert(above, i+1, key, "")
	}
	if d.err != nil {
		return nil
	}
	return d.find(p)
}

// insert puts a value at place i of a mapping, or of a list if key is "". Both
// are the form's own words, which need quotes only for their commas.
func (d *document) insert(p path, i int, key, text string) {
	n := d.ensure(p)
	if n == nil {
		return
	}
	prefix, hyphen, brackets := "", "- ", "[]"
	if key != "" {
		prefix, hyphen, brackets = key+": ", "", "{}"
	}
	values := spellings(text)
	if text == "" {
		values = []string{""}
	}
	var splices []splice
	for _, value := range values {
		item := prefix + value
		line := strings.TrimSpace(hyphen + item)
		switch {
		case n.Kind == pf.EmptyNode:
			end := d.lineEnd(n.End)
			block := splice{end, end, "\n" + d.indent(d.head(p)) + "  " + line}
			flow := splice{n.Start, n.End, " " + brackets[:1] + item + brackets[1:]}
			if p != "params" {
				splices = append(splices, block)
			}
			splices = append(splices, flow)
		case n.Kind == pf.ScalarNode:
			for _, lone := range spellings(n.Text) {
				splices = append(splices, splice{n.Start, n.End, "[" + lone + ", " + item + "]"})
			}
		case len(n.Items) == 0:
			splices = append(splices, splice{n.Start + 1, n.Start + 1, item})
		default:
			splices = append(splices, d.beside(p, i, item, line))
		}
	}
	if n.Kind == pf.ScalarNode {
		n.Items, n.Text = []*pf.Node{{Text: n.Text}}, ""
	}
	if n.Items = slices.Insert(n.Items, i, &pf.Node{Text: text}); key != "" {
		n.Keys = slices.Insert(n.Keys, min(i, len(n.Keys)), &pf.Node{Text: key})
	}
	d.try(n.At, splices...)
}

// beside returns the splice that puts an item between brackets, or else a line,
// at place i of a collection that has others.
func (d *document) beside(p path, i int, item, line string) splice {
	n, first := d.find(p), d.head(p.at(0))
	switch {
	case n.Flow && i == 0:
		return splice{first.Start, first.Start, item + ", "}
	case n.Flow:
		return splice{n.Items[i-1].End, n.Items[i-1].End, ", " + item}
	case i == 0:
		_, start := d.comment(first)
		return splice{start, start, d.indent(first) + line + "\n"}
	}
	end := d.lineEnd(n.Items[i-1].End)
	return splice{end, end, "\n" + d.indent(first) + line}
}

var (
	commaAhead  = lazy.Regexp(`^\s*, *`)
	commaBehind = lazy.Regexp(`, *$`)
)

// remove takes out the value at p, if there is one, and leaves its comments.
func (d *document) remove(p path) { d.cut(p, false) }

// cut takes out the value at p. Its comments go with it, or else stay, apart from the next key.
func (d *document) cut(p path, withComments bool) {
	parent, i := d.locate(p)
	if i < 0 || d.err != nil {
		return
	}
	head, end := d.head(p), parent.Items[i].End
	note, noteStart := d.comment(head)
	s := splice{start: d.lineStart(head.Start), end: d.nextLine(end)}
	remark, _ := d.blockRemark(parent.Items[i])
	switch remark = strings.TrimSpace(remark + d.text[end:d.lineEnd(end)]); {
	case parent.Flow:
		if s = (splice{start: head.Start, end: end + len(commaAhead().FindString(d.text[end:]))}); s.end == end {
			s.start -= len(commaBehind().FindString(d.text[:s.start]))
		}
		if strings.HasPrefix(d.text[s.end:], "#") {
			s.text = " "
		}
	case withComments:
		s.start = noteStart
	case remark != "":
		s.text = d.indent(head) + remark + "\n\n"
	case note != "":
		s.text = "\n"
	}
	if parent.Items = slices.Delete(parent.Items, i, i+1); parent.Kind == pf.MappingNode {
		parent.Keys = slices.Delete(parent.Keys, i, i+1)
	}
	d.try(head.At, s)
}

// removeIfEmpty takes out a list or a mapping that has nothing left.
func (d *document) removeIfEmpty(p path) {
	if len(d.children(p)) == 0 && d.get(p) == "" {
		d.remove(p)
	}
}
