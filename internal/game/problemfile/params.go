package problemfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
)

func (r *reader) readParams(n *yaml.Node) {
	for _, e := range r.mapping(n, "expected names with values, as in {N: 77}") {
		if !r.declare(Name{e.at, e.key, ParamName, len(r.file.Params)}) {
			continue
		}
		r.file.Params = append(r.file.Params, Param{Name: e.key})
		text, ok := r.scalar(e.value, message.New("a number{@expected}"))
		if !ok {
			continue
		}
		param := &r.file.Params[len(r.file.Params)-1]
		param.from, param.to = text.places[0], text.end()
		// File.YAML replaces the value where it stands.
		if e.value.Anchor != "" || param.from.Line != param.to.Line || !slices.Equal(r.textAt(param.from, param.to.Column-param.from.Column), text.text) {
			r.errorf(e.at, "write the value of %s as a plain number", e.key)
			continue
		}
		r.parseScalar(text, scope{where: message.Verbatim("params")}, func(p *parser) {
			if strings.HasPrefix(string(text.text), "?") { // as the studio's form marks a slip
				p.fail(param.from, "write a whole number here")
			}
			if i := slices.IndexFunc(p.tokens, token.isWord); i >= 0 {
				p.fail(p.tokens[i].at, "the value of a param is a number, without names")
			}
			var err error
			if param.Value, err = r.file.Const(p.expr()); err != nil {
				p.fail(param.from, "%w", err)
			}
		})
	}
}

func (r *reader) readVariants(n *yaml.Node) {
	items, _ := r.items(n)
	for _, item := range items {
		r.parse(item, scope{where: message.Verbatim("variants")}, func(p *parser) {
			r.file.Variants = append(r.file.Variants, list(p, p.anyRange)...)
		})
	}
	for i, v := range r.file.Variants {
		named := func(other Range) bool { return other.Name == v.Name }
		notYetDrawn := func(n *Name) bool {
			return slices.ContainsFunc(r.file.Variants[i:], func(later Range) bool { return later.Name == n.Name })
		}
		switch {
		case r.hasTooManyErrors():
			return
		case r.names[v.Name].Kind != ParamName && !r.refusedNames[v.Name]:
			r.errorf(v.At, "%s is not one of params%v", v.Name, r.file.paramHint(v.Name))
		case slices.ContainsFunc(r.file.Variants[:i], named):
			r.errorf(v.At, "%s has two ranges", v.Name)
		case v.High == nil:
			r.errorf(v.At, "the range of %s needs an upper bound", v.Name)
		case Uses(notYetDrawn, v.Low, v.High):
			r.errorf(v.At, "the range of %s can use only the params drawn before it", v.Name)
		}
	}
}

// ParamNames returns the names of the params, in the order of the file.
func (f *File) ParamNames() []string {
	var names []string
	for _, p := range f.Params {
		names = append(names, p.Name)
	}
	return names
}

func (f *File) paramHint(name string) message.Message {
	names := f.ParamNames()
	if len(names) == 0 {
		return hint("the file has none, so add a line such as \"params: {%s: 77}\"", name)
	}
	return hint("they are: %s%v{@params}", strings.Join(names, ", "), Suggest(name, names))
}

// With returns a copy of f in which the named params have these values.
func (f *File) With(values map[string]int) (*File, error) {
	changed := *f
	changed.Params = slices.Clone(f.Params)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i := slices.IndexFunc(f.Params, func(p Param) bool { return p.Name == name })
		if i < 0 {
			return nil, f.Errorf(Pos{}, "%s is not one of params%v", name, f.paramHint(name))
		}
		changed.Params[i].Value = values[name]
	}
	return &changed, nil
}

// YAML returns the file as it was typed, comments and all, with the present
// values of its params.
func (f *File) YAML() string {
	lines := slices.Clone(f.lines)
	for _, p := range slices.Backward(f.Params) {
		line := []rune(lines[p.from.Line-1])
		lines[p.from.Line-1] = string(line[:p.from.Column-1]) + strconv.Itoa(p.Value) + string(line[p.to.Column-1:])
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n") + "\n"
}
