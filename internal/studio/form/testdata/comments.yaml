# c1 About the file.
title:
  ru: "Две кучи" # c2
  en: Two piles
piles:
- a # c3
- b
params:
    # c4
    N: 40   # c5
    K: 3
    Z: 4
variants:
  - 30 ≤ N ≤ 60 # c6
  - K in 2..5
# c7 The moves.
moves:
  # c8
  - x + 1   # c9
  - '2 * x'
  - x - k for k in 1..Z
      if x > 30
no_repeat: own # c10
end: > # c11
  a + b
  >= N
# c12
last_move_wins: a + b <= 70
count_forfeit: да
start: (K, S)
vary: 0 < S < 37
players: [{name: Маша, gender: f}, Олег]
text: |
  Первая строка.

  Вторая: $\frac{1}{2}$ # не комментарий
questions:
  # c13
  19: min S where some(В1) # c14
  20:
    start: 5, S
    ask: min S,max S where W2
    wording: Найдите S.
  21: min a + b where L2
# c15
