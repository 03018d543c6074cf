//go:build !unix

package browser

import "os/exec"

func isolate(*exec.Cmd) {}

// kill ends the browser. On Windows its children are in a job that ends with it.
func kill(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
