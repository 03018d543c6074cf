//go:build unix

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// mustPrint measures a command, which must print want, and returns its peak memory.
func (n *bench) mustPrint(name, want, program string, args ...string) (peak float64) {
	out, peak, _ := n.measure(name, ".", program, args...)
	if !strings.Contains(out, want) {
		n.Fatalf("%s printed %.300q, want %q", name, out, want)
	}
	return peak
}

// problem writes problem.yaml, from lines that are separated by "|".
func (n *bench) problem(lines string) { n.write("problem.yaml", strings.ReplaceAll(lines, "|", "\n")) }

// BenchmarkSolve counts the lost starts of each game in testdata/bench/problems in
// four ways: from that file, from rules in Go, by memoised recursion in Python, and
// by a Go loop written for the one game. It prints the table of docs/performance.md.
func BenchmarkSolve(b *testing.B) {
	n := newBench(b)
	loops, rules, python := n.path("loops"), n.path("rules"), testenv.Program(b, "python3")
	n.build(loops, "./testdata/bench/loops")
	n.build(rules, "./testdata/bench/rules")
	folder, err := filepath.Abs("testdata/bench")
	n.must(err)
	files, err := filepath.Glob(filepath.Join(folder, "problems", "*.yaml"))
	n.must(err)

	ratios := map[string][]float64{}
	fmt.Println("\n| game | N | loop | Python | file | MB | in Go | MB | its calls | file/loop | Go/loop | Python/file | Python/Go |")
	for _, file := range files {
		game, size := strings.TrimSuffix(filepath.Base(file), ".yaml"), strconv.Itoa(solver.Must(piles.Load(file)).Params()["N"])
		answer, _, err := n.measure("", ".", loops, game, size)
		n.must(err)
		clear(n.times)
		var filePeak, goPeak float64
		for range 3 {
			n.mustPrint("Python", answer, python, filepath.Join(folder, "memoised.py"), game, size)
			goPeak = n.mustPrint("Go", answer, rules, game, size)
			n.mustPrint("calls", "", rules, game, size, "calls")
			for range 5 {
				n.mustPrint("loop", answer, loops, game, size)
				filePeak = n.mustPrint("file", "lost: "+answer, n.binary, "solve", file)
			}
		}
		ms := func(name string) float64 { return 1000 * n.seconds(name) }
		fmt.Printf("| %s | %s | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f |", game, size,
			ms("loop"), ms("Python"), ms("file"), filePeak, ms("Go"), goPeak, ms("calls"))
		for _, name := range []string{"file/loop", "Go/loop", "Python/file", "Python/Go"} {
			top, bottom, _ := strings.Cut(name, "/")
			ratios[name] = append(ratios[name], ms(top)/ms(bottom))
			fmt.Printf(" %.1f |", ms(top)/ms(bottom))
		}
		fmt.Println()
	}
	b.ReportMetric(0, "ns/op")
	for name, values := range ratios {
		worst := slices.Max(values)
		if strings.HasPrefix(name, "Python") {
			worst = slices.Min(values)
		}
		b.ReportMetric(median(values), name+"-median")
		b.ReportMetric(worst, name+"-worst")
	}
}

