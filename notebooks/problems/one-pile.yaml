# Одна растущая куча: обычный вид заданий 19–21.
# One growing pile, the usual form of tasks 19-21.
title:
  ru: Одна куча камней
  en: One pile of stones
piles: s
params: {N: 58, A: 4, M: 2}
variants: N in 40..100, A in 2..5, M in 2..3
moves:
  - x + 1
  - x + A
  - x * M
end: s >= N
start: S
vary: S in 1..N - 1
questions:
  19: min S where L1
  20: min2 S where W2
  21: min S where L2
