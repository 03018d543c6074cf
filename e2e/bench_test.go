//go:build unix

package e2e

import (
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"
)

// A bench times commands in a testDir, with the real binary.
type bench struct {
	*testDir
	b      *testing.B
	binary string
	times  map[string][]float64 // seconds, by contender
}

func newBench(b *testing.B) *bench {
	d := newTestDir(b)
	d.env = []string{"JUPYTER_PATH=" + d.path("share/jupyter")}
	n := &bench{testDir: d, b: b, binary: d.path("gamebook"), times: map[string][]float64{}}
	n.build(n.binary, "..")
	return n
}

func (n *bench) build(output, pkg string) {
	if out, err := exec.Command("go", "build", "-o", output, pkg).CombinedOutput(); err != nil {
		n.Fatalf("building %s: %v\n%s", pkg, err, out)
	}
}

// measure runs a command in the folder dir and records its time under name. It
// returns all that it printed, and the peak memory of its largest process in
// megabytes.
func (n *bench) measure(name, dir, program string, args ...string) (out string, peak float64, err error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = n.path(dir)
	cmd.Env = append(cmd.Environ(), n.env...)
	started := time.Now()
	printed, err := cmd.CombinedOutput()
	n.times[name] = append(n.times[name], time.Since(started).Seconds())
	if cmd.ProcessState == nil {
		n.Fatal(err)
	}
	peak = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1024
	}
	return string(printed), peak, err
}

// time measures a command that must succeed, and returns its peak memory.
func (n *bench) time(name, dir, program string, args ...string) (peak float64) {
	out, peak, err := n.measure(name, dir, program, args...)
	if err != nil {
		n.Fatalf("%s: %v\n%s", name, err, out)
	}
	return peak
}

// seconds returns a contender's median time.
func (n *bench) seconds(name string) float64 { return median(n.times[name]) }

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

func (n *bench) reportTimes() {
	n.b.ReportMetric(0, "ns/op")
	for name := range n.times {
		n.b.ReportMetric(n.seconds(name), name+"-s")
	}
}
