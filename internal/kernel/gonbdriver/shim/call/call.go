//go:build unix

// Package call is the protocol between the shim and the driver: one request
// and one answer over a Unix socket, each with some open files.
package call

import (
	"encoding/json"
	"errors"
	"net"
	"syscall"
)

// The environment variables of the protocol.
const (
	// DirEnv names the driver's private folder, which holds [Socket].
	DirEnv = "GAMEBOOK_HARNESS"
	// BarrierEnv holds the number of an open socket. A program that writes a
	// byte to it gets one back when all its output so far has been published.
	BarrierEnv = "GAMEBOOK_BARRIER"
)

// Socket is the name of the socket on which the driver listens.
const Socket = "calls"

// A Request describes how the shim was started. Its files are the shim's
// standard output and standard error.
type Request struct {
	Args []string
	Env  []string
	Dir  string
	PID  int
}

// An Answer tells the shim to become another program, or else to end.
type Answer struct {
	Exec []string // the program and its arguments
	Env  []string
	// Files gives the descriptor that each of the answer's files takes in the
	// program: 0, 1, 2, or [Barrier].
	Files []int

	Output string // without Exec: what to print on standard error
	Status int    // without Exec: the exit status
}

// Barrier stands in [Answer.Files] for the descriptor named by [BarrierEnv].
const Barrier = -1

const maxFiles = 4

// Send writes a message and passes the open files fds with it.
func Send[M Request | Answer](conn *net.UnixConn, message M, fds ...int) error {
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
func Receive[M Request | Answer](conn *net.UnixConn) (message M, fds []int, err error) {
	rights := make([]byte, syscall.CmsgSpace(4*maxFiles))
	_, n, _, _, err := conn.ReadMsgUnix(make([]byte, 1), rights)
	if err != nil {
		return message, nil, err
	}
	controls, err := syscall.ParseSocketControlMessage(rights[:n])
	if err == nil && len(controls) > 0 {
		fds, err = syscall.ParseUnixRights(&controls[0])
	}
	return message, fds, errors.Join(err, json.NewDecoder(conn).Decode(&message))
}
