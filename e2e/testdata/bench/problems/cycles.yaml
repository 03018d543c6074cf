piles: a, b
params: {N: 2000}
moves:
  - x + 1
  - x * 2
  - x, y = x - 1, y + 1
end: a + b >= N
start: A, B
vary: A in 0..N - 1, B in 0..N - 1
questions: {lost: count where L}
