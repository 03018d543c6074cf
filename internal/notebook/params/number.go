package params

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/text/message"
)

// maxNumberLength bounds the text of a number, and so the work of evaluating it.
const maxNumberLength = 400

// leadingZeros matches the zeros by which Go would take 010 for octal, and refuse 08.
var leadingZeros = regexp.MustCompile(`(^|[^.\w])0[0_]*(\d)`)

// number spells input as a literal of the kind of t, if it fits t exactly.
func number(t *types.Basic, input string) (string, error) {
	isRune := t.Name() == "rune" || t.Kind() == types.UntypedRune
	if r, size := utf8.DecodeRuneInString(input); isRune && size == len(input) && r != utf8.RuneError {
		return strconv.QuoteRune(r), nil
	}
	input = leadingZeros.ReplaceAllString(input, "$1$2")
	value := constant.MakeUnknown()
	if expr, err := parser.ParseExpr(input); err == nil && len(input) <= maxNumberLength {
		if value, err = evaluate(expr); err != nil {
			return "", err
		}
	}
	switch {
	case t.Info()&types.IsInteger != 0:
		return integer(t, value)
	case value.Kind() == constant.Unknown:
		return "", message.Errorf("want a number")
	case t.Info()&types.IsComplex != 0:
		re, errRe := float(t, constant.Real(value))
		im, errIm := float(t, constant.Imag(value))
		return "complex(" + re + ", " + im + ")", errors.Join(errRe, errIm)
	default:
		return float(t, value)
	}
}

func integer(t *types.Basic, value constant.Value) (string, error) {
	value = constant.ToInt(value)
	if value.Kind() != constant.Int {
		return "", message.Errorf("want a whole number")
	}
	low, high := bounds(t)
	if constant.Compare(value, token.LSS, low) || constant.Compare(value, token.GTR, high) {
		return "", message.Errorf("out of range: want a whole number from %s to %s", low, high)
	}
	if t.Kind() == types.UntypedRune {
		r, _ := constant.Int64Val(value)
		if !utf8.ValidRune(rune(r)) {
			return "", message.Errorf("want a character")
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
	unusedBits := 64 - 8*sizes.Sizeof(types.Default(t))
	if t.Info()&types.IsUnsigned != 0 {
		return constant.MakeInt64(0), constant.MakeUint64(math.MaxUint64 >> unusedBits)
	}
	return constant.MakeInt64(math.MinInt64 >> unusedBits), constant.MakeInt64(math.MaxInt64 >> unusedBits)
}

func float(t *types.Basic, value constant.Value) (string, error) {
	value = constant.ToFloat(value)
	if value.Kind() != constant.Float {
		return "", message.Errorf("want a real number")
	}
	f, _ := constant.Float64Val(value)
	narrow := t.Kind() == types.Float32 || t.Kind() == types.Complex64
	if math.IsInf(f, 0) || narrow && math.Abs(f) > math.MaxFloat32 {
		return "", message.Errorf("out of range for %s", types.Default(t))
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

// evaluate computes a number exactly, as it is read outside Go:
// 7/2 is three and a half. The value of anything else is of the kind Unknown.
//
//	number = literal | "(" number ")" | ("+" | "-") number | number ("+" | "-" | "*" | "/" | "<<") number
func evaluate(expr ast.Expr) (constant.Value, error) {
	switch e := ast.Unparen(expr).(type) {
	case *ast.BasicLit:
		if e.Kind != token.STRING {
			return constant.MakeFromLiteral(e.Value, e.Kind, 0), nil
		}
	case *ast.UnaryExpr:
		if e.Op == token.ADD || e.Op == token.SUB {
			return operate(&ast.BasicLit{Kind: token.INT, Value: "0"}, e.Op, e.X)
		}
	case *ast.BinaryExpr:
		return operate(e.X, e.Op, e.Y)
	}
	return constant.MakeUnknown(), nil
}

func operate(left ast.Expr, op token.Token, right ast.Expr) (constant.Value, error) {
	x, err := evaluate(left)
	if err != nil || x.Kind() == constant.Unknown {
		return x, err
	}
	y, err := evaluate(right)
	if err != nil || y.Kind() == constant.Unknown {
		return y, err
	}
	if op == token.QUO && constant.Sign(y) == 0 {
		return nil, message.Errorf("division by zero")
	}
	switch op {
	case token.ADD, token.SUB, token.MUL, token.QUO:
		return constant.BinaryOp(x, op, y), nil
	case token.SHL:
		x, y = constant.ToInt(x), constant.ToInt(y)
		if n, exact := constant.Uint64Val(y); exact && n <= 1024 {
			return constant.Shift(x, op, uint(n)), nil
		}
	case token.XOR:
		return nil, message.Errorf("^ is not a power in Go; write 1e18 or 1<<20")
	}
	return constant.MakeUnknown(), nil
}
