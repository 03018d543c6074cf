//go:build unix

package filescan

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// identity returns a file's inode and change time, which give away a write
// that kept the size and put the modification time back, as cp -p may.
func identity(path string) string {
	var st unix.Stat_t
	if unix.Stat(path, &st) != nil {
		return ""
	}
	return fmt.Sprint(st.Ino, st.Ctim.Nano())
}
