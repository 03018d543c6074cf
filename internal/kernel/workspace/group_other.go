//go:build !unix

package workspace

import "os/exec"

// cancelAsGroup does nothing where no kernel is ever built.
func cancelAsGroup(*exec.Cmd) {}
