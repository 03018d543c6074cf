package problemfile

import (
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/solver"
)

// Sprint returns e as a problem file would have it. Two expressions get the
// same text only if they have the same tree.
func Sprint(e Expr) string { return sprintOperand(e, operator.Conditional) }

// sprintOperand returns e, in parentheses if it binds less tightly than least.
func sprintOperand(e Expr, least operator.Precedence) string {
	text, precedence := "", least
	op, operands := Operation(e)
	switch e := e.(type) {
	case *Number:
		text = strconv.Itoa(e.Value)
	case *Name:
		text = e.Name
	case *Label:
		text = solver.Label{Outcome: e.Outcome, Depth: e.Depth}.String()
		if !e.Numbered {
			text = text[:1]
		}
	case *Unary:
		text, precedence = op.Name, op.Precedence
		if isWord(op.Name) {
			text += " "
		}
		text += sprintOperand(e.X, precedence)
	case *Binary:
		precedence = op.Precedence
		left := precedence
		if precedence == operator.Power {
			left++ // powers group from the right
		}
		text = sprintOperand(e.X, left) + " " + op.Name + " " + sprintOperand(e.Y, precedence+1)
	case *Compare:
		precedence = operator.Comparison
		text = sprintOperand(e.Operands[0], precedence+1)
		for i, sign := range e.Ops {
			text += " " + string(sign) + " " + sprintOperand(e.Operands[i+1], precedence+1)
		}
	case *Conditional:
		precedence = operator.Conditional
		text = sprintOperand(e.Then, precedence+1) + " if " + sprintOperand(e.If, precedence+1) + " else " + Sprint(e.Else)
	case *Call:
		var args []string
		for _, operand := range operands {
			args = append(args, Sprint(operand))
		}
		text = op.Name + "(" + strings.Join(args, ", ") + ")"
	}
	if precedence < least {
		return "(" + text + ")"
	}
	return text
}
