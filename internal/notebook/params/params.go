// Package params overrides the parameters of a Go notebook: the variables and
// constants that its cell tagged "parameters" declares.
//
// A value is rewritten where it stands, so that its type, its neighbours in a
// block and the comments around it stay as they were. No Go toolchain is needed.
package params

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Values are new values for parameters, by name. Each is an [Arg], or a Go value:
// a string, a bool, a number, a time.Duration, or a slice or an array of those.
type Values map[string]any

// An Arg is a value as it is typed after -p. It is read by its parameter's type.
type Arg string

// A Set holds the parameters of one notebook, in the order of their declaration.
type Set []*param

// A param is one name in a var or const declaration.
type param struct {
	*spec
	cell  *cell
	name  *ast.Ident
	value ast.Expr   // what sets this name alone, or nil
	typ   types.Type // nil if the cells alone do not tell it
}

// Find returns the parameters of nb, which are none if no cell is tagged. It
// fails if a tagged cell is not Go.
func Find(nb *notebook.Notebook) (Set, error) {
	var set Set
	for i, c := range nb.Cells {
		// A cell that papermill left behind declares some parameters anew.
		if c.Type != notebook.Code || !c.HasTag("parameters") && !c.HasTag("injected-parameters") {
			continue
		}
		parsed, err := parseCell(nb.Cells, i)
		if err != nil {
			return nil, err
		}
		set = append(set, parsed.params()...)
	}
	return set, nil
}

// Has reports whether name is a parameter.
func (s Set) Has(name string) bool {
	return slices.ContainsFunc(s, func(p *param) bool { return p.name.Name == name })
}

// List lists the parameters with their types and values, an indented line each.
func (s Set) List() message.Message {
	if len(s) == 0 {
		return message.New(`  none: no var or const is declared in a cell tagged "parameters"`)
	}
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 1, ' ', 0)
	for _, p := range s {
		fmt.Fprintf(w, "  %s\t%s\t= %s\n", p.name, p.typeName(), brief(p.valueText()))
	}
	_ = w.Flush() // a strings.Builder does not fail
	return message.Verbatim(strings.TrimSuffix(b.String(), "\n"))
}

// Apply rewrites the notebook's cells with those of the values that name its
// parameters, and ignores the rest. It records their names for [Given]. If any
// value is unfit it changes nothing, and its error lists the parameters.
func (s Set) Apply(values Values) error {
	expressions := map[*ast.Ident]string{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(values)) {
		for _, p := range s {
			if p.name.Name != name {
				continue
			}
			text, err := p.expression(values[name])
			if err != nil {
				errs = append(errs, message.Errorf("%s: %w", describe(name, values[name]), err))
				break
			}
			expressions[p.name] = text
		}
	}
	if len(errs) > 0 {
		return message.Errorf("%w\nThe parameters are:\n%v", errors.Join(errs...), s.List())
	}
	for _, p := range s {
		c := p.cell.original
		c.Source = p.cell.rewrite(expressions)
		if _, ok := expressions[p.name]; ok && !slices.Contains(givenNames(*c), p.name.Name) {
			c.Metadata = c.Metadata.With(append(givenNames(*c), p.name.Name), givenPath...)
		}
	}
	return nil
}

// describe spells an assignment as the user made it.
func describe(name string, value any) string {
	if arg, ok := value.(Arg); ok {
		return "-p " + name + "=" + brief(string(arg))
	}
	return name + " = " + brief(fmt.Sprintf("%#v", value))
}

func (c *cell) params() []*param {
	var all []*param
	for _, s := range c.specs {
		for i, name := range s.Names {
			if name.Name == "_" {
				continue
			}
			p := &param{spec: s, cell: c, name: name}
			if len(s.values) == len(s.Names) {
				p.value = s.values[i]
			}
			p.typ = p.findType()
			all = append(all, p)
		}
	}
	return all
}

// findType returns the type that a new value must have. For an interface, that
// is the type of the value that it holds.
func (p *param) findType() types.Type {
	obj := p.cell.info.Defs[p.name]
	if obj == nil || !isKnown(obj.Type()) {
		return nil
	}
	if !types.IsInterface(obj.Type()) {
		return obj.Type()
	}
	if t := p.cell.info.TypeOf(p.value); isKnown(t) {
		return types.Default(t)
	}
	return nil
}

func isKnown(t types.Type) bool {
	return t != nil && !strings.Contains(t.Underlying().String(), "invalid type")
}

func (p *param) valueText() string {
	switch {
	case p.value != nil:
		return p.cell.text(p.value)
	case len(p.values) > 0:
		return p.cell.text(p.values[0])
	}
	return p.cell.zero(p.declaredType)
}

func (p *param) typeName() string {
	switch {
	case p.declaredType != nil:
		return brief(p.cell.text(p.declaredType))
	case p.typ != nil:
		return p.cell.typeName(types.Default(p.typ))
	}
	return "?"
}

// brief shortens text to a piece of one line, for a message.
func brief(text string) string {
	const limit = 60
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}
