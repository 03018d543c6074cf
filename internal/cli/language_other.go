//go:build !windows

package cli

// systemLanguage has nothing to add where terminals set LANG.
func systemLanguage() string { return "" }
