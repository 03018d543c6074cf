piles: s
params: {N: 100000}
moves: [x - k * k for k in 1..isqrt(x)]
start: S
vary: S in 0..N
questions: {lost: count where L}
