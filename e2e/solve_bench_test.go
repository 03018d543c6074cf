//go:build unix

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
)

// repeat measures a command several times, each of which must print want, and
// returns its peak memory.
func (n *bench) repeat(runs int, name, want, program string, args ...string) (peak float64) {
	for range runs {
		out, megabytes, _ := n.measure(name, ".", program, args...)
		if !strings.Contains(out, want) {
			n.Fatalf("%s printed %.300q, want %q", name, out, want)
		}
		peak = max(peak, megabytes)
	}
	return peak
}

// problem writes problem.yaml, from lines that are separated by "|".
func (n *bench) problem(lines string) { n.write("problem.yaml", strings.ReplaceAll(lines, "|", "\n")) }

// BenchmarkSolve times the whole command on 2.0 million positions, beside
// memoised recursion in Python and a Go loop written for this one game.
func BenchmarkSolve(b *testing.B) {
	n := newBench(b)
	loop, python := n.path("twopiles"), testenv.Program(b, "python3")
	n.build(loop, "./testdata/bench/twopiles")
	script, err := filepath.Abs("testdata/bench/two_piles.py")
	n.must(err)
	n.problem("piles: a, b|params: {N: 2000}|moves: [x + 1, x * 2]|end: a + b >= N|" +
		"start: K, S|vary: K in 1..N - 1, S in 1..N - 1|questions: {lost: count where L}")
	const answer, tenfold = "213939\n", "6325" // the target that has ten times the positions
	tenfoldAnswer, _, err := n.measure("", ".", loop, tenfold)
	n.must(err)
	clear(n.times)
	for b.Loop() {
		b.ReportMetric(n.repeat(5, "ours", answer, n.binary, "solve", "problem.yaml"), "ours-MB")
		b.ReportMetric(n.repeat(1, "python", answer, python, script, "2000"), "python-MB")
		n.repeat(5, "loop", answer, loop, "2000")
		n.repeat(3, "tenfold", tenfoldAnswer, n.binary, "solve", "problem.yaml", "-p", "N="+tenfold)
	}
	n.reportTimes()
	b.ReportMetric(n.seconds("python")/n.seconds("ours"), "python/ours")
	b.ReportMetric(n.seconds("ours")/n.seconds("loop"), "ours/loop")
	b.ReportMetric(n.seconds("tenfold")/n.seconds("ours"), "tenfold/ours")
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
		{"deep-chain", one + "moves: [x + 1 + x % 1]|end: s >= 130000000" + lost},
		{"scattered", one + "moves: [(x * 48271 + k) % 130000001 for k in 1..3]|end: s >= 130000000" + lost},
		{"scattered-simple", one + "moves: [(x * 48271 + 1) % 130000001, (x * 48271 + 2) % 130000001]|end: s >= 130000000" + lost},
		{"many-moves", "piles: s|start: S|vary: S in 1..900000|moves: [x - k for k in 1..x]" + lost},
		{"scattered-moves", "piles: s|start: S|vary: S in 1..9999999|moves: [k * 48271 % (x + 1) for k in 1..9999]" + lost},
		{"guards", "piles: s|start: S|vary: S in 1..900000|moves: [x - k for k in 1..x if x % k == 0]" + lost},
		{"primes", "piles: s|start: S|vary: S in 2 ** 62..2 ** 62 + 99999999|moves: [x]|questions: {q: count where prime(S)}"},
		{"nested-some", one + "moves: [x + 1, x + 2, x + 3]|questions: {q: count where " + nested + "}"},
		{"values", "piles: s|start: 1|vary: S in 1..99999999|moves: [x]|questions: {q: all S where true}"},
		{"long-rule", "piles: s|start: S|vary: S in 1..99999999|moves: [x]|end: s < 0" + strings.Repeat(" + s // 9", 20_000) + lost},
		{"many-questions", "piles: s|start: S|vary: S in 1..99999999|moves: [x]|questions:|  q: " + strings.Repeat("max9 S where true; ", 999)},
	} {
		b.Run(c.name, func(b *testing.B) {
			n.problem(c.file)
			for b.Loop() {
				b.ReportMetric(n.repeat(1, c.name, "the limit on", n.binary, "solve", "problem.yaml"), "MB")
			}
		})
	}
}
