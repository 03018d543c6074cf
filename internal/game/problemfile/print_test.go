package problemfile

import (
	"strings"
	"testing"
)

// The parser and the printer share the table's precedences, so these values,
// which are Python's, check the table itself.
func TestPrecedenceIsPythons(t *testing.T) {
	for _, c := range []struct {
		typed, printed string
		want           int
	}{
		{"1+2*3", "1 + 2 * 3", 7},
		{"(1+2)*3", "(1 + 2) * 3", 9},
		{"9-(3-1)-((2))", "9 - (3 - 1) - 2", 5},
		{"50//7%4*3", "50 // 7 % 4 * 3", 9},
		{"-2**2", "-2 ** 2", -4},
		{"(-2)**2", "(-2) ** 2", 4},
		{"-7//2", "-7 // 2", -4},
		{"2**3**2", "2 ** (3 ** 2)", 512},
		{"2**--3*+2", "2 ** (--3) * 2", 16},
		{"3>2>1", "3 > 2 > 1", 1},
		{"(3>2)>1", "(3 > 2) > 1", 0},
		{"not 1+1==3", "not 1 + 1 == 3", 1},
		{"not 0 and 0", "not 0 and 0", 0},
		{"1 or 1//0 and 0", "1 or 1 // 0 and 0", 1},
		{"0 and 1//0", "0 and 1 // 0", 0},
		{"2<1<1//0", "2 < 1 < 1 // 0", 0},
		{"5 if 1 else 6 if 0 else 7", "5 if 1 else 6 if 0 else 7", 5},
		{"(5 if 1 else 6)+gcd(12,18,N+1)", "(5 if 1 else 6) + gcd(12, 18, N + 1)", 11},
	} {
		f, err := Parse("f", []byte(strings.Replace(clean, "a + b >= N", c.typed, 1)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := f.Const(f.End); got != c.want || err != nil || Sprint(f.End) != c.printed {
			t.Errorf("%s is %d, %v, and prints as %s", c.typed, got, err, Sprint(f.End))
		}
	}
}

func TestConditionsPrintAsTyped(t *testing.T) {
	for _, text := range []string{
		"a - (S - 1) * 2", "(-a) ** 2 + (a ** 2) ** 3", "not (W1 or L) and some(1 <= a < S)", "(a if D else 2) % 3",
		"max(a, -S) // (2 * a)", "(a > 1) == W2",
	} {
		f, err := Parse("f", []byte(strings.Replace(clean, "W2", text, 1)))
		if err != nil {
			t.Fatal(err)
		}
		if got := Sprint(f.Questions[0].Parts[0].Where); got != text {
			t.Errorf("got %s; want %s", got, text)
		}
	}
}
