package page

import (
	"strconv"
	"strings"
)

// styleSheet keeps the safe rules of a <style>, confined to the fragment.
func (f *fragment) styleSheet(css string) {
	if f.where == inImage {
		f.out.WriteString("<style>" + escape(f.rules(withoutComments(css), "", 0)) + "</style>")
		return
	}
	if f.scope == "" {
		f.scopes++
		f.scope = "gb-s" + strconv.Itoa(f.scopes)
	}
	f.styles.WriteString(f.rules(withoutComments(css), "."+f.scope+" ", 0))
}

func withoutComments(css string) string {
	if !strings.Contains(css, "/*") {
		return css
	}
	var b strings.Builder
	for css != "" {
		before, after, _ := strings.Cut(css, "/*")
		b.WriteString(before)
		_, css, _ = strings.Cut(after, "*/")
	}
	return b.String()
}

// cutCSS cuts s at the first of the separators that is outside strings and
// brackets. The separator is 0 if there is none.
func cutCSS(s, separators string) (before string, separator byte, after string) {
	depth, quote := 0, byte(0)
	for i := range len(s) {
		switch c := s[i]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case depth == 0 && strings.IndexByte(separators, c) >= 0:
			return s[:i], c, s[i+1:]
		case c == '"' || c == '\'':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return s, 0, ""
}

// selfContained reports whether s, on one line, can be put into a style sheet
// without changing how the rest is read.
func selfContained(s string) bool {
	if strings.ContainsAny(s, "\\{}<@\x00") || strings.Contains(s, "/*") {
		return false
	}
	var closers []byte
	for i := range len(s) {
		c, n := s[i], len(closers)
		switch {
		case n > 0 && c == closers[n-1]:
			closers = closers[:n-1]
		case n > 0 && (closers[n-1] == '"' || closers[n-1] == '\''):
		case c == '"' || c == '\'':
			closers = append(closers, c)
		case c == '(':
			closers = append(closers, ')')
		case c == '[':
			closers = append(closers, ']')
		case c == ')' || c == ']':
			return false
		}
	}
	return len(closers) == 0
}

// rules returns the safe rules of css, with prefix before each selector.
func (f *fragment) rules(css, prefix string, depth int) string {
	var b strings.Builder
	for css != "" {
		head, separator, rest := cutCSS(css, "{;")
		body := ""
		if css = rest; separator == '{' {
			body, _, css = cutCSS(rest, "}")
		}
		switch head = printable(head); {
		case strings.HasPrefix(head, "@import"):
			f.addNote(remoteRemoved, shorten(head, 200))
		case strings.HasPrefix(head, "@media ") && depth < 3 && selfContained(head[1:]):
			// Stored markup is drawn on white in either colour scheme.
			if !strings.Contains(head, "prefers-color-scheme") {
				b.WriteString(head + "{" + f.rules(body, prefix, depth+1) + "}\n")
			}
		default:
			if selectors := f.selectors(head, prefix); selectors != "" {
				b.WriteString(selectors + "{" + f.declarations(body) + "}\n")
			}
		}
	}
	return b.String()
}

func (f *fragment) selectors(list, prefix string) string {
	var kept []string
	for list != "" {
		var s string
		s, _, list = cutCSS(list, ",")
		if s = strings.TrimSpace(s); s == "" || !selfContained(s) || strings.ContainsAny(s[:1], "+~|") || strings.Contains(strings.ToLower(s), "url(") {
			continue
		}
		parts := strings.Split(s, "#")
		for i := 1; i < len(parts); i++ {
			end := strings.IndexAny(parts[i]+" ", " .:[]>+~(),\"'")
			if id := f.idFor(parts[i][:end]); selfContained(id) {
				parts[i] = id + parts[i][end:]
			}
		}
		kept = append(kept, prefix+strings.Join(parts, "#"))
	}
	return strings.Join(kept, ",")
}

// declarations returns those of a list of CSS declarations that load nothing.
func (f *fragment) declarations(css string) string {
	var b strings.Builder
	for css = withoutComments(css); css != ""; {
		var declaration string
		declaration, _, css = cutCSS(css, ";")
		name, value, _ := strings.Cut(declaration, ":")
		name = strings.TrimSpace(name)
		property := strings.ToLower(name)
		if name == "" || !isName(property) {
			continue
		}
		value, ok := f.cssValue(value)
		if !ok || value == "" || property == "position" && strings.Contains(strings.ToLower(value), "fixed") {
			continue
		}
		f.styled = true
		if f.drawing == 0 && (property == "color" || strings.HasPrefix(property, "background")) {
			f.coloured, f.visible = true, f.visible || property != "color" && f.scope == ""
		}
		b.WriteString(when(b.Len() > 0, ";") + name + ":" + value)
	}
	return b.String()
}

// cssValue returns a value with its references renamed, if all its functions are harmless.
func (f *fragment) cssValue(value string) (string, bool) {
	if value = printable(value); !selfContained(value) {
		return "", false
	}
	if !strings.Contains(value, "(") {
		return value, true
	}
	var b strings.Builder
	for {
		before, after, found := strings.Cut(value, "(")
		if b.WriteString(before); !found {
			return b.String(), selfContained(b.String())
		}
		name := strings.ToLower(before[strings.LastIndexAny(before, " ,()/*+:;\"'")+1:])
		if b.WriteByte('('); name == "" || allowed().functions[name] {
			value = after
			continue
		}
		if name != "url" {
			return "", false
		}
		address, rest, _ := strings.Cut(after, ")")
		address = strings.Trim(address, ` "'`)
		if id, ok := strings.CutPrefix(address, "#"); ok {
			address = "#" + f.idFor(id)
		} else if p, ok := decodeDataURL(address); ok && p.MIME != svgType {
			address = p.url()
		} else {
			f.addNote(remoteRemoved, imageName(address))
			return "", false
		}
		if strings.ContainsAny(address, ` "'([`) {
			return "", false
		}
		b.WriteString(address + ")")
		value = rest
	}
}
