package operator

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// edges are the numbers at which arithmetic changes its behaviour.
var edges = []int{
	0, 1, -1, 2, -2, 3, -3, 7, -7, 10, 12, 62, 63, 64, 1 << 30, 1 << 31, 1 << 32, -1 << 31, -1 << 32, 3037000499, 3037000500,
	3037000499*3037000499 - 1, 3037000499 * 3037000499, 1 << 62, -1 << 62, math.MaxInt - 1, math.MaxInt, math.MinInt + 1, math.MinInt,
}

// number returns a small number, or one near an edge.
func number(rng *rand.Rand) int {
	small := rng.IntN(21) - 10
	if rng.IntN(3) > 0 {
		return small
	}
	return edges[rng.IntN(len(edges))] + small // which may wrap round to the other edge
}

// eachRow runs a test for each row that has a value.
func eachRow(t *testing.T, test func(t *testing.T, op *Operator, rng *rand.Rand)) {
	for _, op := range Table {
		if op.Form != Quantifier {
			t.Run(op.Name, func(t *testing.T) { test(t, op, rand.New(rand.NewPCG(1, 2))) })
		}
	}
}

// slowValue computes a row from its definition, without limits on size. The
// value is nil where there is none. known is false for a row that is not here.
func slowValue(op *Operator, a, b int) (value *big.Int, known bool) {
	x, y, z := big.NewInt(int64(a)), big.NewInt(int64(b)), new(big.Int)
	truths := map[string]bool{
		"and": a != 0 && b != 0, "or": a != 0 || b != 0, "not": a == 0, "prime": x.ProbablyPrime(0),
		"<": a < b, "<=": a <= b, "==": a == b, "!=": a != b, ">=": a >= b, ">": a > b,
	}
	if holds, ok := truths[op.Name]; ok {
		if holds {
			z.SetInt64(1)
		}
		return z, true
	}
	switch op.Name {
	case "+":
		z.Add(x, y)
	case "-":
		if op.Form == Prefix {
			return z.Neg(x), true
		}
		z.Sub(x, y)
	case "*":
		z.Mul(x, y)
	case "//", "%":
		if b == 0 {
			return nil, true
		}
		ratio := new(big.Rat).SetFrac(x, y)
		z.Div(ratio.Num(), ratio.Denom())
		if op.Name == "%" {
			z.Sub(x, z.Mul(z, y))
		}
	case "**":
		if b < 0 || b > 64 && x.CmpAbs(big.NewInt(1)) > 0 {
			return nil, true
		}
		z.Exp(x, y, nil)
	case "min":
		z = slices.MinFunc([]*big.Int{x, y}, (*big.Int).Cmp)
	case "max":
		z = slices.MaxFunc([]*big.Int{x, y}, (*big.Int).Cmp)
	case "abs":
		z.Abs(x)
	case "xor":
		z.Xor(x, y)
	case "gcd":
		z.GCD(nil, nil, x, y)
	case "isqrt":
		if a < 0 {
			return nil, true
		}
		z.Sqrt(x)
	case "digitsum":
		for _, digit := range x.Abs(x).String() {
			z.Add(z, big.NewInt(int64(digit-'0')))
		}
	case "valuation":
		if a == 0 || b < 2 {
			return nil, true
		}
		for power := new(big.Int).Set(y); new(big.Int).Mod(x, power).Sign() == 0; power.Mul(power, y) {
			z.Add(z, big.NewInt(1))
		}
	case "ilog":
		if a < 1 || b < 2 {
			return nil, true
		}
		for power := new(big.Int).Set(y); power.Cmp(x) <= 0; power.Mul(power, y) {
			z.Add(z, big.NewInt(1))
		}
	case "omega", "bigomega":
		if a < 1 || a > 1e12 {
			return nil, true
		}
		factors := slowFactors(a)
		if op.Name == "omega" {
			factors = slices.Compact(factors)
		}
		z.SetInt64(int64(len(factors)))
	case "zeckendorf":
		if a < 1 {
			return nil, true
		}
		for ; x.Sign() > 0; x.Sub(x, z) { // z is the greatest Fibonacci number within x
			for f, next := big.NewInt(1), big.NewInt(2); f.Cmp(x) <= 0; f, next = next, new(big.Int).Add(f, next) {
				z = f
			}
		}
	default:
		return nil, false
	}
	return z, true
}

// slowFactors returns the prime factors of n, in ascending order.
func slowFactors(n int) []int {
	for p := 2; p*p <= n; p++ {
		if n%p == 0 {
			return append([]int{p}, slowFactors(n/p)...)
		}
	}
	if n == 1 {
		return nil
	}
	return []int{n}
}

func TestExactValuesMatchBigInts(t *testing.T) {
	eachRow(t, func(t *testing.T, op *Operator, rng *rand.Rand) {
		check := func(a, b int) {
			got, err := op.Exact(a, b)
			want, known := slowValue(op, a, b)
			if !known {
				t.Fatal("add this row's definition to slowValue, so that its value is checked")
			}
			fits := want != nil && want.IsInt64()
			if fits != (err == nil) || fits && int64(got) != want.Int64() {
				t.Fatalf("with %d and %d: got %d, %v; want %v", a, b, got, err, want)
			}
		}
		for _, a := range edges {
			for _, b := range edges {
				check(a, b)
			}
		}
		for range 200 {
			root := rng.IntN(3037000500)
			check(root*root-rng.IntN(2), number(rng))
			check(number(rng), number(rng))
		}
	})
}

