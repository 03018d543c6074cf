//go:build !windows

package outdir

// hide has nothing to do: a name that starts with a dot is hidden.
func hide(string) {}
