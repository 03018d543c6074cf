//go:build unix

// Shim stands in for the programs that gonb starts: go, goimports and the
// program of each cell. It asks the driver what to do, and does that.
//
// Started under the name "guard", with a process group and a folder, it waits
// for its standard input to close and then removes both, so that even a
// gamebook that is killed outright leaves nothing behind.
package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
)

func main() {
	if os.Args[0] == "guard" {
		guard(os.Args[1], os.Args[2])
		return
	}
	answer, files, err := ask()
	if err == nil && len(answer.Exec) > 0 {
		err = become(answer, files)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gamebook:", err)
		os.Exit(127)
	}
	if answer.Error != "" {
		fmt.Fprintln(os.Stderr, answer.Error)
		os.Exit(1)
	}
}

func ask() (call.Answer, []*os.File, error) {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: filepath.Join(os.Getenv(call.DirEnv), call.Socket)})
	if err != nil {
		return call.Answer{}, nil, err
	}
	defer conn.Close()
	dir, _ := os.Getwd() // a cell may have removed it
	request := call.Request{Args: os.Args, Env: os.Environ(), Dir: dir, PID: os.Getpid()}
	if err := call.Send(conn, request, os.Stdout, os.Stderr); err != nil {
		return call.Answer{}, nil, err
	}
	return call.Receive[call.Answer](conn)
}

// become replaces this process with the program. The program is then gonb's own
// child, so gonb can signal it and read its exit status. It returns only on failure.
func become(answer call.Answer, files []*os.File) error {
	targets := []int{unix.Stdout, unix.Stderr, unix.Stdin}
	for i, file := range files {
		if err := unix.Dup2(int(file.Fd()), targets[i]); err != nil {
			return err
		}
	}
	_ = os.Setenv("PATH", answer.Env.Get("PATH")) // for LookPath; the name is valid
	path, err := exec.LookPath(answer.Exec[0])
	if err != nil {
		return err
	}
	return syscall.Exec(path, answer.Exec, answer.Env)
}

func guard(group, dir string) {
	pgid, err := strconv.Atoi(group)
	if err != nil || pgid <= 1 {
		return
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = syscall.Kill(-pgid, syscall.SIGKILL)
	for try := 0; os.RemoveAll(dir) != nil && try < 50; try++ {
		time.Sleep(10 * time.Millisecond) // a dying compiler made one more file
	}
}
