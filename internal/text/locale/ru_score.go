package locale

// scoreEntries are about games for points, and games in which the players have
// different moves.
var scoreEntries = []entry{
	{"%w: play can return to %v, so %v has no score",
		"%w: партия может вернуться в позицию %v, поэтому счёт для позиции %v не определён"},
	{"%w, in the score of the move from %v to %v",
		"%w — при подсчёте очков за ход из позиции %v в позицию %v"},
	{"%w, in the margin at the end, in %v",
		"%w — в разности очков за конец игры, в позиции %v"},
}
