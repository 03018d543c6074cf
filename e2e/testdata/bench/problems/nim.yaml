piles: a, b, c
params: {N: 100}
moves: [x - k for k in 1..x]
start: A, B, C
vary: A in 0..N, B in 0..N, C in 0..N
questions: {lost: count where L}
