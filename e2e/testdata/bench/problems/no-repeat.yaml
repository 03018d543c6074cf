piles: a, b
params: {N: 2000}
moves: [x + 1, x + 2, x * 2]
no_repeat: opponent
end: a + b >= N
start: A, B
vary: A in 1..N - 1, B in 1..N - 1
questions: {lost: count where L}
