package desktop

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

func openDefaultBrowser(url string) bool {
	// The shell's extensions may need COM, which belongs to a thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(url), nil, nil, windows.SW_SHOWNORMAL) == nil
}

// detached keeps a program clear of our console's Ctrl-C, and of its closing.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}

// Documents returns the user's folder of documents, wherever OneDrive or her school has moved it.
func Documents() (string, error) {
	return windows.KnownFolderPath(windows.FOLDERID_Documents, windows.KF_FLAG_DONT_VERIFY)
}

// HasOwnWindow reports whether someone is looking at a console that was opened
// for this process alone, and will close with it. A double click makes one.
func HasOwnWindow() bool {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return false
	}
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var ids [2]uint32
	sharers, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	window, _, _ := kernel.NewProc("GetConsoleWindow").Call()
	// A service or a scheduled task gets a console too.
	starters := []string{"services.exe", "svchost.exe", "taskeng.exe"}
	return sharers == 1 && window != 0 && !startedHidden() && !slices.Contains(starters, parentName())
}

func startedHidden() bool {
	var info windows.StartupInfo
	_ = windows.GetStartupInfo(&info) // it cannot fail
	return info.Flags&windows.STARTF_USESHOWWINDOW != 0 && info.ShowWindow == windows.SW_HIDE
}

// parentName returns the file name of the program that started this one, in lower case, or "".
func parentName() string {
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPPROCESS, 0)
	if err != nil {
		return ""
	}
	defer windows.CloseHandle(snapshot) //nolint:errcheck // it was only read
	parent := uint32(os.Getppid())
	entry := windows.ProcessEntry32{Size: uint32(unsafe.Sizeof(windows.ProcessEntry32{}))}
	for err := windows.Process32First(snapshot, &entry); err == nil; err = windows.Process32Next(snapshot, &entry) {
		if entry.ProcessID == parent {
			return strings.ToLower(windows.UTF16ToString(entry.ExeFile[:]))
		}
	}
	return ""
}
