// Package handout gives a notebook the pieces of "gamebook handout": variants
// of a problem, its statement, its worked solution and a table of answers.
//
//	problem := solver.Must(piles.Load("problems/ege-21.yaml"))
//	variants := solver.Must(handout.Variants(problem, 3, 1))
//	handout.Statement(variants...).Lang("ru").Show()
//	handout.Key(variants...).Lang("ru").Show()
//	handout.Solution(variants[0]).Lang("ru").Show()
package handout
