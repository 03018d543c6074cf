//go:build unix

package browser

import (
	"os/exec"
	"syscall"
)

// isolate puts the browser and its children into a process group of their own.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// kill ends that group, if it is still there.
func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
