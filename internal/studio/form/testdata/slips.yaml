title: [a, b]
piles: s
moves: x + 1
moves: x + 2
end: !prime(s)
no_repeat: sometimes
colour: red
start: S, 3
vary: S < 9
questions:
  19:
  20: [1]
