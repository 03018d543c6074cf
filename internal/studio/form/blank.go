package form

// Blank is a small problem to start from.
const Blank = `piles: s
params: {N: 65}
variants: N in 50..250
moves:
  - x + 1
  - x * 2
end: s >= N
start: S
vary: S in 1..N - 1
questions:
  19: min S where some(W1)
  20: min2 S where W2
  21: min S where L2
`
