# Три кучи, две из них известны.
# Three piles, two of them known.
title:
  ru: Три кучи камней
  en: Three piles of stones
piles: a, b, c
params: {N: 51, K: 3, M: 6}
variants: N in 35..70, K in 2..5, M in K + 1..9
moves:
  - x + 3
  - x * 2
end: a + b + c >= N
start: K, M, S
vary: S in 1..N - K - M - 1
questions:
  19: min S where some(W1)
  20: min S, max S where W2
  21: min S where L2
