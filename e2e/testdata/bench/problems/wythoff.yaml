piles: a, b
params: {N: 500}
moves:
  - x - k for k in 1..x
  - a, b = a - k, b - k for k in 1..min(a, b)
start: A, B
vary: A in 0..N, B in 0..N
questions: {lost: count where L}
