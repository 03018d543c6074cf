package explain_test

import (
	"github.com/gamebook/gamebook/explain"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

const onePile = `
piles: s
moves: [x + 1, x * 2]
end: s >= 21
start: S
vary: S in 1..20
questions:
  19: all S where L1`

const twoPiles = `
piles: a, b
moves: [x + 1, x * 2]
end: a + b >= 77
start: 7, S
vary: S in 1..69
questions:
  19: min S where some(W1)
  20: all S where W2
  21: min S where L2`

func ExampleStatement() {
	problem := solver.Must(piles.Parse(twoPiles))
	explain.Statement(problem).Lang("ru").Show()
	// Output:
	// Петя и Ваня играют в следующую игру. Перед ними лежат две кучи камней. Игроки ходят по очереди, первый ход делает Петя. За один ход игрок может выполнить одно из действий:
	//
	//   - добавить в одну из куч 1 камень;
	//   - увеличить количество камней в одной из куч в 2 раза.
	//
	// Кучу игрок выбирает сам. Игра завершается в тот момент, когда в двух кучах вместе оказывается не менее 77 камней. Победителем считается игрок, сделавший последний ход.
	//
	// В начальный момент в первой куче было 7 камней, во второй — S камней; S — целое число, 1 ≤ S ≤ 69.
	//
	// Задание 19. Найдите наименьшее значение S, при котором Петя может сделать ход (не обязательно лучший), после которого Ваня может выиграть своим первым ходом.
	//
	// Задание 20. Найдите два значения S, при которых Петя не может выиграть за один ход, но может выиграть своим вторым ходом при любой игре Вани. Найденные значения запишите в порядке возрастания.
	//
	// Задание 21. Найдите наименьшее значение S, при котором Ваня может выиграть своим первым или вторым ходом при любой игре Пети, но не может гарантированно выиграть своим первым ходом.
}

func ExampleSolution() {
	problem := solver.Must(piles.Parse(onePile))
	explain.Solution(problem).Show()
	// Output:
	// Positions are labelled for the player about to move. W1, W2, … are wins: that player needs one, two, … own moves, and cannot be sure of fewer. L1, L2, … are losses: the opponent needs that many.
	//
	// The outcome from the start S:
	//
	//   - W1 (Petya wins in one move): S = 11–20.
	//   - L1 (Vanya wins in one move): S = 10.
	//   - W2 (Petya wins in at most 2 moves): S = 5, 9.
	//   - L2 (Vanya wins in at most 2 moves): S = 8.
	//   - W3 (Petya wins in at most 3 moves): S = 4, 7.
	//   - L3 (Vanya wins in at most 3 moves): S = 6.
	//   - W4 (Petya wins in at most 4 moves): S = 3.
	//   - L4 (Vanya wins in at most 4 moves): S = 2.
	//   - W5 (Petya wins in at most 5 moves): S = 1.
	//
	// Question 19. Answer: 10.
	//
	// Let S = 10. Position 10 is L1: Vanya wins in one move. Here is each move that Petya can make:
	//
	//   - If Petya moves to 11 by +1, Vanya moves to 22 by ×2 and wins.
	//   - If Petya moves to 20 by ×2, Vanya moves to 21 by +1 and wins.
	//
	// A search shows that no other value of S fits. For example, S = 9 does not fit. From position 9 Petya can move to 10 by +1, from where Vanya cannot be sure to win in one move.
}

func ExamplePosition() {
	problem := solver.Must(piles.Parse(onePile))
	explain.Position(problem, solver.Must(problem.Position(5))).Show()
	// Output:
	// Petya is to move. Position 5 is W2: Petya wins in at most 2 moves. Petya moves to 10 by ×2, which is L1. Here is each move that Vanya can make:
	//
	//   - If Vanya moves to 11 by +1, Petya moves to 22 by ×2 and wins.
	//   - If Vanya moves to 20 by ×2, Petya moves to 21 by +1 and wins.
	//
	// Petya cannot win in one move: the moves lead to 6, 10, and none of them ends the game.
}

func ExampleCheck() {
	problem := solver.Must(piles.Parse(onePile))
	explain.Check(problem, "19", 9).Show()
	// Output:
	// Question 19. S = 9 does not fit. From position 9 Petya can move to 10 by +1, from where Vanya cannot be sure to win in one move. Position 10 is L1: Petya wins in one move. Here is each move that Vanya can make:
	//
	//   - If Vanya moves to 11 by +1, Petya moves to 22 by ×2 and wins.
	//   - If Vanya moves to 20 by ×2, Petya moves to 21 by +1 and wins.
	//
	// Here is what a search to the end of the game shows. Position 9 is W2: Petya wins in at most 2 moves. Petya moves to 10 by +1, which is L1.
}
