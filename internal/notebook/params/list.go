package params

import (
	"go/types"
	"reflect"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// list spells a slice, or an array of the given length.
func (c *cell) list(t, elem types.Type, length int64, value any) (string, error) {
	items, err := c.items(t, elem, value)
	if err != nil {
		return "", err
	}
	if length >= 0 && int64(len(items)) != length {
		return "", message.Errorf("want %d {#1 value|values} between commas, not %d", length, len(items))
	}
	texts := make([]string, len(items))
	for i, item := range items {
		text, err := c.literal(elem, item)
		if err != nil {
			return "", message.Errorf("item %d: %w", i+1, err)
		}
		texts[i] = c.withoutType(elem, text)
	}
	return c.typeName(t) + "{" + strings.Join(texts, ", ") + "}", nil
}

// items returns the items of a Go slice or array, or of an [Arg]. That has commas
// between them, and may be in brackets or braces: 1,2 or [1, 2] or []int{1, 2}.
func (c *cell) items(t, elem types.Type, value any) (items []any, err error) {
	if v := reflect.ValueOf(value); v.Kind() == reflect.Slice || v.Kind() == reflect.Array {
		for _, item := range v.Seq2() {
			items = append(items, item.Interface())
		}
		return items, nil
	}
	input, err := c.asArg(t, value)
	texts := splitItems(c.withoutType(t, strings.TrimSpace(input)))
	if len(texts) == 1 && isBracketed(texts[0]) {
		texts = splitItems(texts[0][1 : len(texts[0])-1])
	}
	for _, text := range texts {
		if unquoted, err := strconv.Unquote(text); err == nil && basicInfo(elem)&types.IsString != 0 {
			text = unquoted
		}
		items = append(items, Arg(text))
	}
	return items, err
}

// withoutType turns T{…} into {…}, and leaves other text as it is.
func (c *cell) withoutType(t types.Type, text string) string {
	if rest, ok := strings.CutPrefix(text, c.typeName(t)+"{"); ok {
		return "{" + rest
	}
	return text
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
