package outdir

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A plan turns a change into renames. All that can fill the disk is done while it
// is made, and only below tempDir.
type plan struct {
	Result
	folder *Folder
	moves  moves
	record record          // as it will be
	gone   map[string]bool // names that the moves so far will free
	taken  map[string]bool // names that the change will use
	temps  int
}

// prepare orders the moves so that a folder in which they stop halfway has no new
// file beside an old one, and a record of every file that it has: first the
// archive appears, then the old files leave, then the record and the new files come.
func prepare(folder *Folder, c Change) (*plan, error) {
	p := &plan{folder: folder, record: maps.Clone(folder.record), gone: map[string]bool{}, taken: map[string]bool{}}
	for _, f := range c.Write {
		for name := f.Name; name != "."; name = path.Dir(name) {
			p.taken[name] = true
		}
	}
	if err := p.archive(c.Archive); err != nil {
		return nil, err
	}
	for _, name := range c.Remove {
		p.clear(name)
	}
	var arrivals moves
	for _, f := range c.Write {
		if !p.gone[f.Name] && folder.holds(f) {
			_ = os.Chtimes(folder.Path(f.Name), time.Time{}, time.Now()) // for tools such as make
		} else {
			temp, err := p.stage(f.Name, f.Data)
			if err != nil {
				return nil, err
			}
			p.clear(f.Name)
			arrivals = append(arrivals, move{temp, f.Name})
		}
		p.record[f.Name] = entry{folder.Command, checksum(f.Data), f.Source}
	}
	if err := p.replaceRecord(); err != nil {
		return nil, err
	}
	p.moves = append(p.moves, arrivals...)
	return p, nil
}

// archive copies the files into a folder that then appears whole, with a record
// of its own, and only after that lets them go.
func (p *plan) archive(names []string) error {
	if len(names) == 0 {
		return nil
	}
	temp, kept := p.tempName(), record{}
	for _, name := range names {
		if err := linkOrCopy(p.folder.Path(name), p.folder.Path(path.Join(temp, name))); err != nil {
			return message.Errorf("cannot keep a copy of %s: %w", p.folder.Path(name), cause(err))
		}
		if written, isRecorded := p.record[name]; isRecorded {
			kept[name] = written
		}
	}
	if err := writeNew(p.folder.Path(path.Join(temp, recordFile)), kept.marshal()); err != nil {
		return message.Errorf("cannot write to %s: %w", p.folder.Dir, cause(err))
	}
	hide(p.folder.Path(path.Join(temp, ownDir)))

	archive := p.reserve("earlier", "")
	p.Archive = p.folder.Path(archive)
	p.moves = append(p.moves, move{temp, archive})
	for _, name := range names {
		p.moveAway(name, p.tempName())
	}
	return nil
}

// clear frees a name. This is the rule on what may be lost: only a file that is
// known to be as we wrote it.
func (p *plan) clear(name string) {
	delete(p.record, name)
	if obstacle := p.folder.obstacle(name); obstacle != "" {
		name = obstacle
	}
	if p.gone[name] {
		return
	}
	switch p.folder.State(name) {
	case Absent:
	case Unchanged:
		p.moveAway(name, p.tempName())
	case Marked:
		p.Unrecorded = p.folder.Path(unrecordedDir)
		p.moveAway(name, p.oldName(path.Join(unrecordedDir, name)))
	case Edited:
		p.setAside(name, "%s had changes of yours, and is now %s")
	case Foreign:
		p.setAside(name, "%s was in the way, and is now %s")
	}
}

func (p *plan) setAside(name string, note message.Format) {
	newName := p.oldName(name)
	p.moveAway(name, newName)
	p.Notes = append(p.Notes, message.New(note, p.folder.Path(name), p.folder.Path(newName)))
}

func (p *plan) moveAway(name, to string) {
	p.moves = append(p.moves, move{name, to})
	p.gone[name] = true
	delete(p.record, name)
}

func (p *plan) replaceRecord() error {
	data := p.record.marshal()
	old, err := os.ReadFile(p.folder.Path(recordFile))
	if bytes.Equal(old, data) {
		return nil
	}
	if !os.IsNotExist(err) {
		p.moveAway(recordFile, p.tempName())
	}
	temp, err := p.stage(recordFile, data)
	p.moves = append(p.moves, move{temp, recordFile})
	return err
}

// stage writes the future contents of name, with the permissions of the file that
// they replace, and returns their temporary name.
func (p *plan) stage(name string, data []byte) (string, error) {
	temp := p.tempName()
	if err := writeNew(p.folder.Path(temp), data); err != nil {
		return "", message.Errorf("cannot write %s: %w", p.folder.Path(name), cause(err))
	}
	if old, err := os.Lstat(p.folder.Path(name)); err == nil && old.Mode().IsRegular() {
		_ = os.Chmod(p.folder.Path(temp), old.Mode().Perm()) // some file systems have no permissions
	}
	return temp, nil
}

// tempName returns a new name below tempDir, where files of a killed run may remain.
func (p *plan) tempName() string {
	p.temps++
	return p.reserve(fmt.Sprint(tempDir, "/", p.temps), "")
}

// oldName returns a name such as students-old-1.pdf.
func (p *plan) oldName(name string) string {
	ext := path.Ext(name)
	return p.reserve(strings.TrimSuffix(name, ext)+"-old", ext)
}

// reserve returns a name that neither the folder nor the change has a use for.
func (p *plan) reserve(stem, ext string) string {
	name := unusedName(stem, ext, func(name string) bool { return p.taken[name] || paths.IsTaken(p.folder.Path(name)) })
	p.taken[name] = true
	return name
}

// unusedName puts between stem and ext the first number that gives a free name.
func unusedName(stem, ext string, isUsed func(name string) bool) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-%d%s", stem, n, ext); !isUsed(name) {
			return name
		}
	}
}

func writeNew(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// linkOrCopy gives a file a second name. On a flash drive, that takes a copy.
func linkOrCopy(from, to string) error {
	if os.MkdirAll(filepath.Dir(to), 0o777) == nil && os.Link(from, to) == nil {
		return nil
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeNew(to, data)
}
