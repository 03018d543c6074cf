//go:build unix

package relay

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// Nothing tells the writer of a pipe that a reader is waiting. But Linux shows the
// system call in which each thread sleeps.

// SeesReading reports whether this system shows that a program waits for its input.
func SeesReading() bool {
	_, err := os.ReadFile("/proc/self/syscall")
	return err == nil
}

// isReading reports whether a process, or one that it started, waits to read from pipe.
func isReading(pid int, pipe *os.File) bool {
	want, err := pipe.Stat()
	if err != nil {
		return false
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid)) // the pattern is valid
	for _, thread := range threads {
		var call, fd int
		state, _ := os.ReadFile(thread + "/syscall") // the thread may have ended
		if _, err := fmt.Sscanf(string(state), "%d 0x%x", &call, &fd); err == nil && call == syscall.SYS_READ {
			if file, err := os.Stat(thread + "/fd/" + strconv.Itoa(fd)); err == nil && os.SameFile(file, want) {
				return true
			}
		}
		children, _ := os.ReadFile(thread + "/children")
		for field := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(field); err == nil && isReading(child, pipe) {
				return true
			}
		}
	}
	return false
}
