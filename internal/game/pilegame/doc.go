// Package pilegame compiles the rules of a problem file for the engine and
// answers its questions. Package piles is its public face; plots, explain and
// handout reach the rest by converting a *piles.Problem to a *Problem.
//
// An expression is compiled into a term (term.go), which is evaluated in three
// ways, all by the rows of package operator:
//
//   - exact.go: exactly, in one position. This alone gives every answer.
//   - run.go: as a linear function, along a run of positions or of a loop's values.
//   - interval.go: as bounds, over many positions. forecast.go rules out
//     stretches of starts that way.
//
// rules.go makes moves. space.go numbers positions for the engine, mostly in the
// boxes (box.go) that fit.go guesses, and lister.go and loop.go give it their moves.
// schedule.go says when to sweep the boxes, which sweep.go and planner.go do by runs,
// and sweep_each.go one position at a time; tactics.go chooses between searches.
// search.go goes through the starts of a question, evaluator.go tests each, and
// reducer.go turns the matches into the answer.
//
// Work is counted in steps of about a nanosecond, and never timed, so that every
// machine answers and refuses the same files.
package pilegame
