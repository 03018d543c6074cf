package statement

import (
	"reflect"
	"slices"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// overClause is a kind of clause that only reading makes: the game has ended.
// Its numbers are the end, if nothing else can stop the game.
const overClause clauseKind = -1

// A resolver turns claims into clauses. Some words have a narrow sense and a
// wide one, so claims are resolved in both, and must come out the same.
type resolver struct {
	questionScope
	wide    bool
	doubted bool // «первым или вторым ходом» was taken to rule out the first
}

// clausesOf returns the clauses that say the same as some claims on the start.
func (r *reader) clausesOf(claims []claim, s sentence) ([]clause, error) {
	scope := questionScope{rules: r.rules, starts: survey{noMove: r.mayBeStuck()}}
	narrow, wide := &resolver{questionScope: scope}, &resolver{questionScope: scope, wide: true}
	clauses, err := narrow.clauses(claims, 0)
	if others, _ := wide.clauses(claims, 0); err == nil && !reflect.DeepEqual(clauses, others) {
		err = message.Errorf("it is not plain whether an earlier win counts too")
	}
	if narrow.doubted {
		r.doubts = append(r.doubts, remark{
			sentence: s,
			cause:    message.New("as in the exam, a win with the first or second move is taken to mean that the first is not sure: L2, and not L1 or L2"),
			inPage:   message.New("as in the exam, a win with the first or second move is taken to mean that the first is not sure"),
		})
	}
	return clauses, err
}

func (s *resolver) clauses(claims []claim, ply int) ([]clause, error) {
	var labels []labelRange
	var others []clause
	player, listed, goesOn := samePlayer, false, false
	atStart := slices.ContainsFunc(claims, func(c claim) bool { return c.initially })
	for _, c := range claims {
		if c.kind == forcesWin || c.kind == didWin {
			if c.player == samePlayer {
				c.player = player
			}
			if player = c.player; player == samePlayer || slices.Contains(c.against, player) {
				return nil, message.Errorf("it is not plain which player is meant")
			}
		}
		var err error
		switch c.kind {
		case forcesWin:
			// «Может выиграть вторым ходом» may spell out a strategy that the player is said to have.
			hasStrategy := func(other claim) bool {
				return other.isStrategy && !other.counted && !other.denied && other.player == c.player
			}
			isSure := c.sure || c.high > 1 && slices.ContainsFunc(claims, hasStrategy)
			if c.canWin && !c.denied && !isSure && c.player != ply%2 {
				return nil, message.Errorf("it is not said whether the win is against any play, or after a poor move")
			}
			quickWinDenied := func(other claim) bool { return other.denied && other.counted && other.player == 1-c.player }
			if !c.isStrategy && !c.counted && !c.denied && slices.ContainsFunc(claims, quickWinDenied) {
				return nil, message.Errorf("it is not said with which move the win comes")
			}
			listed = listed || c.listed && !c.denied && c.player == 1 && ply == 0
			labels = append(labels, s.labelsOf(c, ply))
		case goesOnYet:
			goesOn = true
		case ofDraw:
			labels = append(labels, labelRange{outcome: solver.Draw, negated: c.denied})
		case hasEnded:
			won := s.labelsOf(claim{player: c.player, manner: manner{counted: true, low: noMoreMoves, high: noMoreMoves}}, ply)
			labels = append(labels, won)
			if won.outcome == solver.Loss && s.mayWinWithoutMoving() { // L0 is then also where every move loses at once
				over := clause{kind: overClause, ply: ply}
				if !s.starts.noMove {
					over.numbers = s.end
				}
				others = append(others, over)
			}
		case ofNumbers:
			if ofPiles := slices.ContainsFunc(s.dependencies(c.numbers.polynomials()...), func(v variable) bool { return !isUnknown(v) }); ofPiles && atStart != (ply == 0) {
				return nil, message.Errorf("it is not plain at which moment of the game the stones are counted")
			}
			others = append(others, clause{kind: numberClause, ply: ply, numbers: c.numbers})
		default:
			var about clause
			about, err = s.aboutMoves(c, ply)
			others = append(others, about)
		}
		if err != nil {
			return nil, err
		}
	}

	labels = intersect(labels)
	if goesOn {
		// That rules out depth 0, unless a player can be left with only moves that lose at once.
		if len(labels) == 0 || labels[0].negated || labels[0].outcome != solver.Win && s.mayWinWithoutMoving() {
			return nil, message.Errorf("a problem file cannot say this together with the other rules")
		}
		labels[0].low = max(labels[0].low, 1)
	}
	for i, l := range labels {
		if listed && !l.negated && l.outcome == solver.Loss && l.low == 1 && l.high == 2 {
			labels[i].low, s.doubted = 2, true
		}
	}
	all := mapSlice(labels, func(l labelRange) clause { return clause{kind: labelClause, ply: ply, labels: l} })
	all = append(all, others...)
	slices.SortStableFunc(all, func(a, b clause) int { return int(a.kind - b.kind) })
	return all, nil
}

// labelsOf returns the labels that a claim of a forced win allows, ply moves into the game.
func (s *resolver) labelsOf(c claim, ply int) labelRange {
	l := labelRange{outcome: solver.Loss, high: unbounded, negated: c.denied}
	if c.player == ply%2 {
		l.outcome = solver.Win
	}
	l.hasDepth0 = s.hasDepth0(l.outcome, ply)
	movesMade := (ply + 1 - c.player) / 2
	switch {
	case c.low == noMoreMoves:
		l.high = 0
	case c.counted:
		l.low, l.high = max(c.low-movesMade, 0), c.high-movesMade
	}
	// Who cannot win with the next move cannot win with none either.
	if s.wide && (c.denied || c.orSooner) || c.denied && l.low <= 1 {
		l.low = 0
	}
	return l
}

// aboutMoves returns the clause for a claim on what may follow a move.
func (s *resolver) aboutMoves(c claim, ply int) (clause, error) {
	if c.kind == didWin {
		// Only the last move but one is a choice that the words leave no doubt about.
		winningPly := 2*(c.high-1) + c.player
		if !c.counted && c.byMistake && c.player == 1 {
			winningPly = 1
		} else if !c.counted || c.low != c.high || winningPly > 2 || winningPly < 0 {
			return clause{}, message.Errorf("it is not plain which of the moves before this win were poor")
		}
		won := clause{kind: labelClause, ply: winningPly, labels: labelRange{outcome: solver.Win, low: 1, high: 1}}
		for ; won.ply > ply; won.ply-- {
			won = clause{kind: someMoveClause, ply: won.ply, afterMove: []clause{won}}
		}
		return won, nil
	}
	if c.player != ply%2 {
		return clause{}, message.Errorf("it is not this player's turn")
	}
	kind := everyMoveClause
	if c.kind == someMove {
		kind = map[bool]clauseKind{false: someMoveClause, true: noMoveClause}[c.denied]
	}
	after, err := s.clauses(c.after, ply+1)
	return clause{kind: kind, ply: ply, afterMove: after}, err
}

// intersect returns as few ranges as say that all of these hold.
func intersect(ranges []labelRange) []labelRange {
	i := slices.IndexFunc(ranges, func(l labelRange) bool { return !l.negated })
	if i < 0 {
		return slices.Compact(ranges)
	}
	all := ranges[i]
	rest := slices.Clone(ranges)
	for count := 0; count != len(rest); {
		count = len(rest)
		rest = slices.DeleteFunc(rest, func(l labelRange) bool {
			overlaps := l.outcome == all.outcome && l.low <= all.high && all.low <= l.high
			switch {
			case !overlaps:
				return l.negated
			case !l.negated:
				all.low, all.high = max(all.low, l.low), min(all.high, l.high)
			case l.low <= all.low && l.high < all.high:
				all.low = l.high + 1
			default:
				return false
			}
			return true
		})
	}
	return append([]labelRange{all}, rest...)
}
