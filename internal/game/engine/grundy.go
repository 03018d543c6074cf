package engine

import "slices"

// GrundyZero is the ending of a position without moves, in a table of Grundy
// values. That holds each value added to this, so none is taken for a win at once.
const GrundyZero = L0 + 2

const grundyZero = value(GrundyZero)

// Separator stands around each move in a game whose moves leave several parts,
// or none: Separator a b Separator Separator is a move to a + b and a move to
// nothing. A game in which every move leaves one part needs no separators.
const Separator = Node(W0)

// Grundy returns the Grundy value of n. If play can return to a position, there
// is none, and it returns that position's node.
func (t *Table) Grundy(n Node) (grundy int, repeated Node, err error) {
	repeated, err = t.evaluate(n, rule{valueFrom: t.mex})
	return int(t.values[n] - grundyZero), repeated, err
}

// mex is the rule of Grundy values: the least that no move leads to.
func (t *Table) mex(values []value, moves []Node) value {
	// The answer is at most the number of moves, so greater values are ignored.
	t.reached = append(t.reached[:0], make([]bool, len(moves)+1)...)
	reached, inParts := t.reached, moves[0] == Separator
	if inParts {
		moves = moves[1:]
	}
	var sum value // of the parts of one move
	for _, n := range moves {
		if n != Separator {
			if values[n] <= 0 {
				return 0
			}
			sum ^= values[n] - grundyZero
			if inParts {
				continue
			}
		}
		if int(sum) < len(reached) {
			reached[sum] = true
		}
		sum = 0
	}
	return grundyZero + value(slices.Index(reached, false))
}