// BenchmarkSizes times problem files at sizes that the others in BenchmarkSolve are too
// slow for, each on one core and on all.
func BenchmarkSizes(b *testing.B) {
	n := newBench(b)
	for _, c := range []struct{ game, size string }{
		{"two-piles", "2000"}, {"two-piles", "6325"}, // ten times the positions
		{"product", "1000000"}, {"half", "1000000"}, {"divisors", "1000000"}, {"wythoff", "1000"}, {"nim", "100"},
	} {
		file, err := filepath.Abs("testdata/bench/problems/" + c.game + ".yaml")
		n.must(err)
		b.Run(c.game+"-"+c.size, func(b *testing.B) {
			clear(n.times)
			for b.Loop() {
				b.ReportMetric(n.time("all", ".", n.binary, "solve", file, "-p", "N="+c.size), "MB")
				n.time("one", ".", "env", "GOMAXPROCS=1", n.binary, "solve", file, "-p", "N="+c.size)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(n.seconds("all"), "s")
			b.ReportMetric(n.seconds("one")/n.seconds("all"), "one-core/all")
		})
	}
}

// BenchmarkBank times one command over the whole bank of real problems.
func BenchmarkBank(b *testing.B) {
	files, err := filepath.Glob(filepath.Join(testenv.Data(b, "ege-bank"), "*.yaml"))
	n := newBench(b)
	n.must(err)
	for b.Loop() {
		n.time("bank", ".", n.binary, append([]string{"solve", "--json"}, files...)...)
	}
	n.reportTimes()
}

// BenchmarkRefusals times how soon, and in how much memory, games beyond each
// limit are refused.
func BenchmarkRefusals(b *testing.B) {
	const one, lost = "piles: s|start: 1|", "|questions: {q: count where L}"
	wide := "piles: a, b, c, d, e, f, g, h|state: {i: 0, j: 0, k: 0, l: 0, m: 0, n: 0, o: 0, p: 0}|no_repeat: own|start: 0, 0, 0, 0, 0, 0, 0, 0|"
	nested := strings.Repeat("some(", 40) + "false" + strings.Repeat(")", 40)
	n := newBench(b)
	for _, c := range []struct{ name, file string }{
		{"endless", one + "moves: [x + 1]" + lost},
		{"endless-wide", wide + "moves: [x + 1, x + 2]" + lost},
		{"endless-cycles", "piles: a, b|start: 0, 0|moves: [x - 1, x + 1]" + lost},
		{"deep-look", "piles: a, b|start: 0, 0|moves: [x + 1, x + 2]|questions: {q: count where W1000000}"},
		{"deep-box", one + "moves: [x + 1, x // 2]|end: s >= 130000000" + lost},
		{"deep-chain", one + "moves: [x + 1 + 0 * digitsum(x)]|end: s >= 130000000" + lost},
		{"scattered", one + "moves: [(x * 48271 + k) % 130000001 for k in 1..3]|end: s >= 130000000" + lost},
		{"scattered-simple", one + "moves: [(x * 48271 + 1) % 130000001, (x * 48271 + 2) % 130000001]|end: s >= 130000000" + lost},
		{"many-moves", "piles: s|start: S|vary: S in 1..900000|moves: [x - k for k in 1..x if k * k <= x]" + lost},
		{"long-spans", "piles: s|start: S|vary: S in 1..99999999|moves: [x - k for k in 1..x // 2]" + lost},
		{"many-spacings", "piles: a, b|start: A, B|vary: A in 1..9999, B in 1..9999|moves: [x - k * y for k in 1..x]" + lost},
		{"cyclic-spans", "piles: s|start: 1|moves: [x + k for k in -5000..5000]|end: s >= 1000000" + lost},
		{"cyclic-runs", "piles: a, b|start: 1, 1|moves: [x + 1, x + 2, x - 1]|end: a + b >= 11000" + lost},
		{"settings", "piles: s|start: S|vary: S in 1..10 ** 18|moves: [x - 1, x - 2]" + lost},
		{"scattered-moves", "piles: s|start: S|vary: S in 1..9999999|moves: [k * 48271 % (x + 1) for k in 1..9999]" + lost},
		{"divisors", "piles: s|start: S|vary: S in 1..99999999|moves: [x - k for k in 2..x - 1 if x % k == 0]" + lost},
		{"primes", "piles: s|start: S|vary: S in 2 ** 62..2 ** 62 + 99999999|moves: [x]|questions: {q: count where prime(S)}"},
		{"nested-some", one + "moves: [x + 1, x + 2, x + 3]|questions: {q: count where " + nested + "}"},
		{"values", "piles: s|start: 1|vary: S in 1..99999999|moves: [x]|questions: {q: all S where true}"},
		{"long-rule", "piles: s|start: S|vary: S in 1..99999999|moves: [x]|end: s < 0" + strings.Repeat(" + s // 9", 20_000) + lost},
		{"many-questions", "piles: s|start: S|vary: S in 1..99999999|moves: [x]|questions:|  q: " + strings.Repeat("max9 S where true; ", 999)},
	} {
		b.Run(c.name, func(b *testing.B) {
			n.problem(c.file)
			for b.Loop() {
				b.ReportMetric(n.mustPrint(c.name, "the limit on", n.binary, "solve", "problem.yaml"), "MB")
			}
		})
	}
}
