piles: s
params: {N: 300000}
moves: [x - k for k in 2..x - 1 if x % k == 0]
start: S
vary: S in 1..N
questions: {lost: count where L}
