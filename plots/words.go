package plots

import (
	"fmt"
	"strconv"
)

// words holds all that a figure says by itself, in one language.
type words struct {
	players               [2]string
	mover, opponent       string
	win, loss, draw       string // the letters of labels
	winning, losing       string // what those letters stand for
	wins                  string // format: player
	winsIn                func(player string, low, high int) string
	over                  string
	alreadyWon            string
	alreadyLost           string
	drawn                 string
	undecided             string
	undecidedWithin       func(n int) string
	yes, no               string
	value, noValue        string
	logScale              string
	thinned               string // format: step
	start, move, nth      string // nth is a format: number
	strategy, anyMove     string // formats: player
	treeFrom              string // format: position
	strip, grid, series   string // what the picture is
	play                  string
	examPlayers           [2]string
	task                  string // format: the name of a question
	outside, partial      string
	beforeAnyMove, barred string
}

var english = words{
	players: [2]string{"Player 1", "Player 2"},
	mover:   "the mover", opponent: "the opponent",
	win: "W", loss: "L", draw: "D",
	winning: "win", losing: "loss",
	wins: "%s wins",
	winsIn: func(player string, low, high int) string {
		return fmt.Sprintf("%s wins in %s %s", player, span(low, high), englishMoves(high))
	},
	over: "the game is over", alreadyWon: "already won", alreadyLost: "already lost",
	drawn:     "draw: neither can force a win",
	undecided: "not decided this soon",
	undecidedWithin: func(n int) string {
		return fmt.Sprintf("no forced win within %d %s", n, englishMoves(n))
	},
	yes: "yes", no: "no", value: "value", noValue: "no value", logScale: "log scale",
	thinned: "Too fine to draw whole: one row and column in %d is shown.",
	start:   "start", move: "move", nth: "move %d",
	strategy: "%s: a winning move", anyMove: "%s: every move",
	treeFrom: "Strategy tree from %s",
	strip:    "Strip", grid: "Map", series: "Sequence", play: "Line of play",
	examPlayers:   [2]string{"Petya", "Vanya"},
	task:          "task %s",
	outside:       "outside the range",
	partial:       "Only part of the range is shown.",
	beforeAnyMove: "Each cell is the start of a game: no move has been made yet.",
	barred:        "Moves that may not be repeated are left out.",
}

var russian = words{
	players: [2]string{"Игрок 1", "Игрок 2"},
	mover:   "ходящий", opponent: "соперник",
	win: "В", loss: "П", draw: "Н",
	winning: "выигрыш", losing: "проигрыш",
	wins: "побеждает %s",
	winsIn: func(player string, low, high int) string {
		return fmt.Sprintf("%s победит за %s %s", player, span(low, high), russianMoves(high))
	},
	over: "игра окончена", alreadyWon: "игра уже выиграна", alreadyLost: "игра уже проиграна",
	drawn:     "ничья: никто не может победить",
	undecided: "исход так быстро не решается",
	undecidedWithin: func(n int) string {
		return fmt.Sprintf("за %d %s исход не решается", n, russianMoves(n))
	},
	yes: "да", no: "нет", value: "значение", noValue: "нет значения", logScale: "логарифмическая шкала",
	thinned: "Клетки слишком мелкие: показаны строки и столбцы с шагом %d.",
	start:   "начало", move: "ход", nth: "ход %d",
	strategy: "%s: выигрышный ход", anyMove: "%s: все ходы",
	treeFrom: "Дерево стратегии из позиции %s",
	strip:    "Полоса", grid: "Карта", series: "Последовательность", play: "Ход партии",
	examPlayers:   [2]string{"Петя", "Ваня"},
	task:          "задание %s",
	outside:       "вне диапазона",
	partial:       "Показана только часть диапазона.",
	beforeAnyMove: "Каждая клетка — начало игры: ходов ещё не было.",
	barred:        "Ходы, которые нельзя повторять, не показаны.",
}

func span(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d–%d", low, high)
}

func englishMoves(n int) string {
	if n == 1 {
		return "move"
	}
	return "moves"
}

func russianMoves(n int) string {
	switch last := n % 10; {
	case n%100/10 == 1 || last == 0 || last > 4:
		return "ходов"
	case last == 1:
		return "ход"
	}
	return "хода"
}
