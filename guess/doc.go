// Package guess looks for a short formula behind a table of positions or values,
// and checks a formula of your own.
//
//	losers := guess.Losers(game, func(n int) int { return n }, plots.Over("n", 1, 2000))
//	losers.Show()                              // the shortest formula that fits
//	guess.Check(losers, "n % 2 == 1").Show()   // the smallest counterexample
//
// A guess is a conjecture. It is fitted to the smaller half of the range and
// tested on the rest, but it is not proved. Formulas are expressions as in a
// problem file. docs/exploring.md lists the shapes that are searched.
package guess
