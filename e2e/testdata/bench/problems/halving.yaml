piles: a, b
params: {N: 1400}
moves: [x - 1, x // 2 if x > 1]
end: a + b <= 20
start: A, B
vary: A in 0..N, B in 0..N
questions: {lost: count where L}
