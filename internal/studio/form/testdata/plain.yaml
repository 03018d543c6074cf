piles: a, b
moves: [x + 1, x * 2]
end: a + b >= 77
start: 7, S
vary: S in 1..69
questions:
  19: min S where some(W1)
  20: all S where W2
  21: min S where L2
