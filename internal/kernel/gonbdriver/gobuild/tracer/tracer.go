//go:build unix

// Package tracer is linked into the program of each cell whose accesses are
// followed. It takes the place of the logger with which "go test" learns what a
// test has read, and passes each event to package access.
//
// This one file is built as a package of its own. It imports only what package
// os does, and its path sorts before "os", so Go initialises it first: no
// initialiser of a variable can read a file unseen.
package tracer

import (
	"runtime"
	"sync"
	"syscall"
	_ "unsafe" // for go:linkname
)

// logger must have the methods of internal/testlog.Interface, and no others.
type logger interface {
	Getenv(key string)
	Stat(file string)
	Open(file string)
	Chdir(dir string)
}

//go:linkname setLogger internal/testlog.SetLogger
func setLogger(logger)

func init() {
	dir, _ := syscall.Getenv("GAMEBOOK_KERNEL_DIR")
	socket, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return
	}
	syscall.CloseOnExec(socket)
	if syscall.Connect(socket, &syscall.SockaddrUnix{Name: dir + "/accesses"}) == nil {
		t := &tracer{socket: socket, sent: map[event]bool{}}
		setLogger(t)
		t.send(event{what: "start"})
	}
}

type tracer struct {
	mu     sync.Mutex
	socket int
	sent   map[event]bool
}

type event struct {
	what, name string
	callers    [8]uintptr
}

func (t *tracer) Getenv(key string) { t.send(event{what: "getenv", name: key}) }
func (t *tracer) Chdir(dir string)  { t.send(event{what: "chdir", name: dir}) }
func (t *tracer) Stat(file string)  { t.send(fileEvent("stat", file)) }
func (t *tracer) Open(file string)  { t.send(fileEvent("open", file)) }

func fileEvent(what, path string) event {
	if path != "" && path[0] != '/' {
		dir, _ := syscall.Getwd() // if it has been removed, there is nothing to read in it
		path = dir + "/" + path
	}
	e := event{what: what, name: path}
	runtime.Callers(3, e.callers[:])
	return e
}

// send writes an event unless it has been sent before, and waits for the answer.
func (t *tracer) send(e event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.sent[e] || hasNUL(e.name) { // no file or variable has such a name
		return
	}
	t.sent[e] = true
	text := e.what + "\x00"
	for frames, more := runtime.CallersFrames(e.callers[:]), true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		text += frame.Function + " "
	}
	for data := []byte(text + "\x00" + e.name + "\x00"); len(data) > 0; {
		n := t.transfer(syscall.Write, data)
		if n <= 0 {
			return // the kernel has ended
		}
		data = data[n:]
	}
	t.transfer(syscall.Read, make([]byte, 1))
}

// transfer reads or writes, and tries again if a signal interrupts that.
func (t *tracer) transfer(call func(int, []byte) (int, error), data []byte) int {
	for {
		if n, err := call(t.socket, data); err != syscall.EINTR { //nolint:errorlint // it is a bare Errno
			return n
		}
	}
}

func hasNUL(name string) bool {
	_, err := syscall.ByteSliceFromString(name)
	return err != nil
}
