# Куча убывает, поэтому у S нет верхней границы. Знак // делит с округлением вниз.
# The pile shrinks, so S has no upper bound. // rounds down.
title:
  ru: Куча убывает
  en: A shrinking pile
piles: s
params: {N: 17, A: 2, B: 5}
variants: N in 10..30, A in 1..3, B in A + 2..A + 4
moves:
  - x - A
  - x - B
  - x // 3
end: s <= N
start: S
vary: S in N + 1..
questions:
  19: min S where L1
  20: min2 S where W2
  21: min S where L2
