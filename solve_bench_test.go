//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/testenv"
)

// A cost is what one run of a program took.
type cost struct{ seconds, megabytes float64 }

// measure runs a program and returns all that it printed.
func measure(program string, args ...string) (string, cost) {
	cmd := exec.Command(program, args...)
	started := time.Now()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		return err.Error(), cost{}
	}
	return string(out), cost{time.Since(started).Seconds(), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

// medianOf runs a program several times, each of which must print want.
func medianOf(b *testing.B, runs int, want, program string, args ...string) cost {
	var costs []cost
	for range runs {
		out, c := measure(program, args...)
		if !strings.Contains(out, want) {
			b.Fatalf("%s printed %.300q, want %q", program, out, want)
		}
		costs = append(costs, c)
	}
	slices.SortFunc(costs, func(a, b cost) int { return int((a.seconds - b.seconds) * 1e9) })
	return costs[runs/2]
}

// build compiles a main package, so that the real command is timed rather than
// the test binary.
func build(b *testing.B, pkg string) string {
	path := filepath.Join(b.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return path
}

func problemFile(b *testing.B, lines string) string {
	path := filepath.Join(b.TempDir(), "problem.yaml")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(lines, "|", "\n")), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkSolve times the whole command on 2.0 million positions, beside
// memoised recursion in Python and a Go loop written for this one game.
func BenchmarkSolve(b *testing.B) {
	gamebook, loop, python := build(b, "."), build(b, "./testdata/bench/twopiles"), testenv.Program(b, "python3")
	file := problemFile(b, "piles: a, b|params: {N: 2000}|moves: [x + 1, x * 2]|end: a + b >= N|"+
		"start: K, S|vary: K in 1..N - 1, S in 1..N - 1|questions: {lost: count where L}")
	const answer, tenfold = "213939\n", "6325" // the target that has ten times the positions
	tenfoldAnswer, _ := measure(loop, tenfold)
	for b.Loop() {
		ours := medianOf(b, 15, answer, gamebook, "solve", file)
		b.ReportMetric(ours.seconds*1000, "ms")
		b.ReportMetric(ours.megabytes, "MB")
		b.ReportMetric(medianOf(b, 3, answer, python, "testdata/bench/two_piles.py", "2000").seconds/ours.seconds, "python/ours")
		b.ReportMetric(ours.seconds/medianOf(b, 15, answer, loop, "2000").seconds, "ours/loop")
		b.ReportMetric(medianOf(b, 5, tenfoldAnswer, gamebook, "solve", file, "-p", "N="+tenfold).seconds/ours.seconds, "tenfold/ours")
	}
}

// BenchmarkBank times one command over the whole bank of real problems.
func BenchmarkBank(b *testing.B) {
	files, err := filepath.Glob(filepath.Join(testenv.Data(b, "ege-bank"), "*.yaml"))
	if err != nil {
		b.Fatal(err)
	}
	gamebook := build(b, ".")
	for b.Loop() {
		b.ReportMetric(medianOf(b, 5, `"answers"`, gamebook, append([]string{"solve", "--json"}, files...)...).seconds, "s")
	}
}

// BenchmarkRefusals times how soon, and in how much memory, games beyond each
// limit are refused.
func BenchmarkRefusals(b *testing.B) {
	const one, lost = "piles: s|start: 1|", "|questions: {q: count where L}"
	wide := "piles: a, b, c, d, e, f, g, h|state: {i: 0, j: 0, k: 0, l: 0, m: 0, n: 0, o: 0, p: 0}|no_repeat: own|start: 0, 0, 0, 0, 0, 0, 0, 0|"
	nested := strings.Repeat("some(", 40) + "false" + strings.Repeat(")", 40)
	gamebook := build(b, ".")
	for _, c := range []struct{ name, file string }{
		{"endless", one + "moves: [x + 1]" + lost},
		{"endless-wide", wide + "moves: [x + 1, x + 2]" + lost},
		{"endless-cycles", "piles: a, b|start: 0, 0|moves: [x - 1, x + 1]" + lost},
		{"deep-look", "piles: a, b|start: 0, 0|moves: [x + 1, x + 2]|questions: {q: count where W1000000}"},
		{"deep-box", one + "moves: [x + 1, x // 2]|end: s >= 130000000" + lost},
		{"deep-chain", one + "moves: [x + 1 + x % 1]|end: s >= 130000000" + lost},
		{"scattered", one + "moves: [(x * 48271 + k) % 130000001 for k in 1..3]|end: s >= 130000000" + lost},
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
			file := problemFile(b, c.file)
			for b.Loop() {
				refusal := medianOf(b, 1, "the limit on", gamebook, "solve", file)
				b.ReportMetric(refusal.seconds, "s")
				b.ReportMetric(refusal.megabytes, "MB")
			}
		})
	}
}
