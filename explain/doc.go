// Package explain puts pile games into words, in Russian and English: the
// statement of a problem, and the reasoning behind its answers.
//
// Each function returns a [Text]. In a notebook it is shown in one line:
//
//	explain.Statement(problem).Lang("ru").Show()
//	explain.Solution(problem).Show()
//	explain.Check(problem, "21", 29).Show() // why 29 is wrong
//
// What the texts cover is described in docs/explain.md. Their wording may be
// improved from one release to the next; what they mean stays.
package explain
