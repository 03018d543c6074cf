# Нельзя повторять ход, который только что сделал соперник.
# A player may not repeat the move that the opponent has just made.
title:
  ru: Ход соперника повторять нельзя
  en: No repeating the opponent's move
piles: s
params: {N: 47, A: 3}
variants: N in 30..120, A in 2..5
moves:
  - x + 1
  - x + A
  - x * 2
no_repeat: opponent
end: s >= N
start: S
vary: S in 1..N - 1
questions:
  19: min S where L1
  20: min S, max S where W2
  21: max S where L2
