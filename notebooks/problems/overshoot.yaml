# Кто закончил игру, получив больше M камней, тот проиграл.
# Whoever ends the game with more than M stones loses it.
title:
  ru: Игра с перебором
  en: A game with overshooting
piles: s
params: {N: 44, M: 70, A: 2}
variants: N in 30..70, M in N + 16..N + 30, A in 1..3
moves:
  - x + A
  - x * 2
  - x * 3
end: s >= N
last_move_wins: s <= M
start: S
vary: S in 1..N - 1
questions:
  19: min S where some(W1)
  20: count where W2
  21: min S, max S where L2