func TestLinearRulesMatchExactValues(t *testing.T) {
	eachRow(t, func(t *testing.T, op *Operator, rng *rand.Rand) {
		// line returns one that fits in 64 bits all along the run, as an operand does.
		line := func(r *Run) Line {
			steps := []int{0, 0, 1, -1, 2, -3, 1<<30 - 1, 1 - 1<<30}
			l := Line{number(rng), steps[rng.IntN(len(steps))]}
			if last := l.First + l.Step*(r.Length-1); (last < l.First) != (l.Step < 0) {
				l.Step = 0
			}
			return l
		}
		longRuns := 0
		for range 10_000 {
			r := &Run{Length: 30}
			x, y := line(r), Line{}
			if !op.IsUnary() {
				y = line(r)
			}
			got := r.Apply(op, x, y)
			if r.Length < 1 || r.Length > 30 || x.Step == 0 && y.Step == 0 && r.Length != 30 {
				t.Fatalf("with %v and %v the run has length %d", x, y, r.Length)
			}
			if r.Failed {
				continue
			}
			for i := range r.Length {
				if want, err := op.Exact(x.First+i*x.Step, y.First+i*y.Step); err != nil || got.First+i*got.Step != want {
					t.Fatalf("with %v and %v: got %v, but value %d is %d, %v", x, y, got, i, want, err)
				}
			}
			if r.Length > 1 && x.Step != 0 {
				longRuns++
			}
		}
		if (op.Linear != nil) != (longRuns > 0) {
			t.Errorf("%d runs along which an operand changes are longer than one", longRuns)
		}
	})
}

func TestIntervalRulesHoldExactValues(t *testing.T) {
	eachRow(t, func(t *testing.T, op *Operator, rng *rand.Rand) {
		// sample returns numbers and the least interval that holds them.
		sample := func() ([]int, Interval) {
			numbers := make([]int, 1+rng.IntN(5))
			for i := range numbers {
				numbers[i] = number(rng)
			}
			return numbers, Interval{slices.Min(numbers), slices.Max(numbers)}
		}
		estimated := 0
		for range 10_000 {
			xs, x := sample()
			ys, y := sample()
			if op.IsUnary() {
				ys, y = []int{0}, Point(0)
			}
			got, ok := op.Estimate(x, y)
			if !ok {
				continue
			}
			estimated++
			for _, a := range xs {
				for _, b := range ys {
					if value, err := op.Exact(a, b); err != nil || value < got.Low || value > got.High {
						t.Fatalf("with %v and %v: got %v, but %d and %d give %d, %v", x, y, got, a, b, value, err)
					}
				}
			}
		}
		if estimated < 100 {
			t.Errorf("only %d estimates were made", estimated)
		}
	})
}

// Evaluators rely on these without calling Exact.
func TestShortCircuitsAndComparisons(t *testing.T) {
	eachRow(t, func(t *testing.T, op *Operator, _ *rand.Rand) {
		for _, x := range edges {
			for _, y := range edges {
				got, _ := op.Exact(x, y)
				last := y
				if op.ShortCircuit.Decides(x != 0) {
					last = x
				}
				if op.ShortCircuit != 0 && got != Truth(last != 0).First {
					t.Fatalf("%d and %d give %d, which is not the truth of %d", x, y, got, last)
				}
				if byOrder, _ := op.Exact(cmp.Compare(x, y), 0); op.Precedence == Comparison && got != byOrder {
					t.Fatalf("%d and %d give %d, but their order gives %d", x, y, got, byOrder)
				}
			}
		}
	})
}

func TestRowsAreComplete(t *testing.T) {
	// Reserving another word would break the files that use it as a name.
	reserved := []string{"and", "or", "not", "min", "max", "abs", "prime", "some", "every"}
	for _, op := range Table {
		called := op.Form == Function || op.Form == Quantifier
		switch {
		case Find(op.Form, op.Name) != op:
			t.Errorf("%s has two rows", op.Name)
		case (op.Exact == nil) != (op.Form == Quantifier):
			t.Errorf("%s needs an exact value, unless it is a quantifier", op.Name)
		case called != (op.Arity != 0) || called != (op.Precedence == 0):
			t.Errorf("%s needs an arity if it is a function, and otherwise a precedence", op.Name)
		case op.Reserved != slices.Contains(reserved, op.Name):
			t.Errorf("%s changes which words are reserved", op.Name)
		case called && !op.Reserved && op.Definition == "":
			t.Errorf("%s needs a definition", op.Name)
		}
	}
}

func TestTheManualListsEveryRow(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/problem-files.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string // the first cells of the tables under "Expressions"
	section := regexp.MustCompile(`(?s)\n## Expressions\r?\n.*?\n## `).FindString(string(manual))
	for _, row := range regexp.MustCompile("(?m)^\\| (`.*?`) \\|").FindAllStringSubmatch(section, -1) {
		listed = append(listed, row[1])
	}
	for _, op := range Table {
		want := map[Form]string{Infix: "`a %s b`", Prefix: "`%s ?a`", Function: "`%s\\(", Quantifier: "`%s\\("}[op.Form]
		if !regexp.MustCompile(fmt.Sprintf(want, regexp.QuoteMeta(op.Name))).MatchString(strings.Join(listed, " ")) {
			t.Errorf("no table of the section Expressions lists %s", op.Name)
		}
	}
}
