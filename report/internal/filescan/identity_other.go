//go:build !unix

package filescan

// identity adds nothing to a stamp where notebooks do not run.
func identity(string) string { return "" }
