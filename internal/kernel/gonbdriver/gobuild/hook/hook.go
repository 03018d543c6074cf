//go:build unix

// Package hook is linked into the program of each cell that may display
// something. It makes every display wait until package relay has had it
// published, so that text printed after it cannot overtake it.
//
// This one file is built as a package of its own, so it imports nothing of ours.
package hook

import (
	"encoding/gob"
	"errors"
	"os"
	_ "unsafe" // for go:linkname

	"github.com/janpfeifer/gonb/gonbui"
)

// All that gonbui sends goes through this encoder, under its lock.
//
//go:linkname encoder github.com/janpfeifer/gonb/gonbui.gonbEncoder
var encoder *gob.Encoder

// These variables name the two pipes of the relay's barrier.
const arriveEnv, leaveEnv = "GAMEBOOK_BARRIER_ARRIVE", "GAMEBOOK_BARRIER_LEAVE"

func init() {
	arrive, arriveErr := os.OpenFile(os.Getenv(arriveEnv), os.O_WRONLY, 0)
	leave, leaveErr := os.Open(os.Getenv(leaveEnv))
	// The barrier is not for the programs that this one starts.
	if errors.Join(arriveErr, leaveErr, os.Unsetenv(arriveEnv), os.Unsetenv(leaveEnv)) != nil || gonbui.Open() != nil {
		return
	}
	if displays, err := os.OpenFile(os.Getenv("GONB_PIPE"), os.O_WRONLY, 0); err == nil {
		encoder = gob.NewEncoder(barrierWriter{displays, arrive, leave})
	}
}

// A barrierWriter waits at the barrier after each write.
type barrierWriter struct{ displays, arrive, leave *os.File }

func (w barrierWriter) Write(p []byte) (int, error) {
	n, err := w.displays.Write(p)
	var token [1]byte
	if err == nil {
		_, err = w.arrive.Write(token[:])
	}
	if err == nil {
		_, err = w.leave.Read(token[:])
	}
	return n, err
}
