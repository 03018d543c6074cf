//go:build unix

// Package call is the protocol between the shim and the driver: one request
// and one answer over a Unix socket, each with some open files.
package call

import (
	"encoding/json"
	"errors"
	"net"
	"os"
	"slices"
	"strings"
	"syscall"
)

const (
	// DirEnv is the environment variable that names the kernel's private folder.
	DirEnv = "GAMEBOOK_KERNEL_DIR"
	// Socket is the name, in that folder, of the socket on which the driver listens.
	Socket = "calls"

	maxFiles = 3
)

// A Request describes how the shim was started. Its files are the shim's
// standard output and standard error.
type Request struct {
	Args []string
	Env  Env
	Dir  string
	PID  int
}

// An Answer tells the shim to become another program, or else to exit. Its
// files, if any, replace standard output, error and input, in that order.
type Answer struct {
	Exec  []string // the program and its arguments
	Env   Env
	Error string // without Exec: the shim prints this and fails, unless it is empty
}

// An Env is the environment of a process, as a list of NAME=value.
type Env []string

// Get returns the value of a variable, or "".
func (env Env) Get(name string) string {
	for _, setting := range env {
		if value, ok := strings.CutPrefix(setting, name+"="); ok {
			return value
		}
	}
	return ""
}

// With returns a copy of env with one variable set.
func (env Env) With(name, value string) Env {
	others := slices.DeleteFunc(slices.Clone(env), func(setting string) bool { return strings.HasPrefix(setting, name+"=") })
	return append(others, name+"="+value)
}

// Send writes a message and passes the open files with it.
func Send[M Request | Answer](conn *net.UnixConn, message M, files ...*os.File) error {
	var fds []int
	for _, file := range files {
		fds = append(fds, int(file.Fd()))
	}
	var rights []byte
	if len(fds) > 0 {
		rights = syscall.UnixRights(fds...)
	}
	if _, _, err := conn.WriteMsgUnix([]byte{0}, rights, nil); err != nil {
		return err
	}
	return json.NewEncoder(conn).Encode(message)
}

// Receive reads a message and its files, which the caller must close.
func Receive[M Request | Answer](conn *net.UnixConn) (message M, files []*os.File, err error) {
	rights := make([]byte, syscall.CmsgSpace(4*maxFiles))
	_, n, _, _, err := conn.ReadMsgUnix(make([]byte, 1), rights)
	if err != nil {
		return message, nil, err
	}
	var fds []int
	controls, err := syscall.ParseSocketControlMessage(rights[:n])
	if err == nil && len(controls) > 0 {
		fds, err = syscall.ParseUnixRights(&controls[0])
	}
	for _, fd := range fds {
		files = append(files, os.NewFile(uintptr(fd), "received file"))
	}
	err = errors.Join(err, json.NewDecoder(conn).Decode(&message))
	return message, files, err
}
