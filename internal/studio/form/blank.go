package form

import "github.com/gamebook/gamebook/internal/text/locale"

// Blank returns a small problem to start from.
func Blank(lang locale.Lang) string {
	return "title: " + lang.Sprintf("New problem{@form}") + `
piles: s
params: {N: 45}
variants: N in 30..150
moves:
  - x + 1
  - x * 2
end: s >= N
start: S
vary: S in 1..N - 1
questions:
  19: min S where L1
  20: min2 S where W2
  21: min S where L2
`
}
