package markdown

// Quarto and MyST put blocks of Markdown between fences: "::: {.callout-tip}",
// "```{note}". Those fences become <div> tags before anything else reads the
// source, so what stands between them is Markdown like any other.

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

var patterns = sync.OnceValue(func() (p struct{ directive, option, target *regexp.Regexp }) {
	p.directive = regexp.MustCompile(`^\{([a-z][\w:-]*)\}\s*(.*)$`)
	p.option = regexp.MustCompile(`^:([a-z][\w-]*):(?:\s+(.*))?$`)
	p.target = regexp.MustCompile(`^\(([\pL\d_:.-]+)\)=$`)
	return p
})

// Blocks names the fenced blocks that do not come out as they were meant.
type Blocks struct {
	Unobeyed []string // Quarto's classes that should have hidden their content
	Unknown  []string // MyST's directives that are shown as code
}

// A fence is one that is open.
type fence struct {
	mark     string // such as ::: or ```
	verbatim bool   // it holds no Markdown
	end      string // what stands for the line that closes it; "" keeps that line
	prefix   string // of its lines: indents, and the signs of quotations
}

// A fenceExpander rewrites a source line by line.
type fenceExpander struct {
	lines  []string // those not yet read
	out    strings.Builder
	open   []fence
	inList bool // so an indent need not mean code
	Blocks
}

// expandFences returns source with HTML for its fenced blocks.
func expandFences(source string) (string, Blocks) {
	if !slices.ContainsFunc([]string{":::", "``{", "~~{", "`` {", ")="}, func(s string) bool { return strings.Contains(source, s) }) {
		return source, Blocks{}
	}
	e := &fenceExpander{lines: strings.Split(source, "\n")}
	for len(e.lines) > 0 {
		line := e.lines[0]
		e.lines = e.lines[1:]
		if !e.rewrite(line) {
			e.out.WriteString(line + "\n")
		}
	}
	for len(e.open) > 0 {
		e.close()
	}
	return e.out.String(), e.Blocks
}

// rewrite reports whether it has written something in place of the line.
func (e *fenceExpander) rewrite(line string) bool {
	prefix := blockPrefix(line)
	text := strings.TrimSpace(line[len(prefix):])
	info := text
	if text != "" && strings.ContainsAny(text[:1], ":`~") {
		info = strings.TrimLeft(text, text[:1])
	}
	mark := text[:len(text)-len(info)]
	info = strings.TrimSpace(strings.TrimRight(info, ":"))

	if len(e.open) > 0 {
		// Pandoc lets any run of colons close a block.
		last := e.open[len(e.open)-1]
		closes := strings.HasPrefix(mark, last.mark) || !last.verbatim && last.mark[0] == ':' && strings.HasPrefix(mark, ":::")
		if closes && info == "" && len(prefix) < len(last.prefix)+4 && strings.Count(prefix, ">") == strings.Count(last.prefix, ">") {
			return e.close()
		}
		if last.verbatim {
			return false
		}
	}
	e.inList = listDepth(prefix) > 0 || e.inList && (text == "" || prefix != "")
	if !e.inList && (strings.HasSuffix(prefix, "    ") || strings.HasSuffix(prefix, "\t")) {
		return false
	}
	if target := patterns().target.FindStringSubmatch(text); target != nil && e.mayBeLabel(target[1]) {
		e.write(prefix, `<div id="`+target[1]+`"></div>`, "")
		return true
	}
	if len(mark) < 3 || mark[0] == '`' && strings.Contains(info, "`") && !strings.HasPrefix(info, "{") {
		return false
	}
	return e.begin(fence{mark: mark, prefix: continuation(prefix)}, prefix, info)
}

// mayBeLabel tells MyST's "(name)=" from a line of arithmetic, such as the second of "g", "(n)=", "5".
func (e *fenceExpander) mayBeLabel(name string) bool {
	beginsBlock := e.out.Len() == 0 || strings.HasSuffix(e.out.String(), "\n\n")
	beforeHeading := len(e.lines) > 0 && strings.HasPrefix(strings.TrimLeft(e.lines[0], " \t>"), "#")
	return beforeHeading || beginsBlock && strings.ContainsFunc(name, unicode.IsLetter)
}

// begin opens a fence whose first line has the given prefix, and info after its mark.
func (e *fenceExpander) begin(f fence, prefix, info string) bool {
	var lines []string
	if match := patterns().directive.FindStringSubmatch(info); match != nil {
		lines = e.directive(&f, match[1], match[2])
	} else if f.mark[0] != ':' {
		f.verbatim = true
	} else if a, rest, ok := CutAttributes(info); ok && rest == "" {
		lines = e.quartoDiv(&f, a)
	} else if a, rest, ok := CutAttributes("{." + info + "}"); ok && rest == "" {
		lines = e.quartoDiv(&f, a)
	} else if kind, title, _ := strings.Cut(info, " "); slices.Contains(admonitions, kind) {
		lines = callout(&f, kind, title, "", "")
	} else {
		return false
	}
	e.open = append(e.open, f)
	e.write(prefix, lines...)
	return len(lines) > 0
}

func (e *fenceExpander) close() bool {
	f := e.open[len(e.open)-1]
	e.open = e.open[:len(e.open)-1]
	if f.end != "" {
		e.write(f.prefix, strings.Split(f.end, "\n")...)
	}
	return f.end != ""
}

// write writes lines within the lists and quotations that prefix stands for.
func (e *fenceExpander) write(prefix string, lines ...string) {
	for _, line := range lines {
		e.out.WriteString(prefix + line + "\n")
		prefix = continuation(prefix)
	}
}

// continuation returns a line's prefix as the next line has it: with no bullets.
func continuation(prefix string) string {
	return strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, prefix)
}
