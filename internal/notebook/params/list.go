package params

import (
	"go/types"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// list spells a slice, or an array of the given length, from items between
// commas, which may stand in brackets or braces: 1,2 or [1, 2] or []int{1, 2}.
func (c *cell) list(t, elem types.Type, length int64, input string) (string, error) {
	name := c.typeName(t)
	if strings.HasPrefix(input, name+"{") {
		input = input[len(name):]
	}
	items := splitItems(input)
	if len(items) == 1 && isBracketed(items[0]) {
		items = splitItems(items[0][1 : len(items[0])-1])
	}
	if length >= 0 && int64(len(items)) != length {
		return "", message.Errorf("want %d {#1 value|values} between commas, not %d", length, len(items))
	}
	for i, item := range items {
		if unquoted, err := strconv.Unquote(item); err == nil && basicInfo(elem)&types.IsString != 0 {
			item = unquoted
		}
		text, err := c.literal(elem, Arg(item))
		if err != nil {
			return "", message.Errorf("item %d: %w", i+1, err)
		}
		if elemName := c.typeName(elem); strings.HasPrefix(text, elemName+"{") {
			text = text[len(elemName):]
		}
		items[i] = text
	}
	return name + "{" + strings.Join(items, ", ") + "}", nil
}

func isBracketed(s string) bool {
	return len(s) >= 2 && (s[0] == '[' && s[len(s)-1] == ']' || s[0] == '{' && s[len(s)-1] == '}')
}

// splitItems splits s at the commas that are outside brackets and double
// quotes, and trims the items. As in Go, a last comma adds no item.
func splitItems(s string) []string {
	var items []string
	start, depth, quoted := 0, 0, false
	for i := 0; i < len(s); i++ {
		switch b := s[i]; {
		case quoted && b == '\\':
			i++
		case b == '"':
			quoted = !quoted
		case quoted:
			continue
		case b == '[' || b == '{':
			depth++
		case b == ']' || b == '}':
			depth--
		case b == ',' && depth <= 0:
			items = append(items, strings.TrimSpace(s[start:i]))
			start = i + 1
		}
	}
	if last := strings.TrimSpace(s[start:]); last != "" {
		items = append(items, last)
	}
	return items
}

// composite spells a struct or a map from a Go literal, whose type may be left out.
func (c *cell) composite(t types.Type, input string) (string, error) {
	name := c.typeName(t)
	text := name + strings.TrimPrefix(input, name)
	unfit := message.Errorf("want a Go literal on one line: %s{…}", name)
	if !strings.HasPrefix(text, name+"{") || !strings.HasSuffix(text, "}") || strings.ContainsAny(text, "\r\n") {
		return "", unfit
	}
	// In parentheses, a value that ends in a comment is an error. Without them it
	// would comment out the rest of the declaration's line.
	got, err := types.Eval(c.fset, c.pkg, c.file.Name.Pos(), "("+text+")")
	if err == nil {
		_, err = types.Eval(c.fset, c.pkg, c.file.Name.Pos(), text)
	}
	if err != nil || !types.Identical(got.Type, t) {
		return "", unfit
	}
	return text, nil
}
