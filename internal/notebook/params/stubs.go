package params

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
)

// stubs imports outlines of the standard packages that parameters commonly use.
// The real ones could be read only where Go is installed, and slowly.
type stubs struct{}

var outlines = map[string]string{
	"time": `package time
		type Duration int64
		const (
			Nanosecond Duration = 1
			Microsecond = 1000 * Nanosecond
			Millisecond = 1000 * Microsecond
			Second = 1000 * Millisecond
			Minute = 60 * Second
			Hour = 60 * Minute
		)`,
	"math": `package math
		const (
			E, Pi, Phi = 2.718281828459045, 3.141592653589793, 1.618033988749895
			Sqrt2, Ln2, Ln10 = 1.4142135623730951, 0.6931471805599453, 2.302585092994046
			MaxFloat64 = 0x1p1023 * (1 + (1 - 0x1p-52))
			MaxInt8, MaxInt16, MaxInt32, MaxInt64 = 1<<7 - 1, 1<<15 - 1, 1<<31 - 1, 1<<63 - 1
			MinInt8, MinInt16, MinInt32, MinInt64 = -1 << 7, -1 << 15, -1 << 31, -1 << 63
			MaxUint8, MaxUint16, MaxUint32, MaxUint64 = 1<<8 - 1, 1<<16 - 1, 1<<32 - 1, 1<<64 - 1
			MaxInt, MinInt, MaxUint = MaxInt64, MinInt64, MaxUint64
		)
		var Abs, Sqrt, Exp, Log, Log2, Log10, Floor, Ceil, Round func(float64) float64
		var Pow func(x, y float64) float64
		var Pow10, Inf func(int) float64`,
}

func (stubs) Import(path string) (*types.Package, error) {
	outline, ok := outlines[path]
	if !ok {
		return nil, errors.ErrUnsupported
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", outline, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	return new(types.Config).Check(path, fset, []*ast.File{file}, nil)
}
