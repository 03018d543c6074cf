package markdown

import (
	"strings"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// Attributes are pandoc's {#id .class key="value"}.
type Attributes struct {
	ID      string
	Classes []string
	Values  map[string]string
}

var attribute = lazy.Regexp(`^\s*(?:#([^\s{}]+)|\.([\pL][^\s{}]*)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s{}]*)))`)

// CutAttributes reads the attributes that begin s, if it begins with any.
func CutAttributes(s string) (a Attributes, rest string, ok bool) {
	rest, ok = strings.CutPrefix(s, "{")
	a.Values = map[string]string{}
	for ok {
		match := attribute().FindStringSubmatch(rest)
		if match == nil {
			break
		}
		switch rest = rest[len(match[0]):]; {
		case match[1] != "":
			a.ID = match[1]
		case match[2] != "":
			a.Classes = append(a.Classes, match[2])
		default:
			a.Values[match[3]] = match[4] + match[5] + match[6]
		}
		if after, closed := strings.CutPrefix(strings.TrimLeft(rest, " "), "}"); closed {
			return a, after, true
		}
	}
	return Attributes{}, s, false
}
