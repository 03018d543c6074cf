package loopback

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// An address is where a server answers.
type address struct {
	Port  int    `json:"port"`
	Token string `json:"token"`
}

func (a address) url() string { return fmt.Sprintf("http://127.0.0.1:%d/%s/", a.Port, a.Token) }

// A record is the address that a folder's server has, or had last.
type record struct {
	address
	Dir string `json:"dir"`
}

// A registry is one folder's view of the user's servers. It is made of files:
//
//	NAME.json   the record of a folder
//	NAME.lock   locked for as long as its server runs
//	gate        locked while any server starts or stops
//
// So whoever holds the gate sees only servers that answer at their recorded
// addresses. The system unlocks the files of a process that is killed.
type registry struct {
	records, dir string
	stem         string // the path of dir's files, less the extension
	gate, lock   *flock.Flock
}

func newRegistry(records, dir string) *registry {
	dir = paths.Resolve(dir)
	stem := filepath.Join(records, fmt.Sprintf("%.12x", sha256.Sum256([]byte(dir))))
	return &registry{records, dir, stem, flock.New(filepath.Join(records, "gate")), flock.New(stem + ".lock")}
}

var errAddressLost = message.Errorf("the studio for this folder is running, but its address is lost; close its window and start again")

// claim enters the gate, and then either finds the folder's server or takes its lock.
func (r *registry) claim(ctx context.Context) (running *address, err error) {
	if err := os.MkdirAll(r.records, 0o700); err != nil {
		return nil, err
	}
	if err := r.enter(ctx); err != nil {
		return nil, err
	}
	if running := r.underAnotherName(); running != nil {
		return running, nil
	}
	if free, err := r.lock.TryLock(); free || err != nil {
		return nil, err
	}
	if last := r.lastAddress(); last.Port != 0 {
		return &last, nil
	}
	return nil, errAddressLost
}

// underAnotherName finds a server whose folder is ours, though the paths differ:
// in case, say, or by a second mount.
func (r *registry) underAnotherName() *address {
	entries, _ := os.ReadDir(r.records) // then none is found
	for _, entry := range entries {
		path := filepath.Join(r.records, entry.Name())
		// Only folders in use are looked at, as an old one may be on a drive that hangs.
		if stem, ok := strings.CutSuffix(path, ".lock"); ok && isLocked(path) {
			if other := readRecord(stem); other.Port != 0 && sameFolder(other.Dir, r.dir) {
				return &other.address
			}
		}
	}
	return nil
}

func isLocked(path string) bool {
	lock := flock.New(path)
	defer lock.Close()
	free, err := lock.TryLock()
	return err == nil && !free
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// enter waits for the gate, for longer than a server takes to stop.
func (r *registry) enter(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*stopTime)
	defer cancel()
	_, err := r.gate.TryLockContext(ctx, 10*time.Millisecond)
	return err
}

// leave lets go of the gate, and release of the folder, if they are held.
func (r *registry) leave()   { _ = r.gate.Close() }
func (r *registry) release() { _ = r.lock.Close() }

func (r *registry) lastAddress() address { return readRecord(r.stem).address }

func (r *registry) publish(a address) error {
	data, _ := json.Marshal(record{a, r.dir}) // it is only strings and a number
	return os.WriteFile(r.stem+".json", data, 0o600)
}

var tokenForm = lazy.Regexp(`^[A-Z2-7]{26,}$`)

// readRecord returns the zero record for one that is missing or damaged.
func readRecord(stem string) (rec record) {
	data, err := os.ReadFile(stem + ".json")
	if err != nil || json.Unmarshal(data, &rec) != nil || rec.Port < 1 || rec.Port > 65535 || !tokenForm().MatchString(rec.Token) {
		return record{}
	}
	return rec
}
