//go:build unix

// Package hook is linked into the program of each cell that may display
// something. It makes every display wait until it has been published, so that
// text printed after it cannot overtake it.
//
// The driver builds this one file as a package of its own, so it imports
// nothing of ours.
package hook

import (
	"encoding/gob"
	"os"
	"strconv"
	"syscall"
	_ "unsafe" // for go:linkname

	"github.com/janpfeifer/gonb/gonbui"
)

// All that gonbui sends goes through this encoder, under its lock.
//
//go:linkname encoder github.com/janpfeifer/gonb/gonbui.gonbEncoder
var encoder *gob.Encoder

const barrierEnv = "GAMEBOOK_BARRIER"

func init() {
	fd, err := strconv.Atoi(os.Getenv(barrierEnv))
	if err != nil {
		return
	}
	// The barrier is not for the programs that this one starts.
	syscall.CloseOnExec(fd)
	if os.Unsetenv(barrierEnv) != nil || gonbui.Open() != nil {
		return
	}
	if pipe, err := os.OpenFile(os.Getenv("GONB_PIPE"), os.O_WRONLY, 0); err == nil {
		encoder = gob.NewEncoder(patientWriter{pipe, os.NewFile(uintptr(fd), "barrier")})
	}
}

// A patientWriter waits at the barrier after each write.
type patientWriter struct{ pipe, barrier *os.File }

func (w patientWriter) Write(p []byte) (int, error) {
	n, err := w.pipe.Write(p)
	var token [1]byte
	if err == nil {
		_, err = w.barrier.Write(token[:])
	}
	if err == nil {
		_, err = w.barrier.Read(token[:])
	}
	return n, err
}
