//go:build unix

package relay

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// openAsOnMacOS returns a pipe with the relay's flags that Go's poller does not know.
func openAsOnMacOS(t *testing.T) namedPipe {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := unix.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	opened := new(Relay).openNamedPipe(path)
	defer opened.Close()
	flags, flagsErr := unix.FcntlInt(opened.Fd(), unix.F_GETFL, 0)
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC, 0)
	file := os.NewFile(uintptr(fd), path)
	if err := errors.Join(flagsErr, err, unix.SetNonblock(fd, flags&unix.O_NONBLOCK != 0)); err != nil {
		t.Fatal(err)
	}
	if err := file.SetDeadline(time.Time{}); !errors.Is(err, os.ErrNoDeadline) {
		t.Fatalf("the poller has the pipe: %v", err)
	}
	return namedPipe{file}
}

func TestNamedPipeCarriesMoreThanItHolds(t *testing.T) {
	pipe := openAsOnMacOS(t)
	defer pipe.Close()
	want := bytes.Repeat([]byte("0123456"), 100_000)
	go func() { _, _ = pipe.Write(want) }()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(pipe, got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the bytes differ (%v)", err)
	}
}

func TestClosingANamedPipeEndsTheWait(t *testing.T) {
	for name, wait := range map[string]func(namedPipe, []byte) (int, error){"Read": namedPipe.Read, "Write": namedPipe.Write} {
		pipe, ended := openAsOnMacOS(t), make(chan error, 1)
		go func() {
			_, err := wait(pipe, make([]byte, 2*maxPipeSize))
			ended <- err
		}()
		time.AfterFunc(20*time.Millisecond, func() { _ = pipe.Close() })
		select {
		case err := <-ended:
			if !errors.Is(err, os.ErrClosed) {
				t.Errorf("%s gave %v", name, err)
			}
		case <-time.After(10 * time.Second):
			t.Errorf("%s still waits", name)
		}
	}
}
