package operator

import "github.com/gamebook/gamebook/internal/text/message"

// An Operator is a row of the table: an operator or a function.
//
// Its rules all take two operands. One that has a single operand gets 0 for the
// second. More than two are taken from the left: f(a, b, c) is f(f(a, b), c).
type Operator struct {
	Name       string
	Form       Form
	Precedence Precedence // of an infix or prefix operator
	Arity      int        // how many arguments a function or a quantifier takes
	Variadic   bool       // it also takes more

	// Reserved words cannot be declared as names. A new function must not be
	// reserved, because an old file may use its word as a name.
	Reserved bool
	// Definition explains a function on a pupil's sheet. It is empty for those
	// that a statement says in words.
	Definition message.Format
	// SchoolName is the name on a sheet, if some language has its own.
	SchoolName message.Format

	// Exact gives the value. Every row but a quantifier has it.
	Exact        func(x, y int) (int, error)
	ShortCircuit ShortCircuit

	// Cost is how many steps Exact takes beyond an addition. A step is about a
	// nanosecond. VariableCost is for a cost that depends on the numbers.
	Cost         int
	VariableCost func(x, y, value int) int

	// Linear and Interval are optional. Evaluators reach them through
	// [Run.Apply] and [Operator.Estimate], which fall back on Exact.
	Linear   func(r *Run, x, y Line) Line
	Interval func(x, y Interval) (values Interval, ok bool)

	// Divides says that Linear gives long runs only if x steps by multiples of y.
	Divides bool
}

// A Form is how an operator is written.
type Form int

// The forms.
const (
	Infix      Form = iota // x + y
	Prefix                 // -x
	Function               // min(x, y)
	Quantifier             // some(x): written as a function, but x is evaluated after each move
)

// A Precedence is how tightly an operator binds.
type Precedence int

// The precedences, which are Python's. Operators of one precedence group from
// the left, except that powers group from the right, and comparisons form a
// chain. A comparison depends only on the order of its operands.
const (
	Conditional Precedence = iota // p if c else q
	Or
	And
	Not
	Comparison
	Sum
	Product
	Sign
	Power
)

// A ShortCircuit says when the left operand decides a condition, so that the
// right one is not evaluated. The value is the truth of the last one evaluated.
type ShortCircuit int

// The kinds of short circuit. Zero is none.
const (
	IfFalse ShortCircuit = iota + 1
	IfTrue
)

// Decides reports whether a left operand of this truth is enough.
func (s ShortCircuit) Decides(left bool) bool { return s == IfTrue && left || s == IfFalse && !left }

// Find returns the row of this form and name, or nil. Quantifiers are found
// among the functions.
func Find(form Form, name string) *Operator {
	for _, op := range Table {
		if op.Name == name && (op.Form == form || form == Function && op.Form == Quantifier) {
			return op
		}
	}
	return nil
}

// IsUnary reports whether op always has one operand.
func (op *Operator) IsUnary() bool { return op.Form == Prefix || op.Arity == 1 && !op.Variadic }
