package xlsx

import (
	"cmp"
	"math"
	"strconv"
)

// A Value is what a cell holds.
type Value struct {
	kind   kind
	number float64 // also of a truth
	text   string  // also of an error
}

type kind uint8

const (
	pending kind = iota // not computed yet
	blank
	number
	text
	truth
	failure
)

func numberValue(n float64) Value {
	if n == 0 {
		n = 0 // not -0
	}
	return Value{kind: number, number: n}
}

func textValue(s string) Value  { return Value{kind: text, text: s} }
func errorValue(s string) Value { return Value{kind: failure, text: s} }

func truthValue(b bool) Value {
	if b {
		return Value{kind: truth, number: 1}
	}
	return Value{kind: truth}
}

// IsError reports whether v is an error, such as #REF!.
func (v Value) IsError() bool { return v.kind == failure }

// String returns the value as a file stores it, with 1 and 0 for truths.
func (v Value) String() string {
	if v.kind == number || v.kind == truth {
		return strconv.FormatFloat(v.number, 'f', -1, 64)
	}
	return v.text
}

// A Calculator computes cells as a spreadsheet would, each once and only when it
// is needed. Blocks must not change while it is in use. The zero value is ready.
type Calculator struct {
	// Stopped may be nil. Soon after it gives an error, every further cell is an error too.
	Stopped func() error

	known    map[*Block]*[][]Value
	computed int
}

// Cell returns a value of the block. Its rows and columns count from 0.
func (c *Calculator) Cell(b *Block, row, col int) Value {
	slot := c.slot(b, row, col)
	if slot.kind != pending {
		return *slot
	}
	if c.computed%256 == 0 && c.stopped() != nil {
		return errorValue("#N/A")
	}
	c.computed++
	v := Value{kind: blank}
	if b.Content != nil {
		v = b.Content.value(c, cell{b, b.Top + row, b.Left + col})
	}
	*slot = v // no cell depends on its own block, so the slot has not moved
	return v
}

func (c *Calculator) stopped() error {
	if c.Stopped == nil {
		return nil
	}
	return c.Stopped()
}

func (c *Calculator) slot(b *Block, row, col int) *Value {
	rows := c.known[b]
	if rows == nil {
		if c.known == nil {
			c.known = map[*Block]*[][]Value{}
		}
		rows = new([][]Value)
		c.known[b] = rows
	}
	return element(element(rows, row), col)
}

// element returns the place of an element, and lengthens the list to have it.
func element[T any](list *[]T, i int) *T {
	if i >= len(*list) {
		*list = append(*list, make([]T, i+1-len(*list))...)
	}
	return &(*list)[i]
}

// Computed returns how many cells have been computed.
func (c *Calculator) Computed() int { return c.computed }

// Reach returns the size of the corner of a block that holds all its computed cells.
func (c *Calculator) Reach(b *Block) (rows, cols int) {
	if c.known[b] == nil {
		return 0, 0
	}
	for _, row := range *c.known[b] {
		cols = max(cols, len(row))
	}
	return len(*c.known[b]), cols
}

// HasError reports whether any cell of the block is an error.
func (c *Calculator) HasError(b *Block) bool {
	_, failed := c.numbers(cell{}, b)
	return failed.IsError()
}

func (n Number) value(*Calculator, cell) Value     { return numberValue(float64(n)) }
func (t Text) value(*Calculator, cell) Value       { return textValue(string(t)) }
func (b Bool) value(*Calculator, cell) Value       { return truthValue(bool(b)) }
func (b *Block) value(c *Calculator, _ cell) Value { return c.Cell(b, 0, 0) }
func (f *call) value(c *Calculator, at cell) Value { return f.do(c, at, f.args) }

func (s Series) value(_ *Calculator, at cell) Value {
	return numberValue(float64(int(s) + at.row - at.block.Top + at.col - at.block.Left))
}

func (r inLine) value(c *Calculator, at cell) Value {
	if r.block.Cols == 1 {
		return c.Cell(r.block, at.row-r.block.Top, 0)
	}
	return c.Cell(r.block, 0, at.col-r.block.Left)
}

func (o operation) value(c *Calculator, at cell) Value {
	x := o.x.value(c, at)
	if x.IsError() {
		return x
	}
	y := o.y.value(c, at)
	if y.IsError() {
		return y
	}
	return o.apply(x, y)
}

type precedence int

const (
	comparing precedence = iota
	joining
	adding
	multiplying
	raising
)

type operator struct {
	precedence precedence
	apply      func(x, y Value) Value
}

var operators = map[string]*operator{
	"=":  comparison(func(order int) bool { return order == 0 }),
	"<>": comparison(func(order int) bool { return order != 0 }),
	"<":  comparison(func(order int) bool { return order < 0 }),
	"<=": comparison(func(order int) bool { return order <= 0 }),
	">":  comparison(func(order int) bool { return order > 0 }),
	">=": comparison(func(order int) bool { return order >= 0 }),
	"&":  {joining, func(x, y Value) Value { return textValue(x.String() + y.String()) }},
	"+":  {adding, arithmetic(func(x, y float64) float64 { return x + y })},
	"-":  {adding, arithmetic(func(x, y float64) float64 { return x - y })},
	"*":  {multiplying, arithmetic(func(x, y float64) float64 { return x * y })},
	"/":  {multiplying, arithmetic(func(x, y float64) float64 { return x / y })},
	"^":  {raising, arithmetic(math.Pow)},
}

// comparison puts numbers before texts. A blank cell equals both 0 and "".
func comparison(holds func(order int) bool) *operator {
	return &operator{comparing, func(x, y Value) Value {
		if x.kind != y.kind && x.kind != blank && y.kind != blank {
			return truthValue(holds(cmp.Compare(x.kind, y.kind)))
		}
		return truthValue(holds(cmp.Or(cmp.Compare(x.number, y.number), cmp.Compare(x.text, y.text))))
	}}
}

func arithmetic(op func(x, y float64) float64) func(x, y Value) Value {
	return func(x, y Value) Value {
		if x.kind == text || y.kind == text {
			return errorValue("#VALUE!")
		}
		n := op(x.number, y.number)
		if math.IsInf(n, 0) || math.IsNaN(n) {
			return errorValue("#DIV/0!")
		}
		return numberValue(n)
	}
}
