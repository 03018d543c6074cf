package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// plainTable returns count values of the game, found by trying every split.
func plainTable(code string, count int) []int32 {
	t := Must(Octal(code)).table
	for len(t.values) < count {
		t.mask = 0
		t.grow()
	}
	return t.values
}

func sparseTable(code string, count int) *heapTable {
	t := Must(Octal(code)).table
	for len(t.values) < count {
		t.grow()
	}
	return t
}

func TestSparseAgainstPlain(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries hundreds of games")
	}
	masked, byParity := 0, 0
	for digits := range 0o1000 {
		for _, whole := range []string{"0", "4"} {
			code := fmt.Sprintf("%s.%03o", whole, digits)
			sparse := sparseTable(code, 1100)
			if !slices.Equal(sparse.values, plainTable(code, 1100)) {
				t.Fatalf("%s: the values differ under mask %b", code, sparse.mask)
			}
			masked += min(int(sparse.mask), 1)
			byParity += int(sparse.mask & 1)
		}
	}
	if masked < 100 || byParity < 10 {
		t.Errorf("only %d games used a mask, %d of them with the heap's parity", masked, byParity)
	}
}

func TestHeapWorkIsBounded(t *testing.T) {
	game := Must(Octal("0.007"))
	game.table.maxWork = 100_000
	_, err := game.Grundy(1_000_000)
	if !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "100000 moves, the limit on moves looked at") {
		t.Errorf("error %v", err)
	}
	n := len(game.table.values) + 10
	if got, err := game.Grundy(n); err != nil || got != int(plainTable("0.007", n+1)[n]) {
		t.Errorf("after the failure G(%d) = %d, %v", n, got, err)
	}
}

// BenchmarkSparseSpace times 50,000 values of one game by both methods.
func BenchmarkSparseSpace(b *testing.B) {
	const code, count = "0.16", 50_000
	var plain, sparse []int32
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			plain = plainTable(code, count)
		}
	})
	b.Run("sparse", func(b *testing.B) {
		for b.Loop() {
			sparse = sparseTable(code, count).values
		}
	})
	if plain != nil && sparse != nil && !slices.Equal(plain, sparse) {
		b.Error("the values differ")
	}
}
