package params

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxNumberLength bounds the text of a number, and so the work of evaluating it.
const maxNumberLength = 400

// number spells input as a literal of the kind of t, if it fits t exactly.
func number(t *types.Basic, input string) (string, error) {
	isRune := t.Name() == "rune" || t.Kind() == types.UntypedRune
	if r, size := utf8.DecodeRuneInString(input); isRune && size == len(input) && r != utf8.RuneError {
		return strconv.QuoteRune(r), nil
	}
	want := "a number"
	if t.Info()&types.IsInteger != 0 {
		want = "a whole number"
	}
	expr, err := parser.ParseExpr(input)
	if err != nil || len(input) > maxNumberLength {
		return "", fmt.Errorf("want %s", want)
	}
	value, err := evaluate(expr)
	if errors.Is(err, errNotNumber) {
		return "", fmt.Errorf("want %s", want)
	} else if err != nil {
		return "", err
	}
	switch {
	case t.Info()&types.IsInteger != 0:
		return integer(t, value)
	case t.Info()&types.IsComplex != 0:
		re, errRe := float(t, constant.Real(value))
		im, errIm := float(t, constant.Imag(value))
		return "complex(" + re + ", " + im + ")", errors.Join(errRe, errIm)
	default:
		return float(t, value)
	}
}

func integer(t *types.Basic, value constant.Value) (string, error) {
	if value = constant.ToInt(value); value.Kind() != constant.Int {
		return "", errors.New("want a whole number")
	}
	low, high := bounds(t)
	if constant.Compare(value, token.LSS, low) || constant.Compare(value, token.GTR, high) {
		return "", fmt.Errorf("out of range: want a whole number from %s to %s", low, high)
	}
	if t.Kind() == types.UntypedRune {
		r, _ := constant.Int64Val(value)
		if !utf8.ValidRune(rune(r)) {
			return "", errors.New("want a character")
		}
		return strconv.QuoteRune(rune(r)), nil
	}
	return value.ExactString(), nil
}

// bounds returns the least and greatest values of an integer type. An untyped
// constant may be whatever some integer type holds.
func bounds(t *types.Basic) (low, high constant.Value) {
	if t.Kind() == types.UntypedInt {
		return constant.MakeInt64(math.MinInt64), constant.MakeUint64(math.MaxUint64)
	}
	sizes := types.StdSizes{WordSize: strconv.IntSize / 8, MaxAlign: 1}
	spare := 64 - 8*sizes.Sizeof(types.Default(t))
	if t.Info()&types.IsUnsigned != 0 {
		return constant.MakeInt64(0), constant.MakeUint64(math.MaxUint64 >> spare)
	}
	return constant.MakeInt64(math.MinInt64 >> spare), constant.MakeInt64(math.MaxInt64 >> spare)
}

func float(t *types.Basic, value constant.Value) (string, error) {
	if value = constant.ToFloat(value); value.Kind() != constant.Float {
		return "", errors.New("want a real number")
	}
	f, _ := constant.Float64Val(value)
	narrow := t.Kind() == types.Float32 || t.Kind() == types.Complex64
	if math.IsInf(f, 0) || narrow && math.Abs(f) > math.MaxFloat32 {
		return "", fmt.Errorf("out of range for %s", types.Default(t))
	}
	if whole := constant.ToInt(value); whole.Kind() == constant.Int && math.Abs(f) < 1e21 {
		// Every digit counts: a constant like 1e18 is often used as an integer.
		return whole.ExactString() + ".0", nil
	}
	text := strconv.FormatFloat(f, 'g', -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text, nil
}

var errNotNumber = errors.New("not a number")

// evaluate computes a number exactly, as it is read outside Go: 010 is ten, and
// 7/2 is three and a half.
//
//	number = literal | "(" number ")" | ("+" | "-") number | number ("+" | "-" | "*" | "/" | "<<") number
func evaluate(expr ast.Expr) (value constant.Value, err error) {
	switch e := expr.(type) {
	case *ast.BasicLit:
		text, kind := e.Value, e.Kind
		if kind == token.INT && strings.Trim(text, "0123456789_") == "" {
			text, kind = text+".0", token.FLOAT
		}
		if kind != token.STRING {
			value = constant.MakeFromLiteral(text, kind, 0)
		}
	case *ast.ParenExpr:
		return evaluate(e.X)
	case *ast.UnaryExpr:
		if e.Op == token.ADD || e.Op == token.SUB {
			value, err = operate(constant.MakeInt64(0), e.Op, e.X)
		}
	case *ast.BinaryExpr:
		if value, err = evaluate(e.X); err == nil {
			value, err = operate(value, e.Op, e.Y)
		}
	}
	if err == nil && (value == nil || value.Kind() == constant.Unknown) {
		err = errNotNumber
	}
	return value, err
}

func operate(x constant.Value, op token.Token, right ast.Expr) (constant.Value, error) {
	y, err := evaluate(right)
	if err != nil {
		return nil, err
	}
	switch op {
	case token.QUO:
		if constant.Sign(y) == 0 {
			return nil, errors.New("division by zero")
		}
		fallthrough
	case token.ADD, token.SUB, token.MUL:
		return constant.BinaryOp(x, op, y), nil
	case token.SHL:
		x, y = constant.ToInt(x), constant.ToInt(y)
		if x.Kind() == constant.Int && y.Kind() == constant.Int {
			if n, exact := constant.Uint64Val(y); exact && n <= 1024 {
				return constant.Shift(x, op, uint(n)), nil
			}
		}
	case token.XOR:
		return nil, errors.New("^ is not a power in Go; write 1e18 or 1<<20")
	}
	return nil, errNotNumber
}
