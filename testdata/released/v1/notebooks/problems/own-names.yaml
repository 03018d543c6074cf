# Names that the rule language did not have in version 1.
piles: xor, gcd
params: {isqrt: 20, digitsum: 3}
moves:
  - x + valuation for valuation in 1..2
  - x * 2
end: xor + gcd >= isqrt
start: digitsum, total
vary: total in 1..isqrt - digitsum - 1
questions:
  least: min total where L
  sum: sum total where W2
