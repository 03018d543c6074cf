package params

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// expression turns one of [Values] into one line of Go that gives the parameter
// that value, and leaves it the type that it has.
func (p *param) expression(input any) (string, error) {
	if p.value == nil && len(p.values) > 0 {
		return "", message.Errorf("%s shares its value, %s, with other names; declare it by itself", p.name, brief(p.valueText()))
	}
	if p.typ == nil {
		return p.importedExpression(input)
	}
	text, err := p.cell.literal(p.typ, input)
	if err != nil {
		return "", err
	}
	declared := p.cell.info.TypeOf(p.declaredType)
	if declared != nil && !types.IsInterface(declared) {
		return text, nil
	}
	// No type is declared, so the value itself must have the right one.
	got, err := types.Eval(p.cell.fset, p.cell.pkg, p.cell.file.Name.Pos(), text)
	if err == nil && !p.isConst {
		got.Type = types.Default(got.Type)
	}
	if err == nil && types.Identical(got.Type, p.typ) {
		return text, nil
	}
	return p.cell.typeName(p.typ) + "(" + text + ")", nil
}

// importedExpression is expression for a parameter whose type comes from another
// package. That type is unknown here, so the form of the present value decides,
// and the compiler finds any mistake that is left.
func (p *param) importedExpression(input any) (string, error) {
	value, declared := p.value, p.declaredType
	if call, ok := value.(*ast.CallExpr); ok && len(call.Args) == 1 {
		// Only in a constant is pkg.Name(5) sure to be a conversion.
		wraps := p.isConst && qualifier(call.Fun) != "" || p.cell.text(call.Fun) == "big.NewInt"
		if t := p.cell.literalType(call.Args[0]); t != nil && wraps {
			text, err := p.cell.literal(t, input)
			return p.cell.text(call.Fun) + "(" + text + ")", err
		}
	}
	if t := p.cell.literalType(value); t != nil {
		return p.cell.literal(t, input)
	}
	text, kind := spell(input)
	_, isArg := input.(Arg)
	if kind == types.IsString && !isArg {
		text = strconv.Quote(text)
	}
	if pkg := qualifier(value); pkg != "" {
		name := strings.TrimPrefix(strings.TrimSpace(text), pkg+".")
		if isArg && token.IsIdentifier(name) && token.IsExported(name) {
			return pkg + "." + name, nil
		}
		if declared == nil {
			return "", message.Errorf("want a name like %s; for other values, write the type of %s in its declaration", p.valueText(), p.name)
		}
	}
	if declared == nil {
		return "", message.Errorf("cannot tell the type of %s from %s; write the type in its declaration", p.name, brief(p.valueText()))
	}
	if expr, err := parser.ParseExpr(text); err == nil && !strings.ContainsAny(text, "\r\n") {
		if _, isLiteral := expr.(*ast.BasicLit); isLiteral || qualifier(expr) != "" {
			return types.ExprString(expr), nil
		}
	}
	return "", message.Errorf("want a Go literal or a named constant of type %s", p.typeName())
}

// literalType returns the untyped type of a literal such as -5 or "ru", or nil.
func (c *cell) literalType(expr ast.Expr) types.Type {
	if expr == nil {
		return nil
	}
	got, err := types.Eval(c.fset, nil, token.NoPos, c.text(expr))
	if err != nil || basicInfo(got.Type)&types.IsUntyped == 0 || got.Value == nil {
		return nil
	}
	return got.Type
}

// qualifier returns "pkg" for pkg.Name, and "" for all else.
func qualifier(expr ast.Expr) string {
	if selector, ok := expr.(*ast.SelectorExpr); ok {
		if pkg, ok := selector.X.(*ast.Ident); ok {
			return pkg.Name
		}
	}
	return ""
}

// literal spells one of [Values] as a Go expression that can be assigned to t.
func (c *cell) literal(t types.Type, value any) (string, error) {
	switch list := t.Underlying().(type) {
	case *types.Slice:
		return c.list(t, list.Elem(), -1, value)
	case *types.Array:
		return c.list(t, list.Elem(), list.Len(), value)
	}
	input, err := c.asArg(t, value)
	if err != nil {
		return "", err
	}
	info := basicInfo(t)
	if info&types.IsString != 0 {
		// Quoting keeps it on one line, where gonb can mistake nothing for a command.
		return strconv.Quote(input), nil
	}
	word := strings.TrimSpace(input)
	_, isNamed := types.Unalias(t).(*types.Named)
	if named, ok := c.pkg.Scope().Lookup(word).(*types.Const); ok && isNamed && types.Identical(named.Type(), t) {
		return word, nil
	}
	switch {
	case isDuration(t):
		return duration(word)
	case info&types.IsBoolean != 0:
		b, err := strconv.ParseBool(word)
		if err != nil {
			return "", message.Errorf("want true or false")
		}
		return strconv.FormatBool(b), nil
	case info&types.IsNumeric != 0:
		return number(t.Underlying().(*types.Basic), input)
	}
	switch t.Underlying().(type) {
	case *types.Struct, *types.Map:
		return c.composite(t, word)
	}
	return "", message.Errorf("a value of type %s cannot be given on the command line", c.typeName(t))
}

func isDuration(t types.Type) bool { return types.Unalias(t).String() == "time.Duration" }

func duration(input string) (string, error) {
	d, err := time.ParseDuration(input)
	if err != nil {
		return "", message.Errorf("want a duration with its unit, such as 90s or 1h30m")
	}
	units := []struct {
		name string
		size time.Duration
	}{
		{"Hour", time.Hour}, {"Minute", time.Minute}, {"Second", time.Second},
		{"Millisecond", time.Millisecond}, {"Microsecond", time.Microsecond},
	}
	for _, unit := range units {
		if d%unit.size == 0 {
			return fmt.Sprintf("%d * time.%s", d/unit.size, unit.name), nil
		}
	}
	return fmt.Sprintf("%d * time.Nanosecond", d), nil
}
