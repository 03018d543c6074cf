//go:build unix

package workspace

import (
	"os/exec"
	"syscall"
)

// cancelAsGroup makes the end of cmd's context kill its children too.
func cancelAsGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
