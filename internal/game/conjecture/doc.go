// Package conjecture searches for a short formula that gives a sample of a
// function of one to three integers. The formula is an expression of the
// problem-file language.
//
// The grammar has three layers:
//
//   - A term is arithmetic over the unknowns, at most two operations deep, such
//     as valuation(n + 1, 2). All terms are listed: see grammar.go.
//   - A shape has constants that are fitted to the points, and not searched for:
//     a period, a bound, a slope. Each fit_*.go file has a family of shapes.
//   - A rule is a shape, or a condition that splits the points with a rule for
//     each side: see search.go.
//
// The shortest rule is the one of least cost, which is about its number of
// symbols. It is fitted to the smaller half of the points and tested on the
// rest: see find.go and evidence.go.
package conjecture
