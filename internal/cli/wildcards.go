package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/text/message"
)

// withWildcards makes a command whose arguments are files expand * and ? in them.
// cmd and PowerShell leave that to the program, also to one in a container.
func withWildcards(cmd *cobra.Command) *cobra.Command {
	check, run := cmd.Args, cmd.RunE
	if check != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error { return check(cmd, expandWildcards(args)) }
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		files := expandWildcards(args)
		// Windows would call the name's syntax incorrect. Elsewhere it is a file that is missing.
		if i := slices.IndexFunc(files, hasWildcard); i >= 0 && runtime.GOOS == "windows" {
			return message.Errorf("no file matches %s", files[i])
		}
		return run(cmd, files)
	}
	return cmd
}

// expandWildcards replaces each pattern by the paths that it matches, in the order of
// their names. The name of a file stays as it is, and so does a pattern that matches none.
func expandWildcards(args []string) []string {
	var files []string
	for _, arg := range args {
		if found := matches(arg); found != nil {
			files = append(files, found...)
		} else {
			files = append(files, arg)
		}
	}
	return files
}

func hasWildcard(path string) bool {
	return strings.ContainsAny(path[len(filepath.VolumeName(path)):], "*?")
}

// matches returns the paths that exist and match pattern. Unlike [filepath.Glob], it takes
// brackets for themselves, as cmd does, and passes over hidden files, as sh does.
func matches(pattern string) (paths []string) {
	if _, err := os.Lstat(pattern); err == nil {
		return []string{pattern}
	}
	if !hasWildcard(pattern) {
		return nil
	}
	parent, name := filepath.Split(pattern)
	dirs := []string{parent}
	if hasWildcard(parent) {
		dirs = matches(parent[:len(parent)-1])
		for i := range dirs {
			dirs[i] += string(filepath.Separator)
		}
	}
	for _, dir := range dirs {
		names := []string{name}
		if hasWildcard(name) {
			names = matchingNames(dir, name)
		}
		for _, name := range names {
			if _, err := os.Lstat(dir + name); err == nil {
				paths = append(paths, dir+name)
			}
		}
	}
	return paths
}

// matchingNames returns the names in dir that match pattern. On Windows, case does not count.
func matchingNames(dir, pattern string) (names []string) {
	expression := "^" + strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern)) + "$"
	if runtime.GOOS == "windows" {
		expression = "(?i)" + expression
	}
	wanted, err := regexp.Compile(expression)
	if err != nil {
		return nil // it is not UTF-8
	}
	entries, _ := os.ReadDir(cmp.Or(dir, ".")) // what cannot be read holds no match
	for _, entry := range entries {
		if name := entry.Name(); wanted.MatchString(name) && (name[0] != '.' || pattern[0] == '.') {
			names = append(names, name)
		}
	}
	return names
}
