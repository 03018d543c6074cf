package grammar

import (
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

// strengths tells how tightly each operator binds.
var strengths = map[pf.Op]int{pf.Or: 1, pf.And: 2, pf.Add: 5, pf.Sub: 5, pf.Mul: 6, pf.Div: 6, pf.Mod: 6, pf.Pow: 8}

const (
	notStrength     = 3
	compareStrength = 4
	minusStrength   = 7
)

// Expr returns e as a problem file would have it.
func Expr(e pf.Expr) string { return operand(e, 0) }

// operand returns e, in parentheses if it binds less tightly than least.
func operand(e pf.Expr, least int) string {
	text, strength := "", least
	switch e := e.(type) {
	case *pf.Number:
		text = strconv.Itoa(e.Value)
	case *pf.Name:
		text = e.Name
	case *pf.Label:
		if text = (solver.Label{Outcome: e.Outcome, Depth: e.Depth}).String(); !e.Numbered {
			text = text[:1]
		}
	case *pf.Unary:
		if text, strength = "-", minusStrength; e.Op == pf.Not {
			text, strength = "not ", notStrength
		}
		text += operand(e.X, strength)
	case *pf.Binary:
		strength = strengths[e.Op]
		left := strength
		if e.Op == pf.Pow {
			left++
		}
		text = operand(e.X, left) + " " + string(e.Op) + " " + operand(e.Y, strength+1)
	case *pf.Compare:
		text, strength = operand(e.Operands[0], compareStrength+1), compareStrength
		for i, op := range e.Ops {
			text += " " + string(op) + " " + operand(e.Operands[i+1], compareStrength+1)
		}
	case *pf.Conditional:
		text, strength = operand(e.Then, 1)+" if "+operand(e.If, 1)+" else "+Expr(e.Else), 0
	case *pf.Call:
		var args []string
		for _, arg := range e.Args {
			args = append(args, Expr(arg))
		}
		text = string(e.Func) + "(" + strings.Join(args, ", ") + ")"
	}
	if strength < least {
		return "(" + text + ")"
	}
	return text
}
