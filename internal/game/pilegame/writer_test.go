package pilegame

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/game/operator"
)

// A fileWriter makes up small problem files, most of them with cycles.
type fileWriter struct{ *rand.Rand }

// pick returns one of the choices, with a small number for each #.
func (w fileWriter) pick(choices ...string) string {
	s := choices[w.IntN(len(choices))]
	for strings.Contains(s, "#") {
		s = strings.Replace(s, "#", strconv.Itoa(1+w.IntN(3)), 1)
	}
	return s
}

func (w fileWriter) condition(depth int) string {
	if depth == 0 || w.IntN(3) == 0 {
		return w.pick("W", "L", "D", "W#", "L#", "W#", "L#", "W0", "L0", "W40", "a % 2 == 0", "S <= a < N", "prime(a + t)",
			w.safeOperation("a")+" > #")
	}
	inner := w.pick("some(?)", "every(?)", "not ?", "(? and ?)", "(? or ?)", "(? if ? else ?)")
	for strings.Contains(inner, "?") {
		inner = strings.Replace(inner, "?", w.condition(depth-1), 1)
	}
	return inner
}

// operation returns a row of the operator table, with a ? for each operand.
func (w fileWriter) operation() (*operator.Operator, string) {
	op := operator.Table[w.IntN(len(operator.Table))]
	switch op.Form {
	case operator.Infix:
		return op, "(? " + op.Name + " ?)"
	case operator.Prefix:
		return op, "(" + op.Name + " ?)"
	case operator.Function:
		if n := 1 + w.IntN(3); n == op.Arity || op.Variadic && n > op.Arity {
			return op, op.Name + "(?" + strings.Repeat(", ?", n-1) + ")"
		}
	}
	return w.operation()
}

// safeOperation applies a row to a name and small numbers, in a way that keeps
// clear of zero, negative numbers and overflow.
func (w fileWriter) safeOperation(name string) string {
	_, shape := w.operation()
	shape = strings.Replace(shape, "?", "(abs("+name+") + 1)", 1)
	return w.pick(strings.ReplaceAll(shape, "?", "(# + 1)"))
}

// expression returns one over a and b, whose arithmetic may fail.
func (w fileWriter) expression() string {
	expr, operations := "?", 1+w.IntN(5)
	for i := 0; strings.Contains(expr, "?"); i++ {
		shape := w.pick("a", "a", "b", "b", "b", "#", "#0", "2 ** 62", "922337203685477580#")
		if i < operations {
			_, row := w.operation()
			shape = w.pick(row, row, row, row, row, row, "(? < ? <= ?)", "(? if ? else ?)", shape)
		}
		expr = strings.Replace(expr, "?", shape, 1)
	}
	return expr
}

func (w fileWriter) file(scale int) string {
	count := 1 + w.IntN(3)
	names := []string{"a", "b", "c"}[:count]
	sum := strings.Join(names, " + ")
	size := []int{24, 9, 4}[count-1] * scale
	lines := []string{
		"piles: " + strings.Join(names, ", "),
		fmt.Sprintf("params: {N: %d}", size),
		"state: {t: " + w.pick("0", "1") + "}",
		"signed: " + w.pick("true", "false", "false"),
		"count_forfeit: " + w.pick("true", "false"),
		w.pick("", "", "", "no_repeat: own", "no_repeat: opponent"),
		w.pick("", "", "last_move_wins: false", "last_move_wins: ("+sum+") % 2 == 0"),
		"start: " + strings.Join([]string{"S", w.pick("K", "#"), w.pick("K", "#")}[:count], ", "),
		"vary: " + w.pick("K in 0..2, S in 0..N + 1", "S in 1..N, K in 0..min(S, 2)"),
	}

	// Either the end or what is legal keeps the game finite.
	bounded := "max(abs(" + strings.Join(names, "), abs(") + "), 0) <= N"
	if w.IntN(2) == 0 {
		lines = append(lines, "end: not "+bounded+w.pick("", " or a == #"))
	} else {
		lines = append(lines, "legal: "+bounded+w.pick("", " and a != # + 1"), w.pick("", "end: "+sum+" == N", "end: "+sum+" <= #"))
	}

	moves := []string{"x + #", "x - #", "x * 2", "x // 2", "(x + 1) // 2", "x + #", "a = a - # if a > 2", "(x + 1 if x % 2 else x - #)",
		w.safeOperation("x"), "x + # if " + w.safeOperation("x") + " != #"}
	if w.IntN(2) == 0 {
		moves = append(moves, "x - k for k in 1..x // 2 if k != 2", "x, t = x + #, 0 if t == 1", "t = t - 1 if t > -1", "x", "-x % N")
		if count == 2 {
			moves = append(moves, "x + y", "x, y = x - #, y + 1", "a, b = b, a", "x * 2 if x < y")
		}
	}
	lines = append(lines, "moves:")
	for range 1 + w.IntN(3) {
		lines = append(lines, "  - "+w.pick(moves...))
	}

	lines = append(lines, "questions:")
	for i := range 6 {
		reducers := w.pick("count", "all S", "min S, max S", "min3 "+sum, "max2 S - K desc", "sum S", "total S - K", "product S % 5", "all K desc")
		lines = append(lines, fmt.Sprintf("  q%d: %s where %s%s", i, reducers, w.condition(3), w.pick("", "", "; count where L#")))
	}
	return strings.Join(lines, "\n")
}
