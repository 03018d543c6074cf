//go:build !unix

package snapshot

// identity adds nothing to a stamp where notebooks do not run.
func identity(string) string { return "" }
