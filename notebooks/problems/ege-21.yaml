# Задания 19–21 ЕГЭ по информатике: две кучи, ходы +1 и ×2.
# Tasks 19-21 of the EGE in informatics: two piles, +1 or ×2.
title:
  ru: Две кучи камней
  en: Two piles of stones
piles: a, b
params: {N: 77, K: 7}
variants: N in 60..140, K in 4..12
moves:
  - x + 1
  - x * 2
end: a + b >= N
start: K, S
vary: S in 1..N - K - 1
questions:
  19: min S where some(W1)
  20: all S where W2
  21: min S where L2
