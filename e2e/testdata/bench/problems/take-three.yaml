piles: s
params: {N: 2000000}
moves: [x - 1, x - 2, x - 3]
start: S
vary: S in 0..N
questions: {lost: count where L}
