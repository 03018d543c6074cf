package problemfile

import "github.com/gamebook/gamebook/solver"

// An Expr is one of *Number, *Name, *Label, *Unary, *Binary, *Compare,
// *Conditional and *Call. Parentheses leave no trace.
type Expr interface {
	Pos() Pos // of its first token
}

// A Pos is a place in a file. Both count from 1, and columns are characters.
type Pos struct{ Line, Column int }

// Pos returns p, so that a node has the method by embedding its place.
func (p Pos) Pos() Pos { return p }

type place = Pos

// A Number is a literal. true and false are 1 and 0.
type Number struct {
	place
	Value int
}

// A Name is a use of a declared name, or of x or y.
type Name struct {
	place
	Name string
	Kind NameKind
	// Index is the name's place in the file's Piles, Counters or Params, or in
	// its question's Vary.
	Index int
}

// A NameKind says what a name stands for.
type NameKind int

// The kinds of name.
const (
	PileName NameKind = iota + 1
	CounterName
	ParamName
	UnknownName
	ChosenPile // x
	OtherPile  // y
	LoopName   // the k of "for k in"
)

// A Label is W, L or D, or with Numbered, W2 or the like.
type Label struct {
	place
	Outcome  solver.Outcome
	Numbered bool
	Depth    int
}

// An Op is an operator, in its plain spelling.
type Op string

// The operators.
const (
	Add Op = "+"
	Sub Op = "-" // also unary
	Mul Op = "*"
	Div Op = "//"
	Mod Op = "%"
	Pow Op = "**"
	And Op = "and"
	Or  Op = "or"
	Not Op = "not"

	Less         Op = "<"
	LessEqual    Op = "<="
	Equal        Op = "=="
	NotEqual     Op = "!="
	GreaterEqual Op = ">="
	Greater      Op = ">"
)

// A Unary is "-X" or "not X".
type Unary struct {
	place
	Op Op
	X  Expr
}

// A Binary is arithmetic, "and" or "or".
type Binary struct {
	place
	Op   Op
	X, Y Expr
}

// A Compare is a comparison or a chain of them: Ops[i] stands between
// Operands[i] and Operands[i+1].
type Compare struct {
	place
	Ops      []Op
	Operands []Expr
}

// A Conditional is "Then if If else Else".
type Conditional struct {
	place
	Then, If, Else Expr
}

// A Func is the name of a function.
type Func string

// The functions.
const (
	Min   Func = "min"
	Max   Func = "max"
	Abs   Func = "abs"
	Prime Func = "prime"
	Some  Func = "some"
	Every Func = "every"
)

// A Call is a function with its arguments.
type Call struct {
	place
	Func Func
	Args []Expr
}

// Walk calls visit for e and for every expression inside it. e may be nil.
func Walk(e Expr, visit func(Expr)) {
	var inner []Expr
	switch e := e.(type) {
	case nil:
		return
	case *Unary:
		inner = []Expr{e.X}
	case *Binary:
		inner = []Expr{e.X, e.Y}
	case *Compare:
		inner = e.Operands
	case *Conditional:
		inner = []Expr{e.Then, e.If, e.Else}
	case *Call:
		inner = e.Args
	}
	visit(e)
	for _, x := range inner {
		Walk(x, visit)
	}
}

// Uses reports whether any of the expressions holds a name that match accepts.
func Uses(match func(*Name) bool, exprs ...Expr) bool {
	found := false
	for _, e := range exprs {
		Walk(e, func(e Expr) {
			if n, ok := e.(*Name); ok && match(n) {
				found = true
			}
		})
	}
	return found
}

// Exprs returns all expressions of the move, its targets too. Some may be nil.
func (m *Move) Exprs() []Expr {
	exprs := append([]Expr{m.If}, m.Values...)
	for _, t := range m.Targets {
		exprs = append(exprs, t)
	}
	if m.For != nil {
		exprs = append(exprs, m.For.Low, m.For.High)
	}
	return exprs
}

// OnlyLabels reports whether e depends on the position's label and on nothing else.
func OnlyLabels(e Expr) bool {
	labels, others := false, false
	Walk(e, func(e Expr) {
		switch e := e.(type) {
		case *Label:
			labels = true
		case *Name:
			others = others || e.Kind != ParamName
		case *Call:
			others = others || e.Func == Some || e.Func == Every
		}
	})
	return labels && !others
}
