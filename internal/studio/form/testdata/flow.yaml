{piles: [a, b, c], state: {skips: 1}, moves: [x + 2, # c1
  (x + 1) // 2, "skips = 0 if skips == 1"],
 end: 'max(a, b, c) >= 20', legal: a < 30, signed: false, start: [2, 3, S], vary: [S in 1..19],
 questions: {19: count where W1, 20: {ask: all S where L1, vary: S in 1..9}}}
