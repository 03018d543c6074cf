//go:build !unix

package folder

// identity adds nothing to a stamp where notebooks do not run.
func identity(string) string { return "" }
