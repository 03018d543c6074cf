// Package plots draws games. A picture is one line in a notebook cell:
//
//	plots.GameStrip(game, plots.Over("n", 1, 60), func(n int) int { return n }).Show()
//
// There are three ways in, by what you have at hand:
//
//	                    a function or values   a solver      a problem file
//	over one number     Strip                  GameStrip     ProblemStrip
//	over two numbers    Map, Heat              GameMap       ProblemMap
//	a strategy          Tree                   GameTree      ProblemTree
//	a game to play                             GameBoard     ProblemBoard
//	values in a row     Play, Sequence, Table
//
// [PartisanStrip] and [PartisanMap] draw a game in which the players have different
// moves, and [ScoringPlay] one for points. [SideBySide] joins maps into one picture.
//
// Each returns a [Figure], whose methods add a title, marks or a language, and
// can be chained. An error met on the way is kept: [Figure.Show] fails the cell
// with it, and [Figure.Save] returns it.
//
// In a notebook and in its page, a cell of a strip or map tells its value to the
// reader who points at it. [Figure.Tip] adds to that.
//
// A solver's label looks the same in every picture: wins are light and orange,
// losses dark and purple. No picture relies on colour alone.
package plots
