piles: s
params: {N: 30000}
moves: [x - k for k in 1..x // 2]
start: S
vary: S in 0..N
questions: {lost: count where L}
