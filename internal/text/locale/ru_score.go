package locale

// scoreEntries are about games for points, and games in which the players have
// different moves.
var scoreEntries = []entry{
	// On plots.
	{"The score, move by move", "Счёт по ходам"},
	{"{@on a plot}points", "очки"},
	{"{@a player}Left", "Левый"},
	{"{@a player}Right", "Правый"},
	{"%s wins, whoever begins", "побеждает %s, кто бы ни начинал"},
	{"whoever begins wins", "кто начинает, тот побеждает"},
	{"whoever begins loses", "кто начинает, тот проигрывает"},
	{"a draw or not decided, from at least one side",
		"ничья или исход не определён, хотя бы при одной очерёдности"},
	{"Best moves (%s)", "Лучшие ходы (%s)"},

	// Errors.
	{"%w: play can return to %v, so %v has no score",
		"%w: партия может вернуться в позицию %v, поэтому счёт для позиции %v не определён"},
	{"%w, in the score of the move from %v to %v",
		"%w — при подсчёте очков за ход из позиции %v в позицию %v"},
	{"%w, in the margin at the end, in %v",
		"%w — в разности очков за конец игры, в позиции %v"},
}
