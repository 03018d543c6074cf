package outdir

import "golang.org/x/sys/windows"

// hide keeps a folder out of Explorer's lists, if it can.
func hide(path string) {
	if name, err := windows.UTF16PtrFromString(path); err == nil {
		_ = windows.SetFileAttributes(name, windows.FILE_ATTRIBUTE_HIDDEN)
	}
}
