package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/message"
)

// No system renames many files in one step, but Linux can swap two folders. So
// while the files are moved, the folder is hidden, and a stand-in has its name: a
// tree of hard links to the same files. Whenever the process dies, that name leads
// to the whole old set or the whole new one. The folder itself comes back at the
// end, so that it is still the one that shells and servers have open.

// maxStandIn is the most files that a stand-in may have. Linking them takes time.
const maxStandIn = 10_000

// behindStandIn calls change with the path of the hidden folder. Where there can
// be no stand-in, that is dir itself. The caller discards the stand-in.
func behindStandIn(dir string, change func(hidden string) error) error {
	folder, standIn := standInPaths(dir)
	swap := func() error {
		return unix.Renameat2(unix.AT_FDCWD, folder, unix.AT_FDCWD, standIn, unix.RENAME_EXCHANGE)
	}
	if holdsWorkingDir(folder) || linkTree(folder, standIn) != nil || swap() != nil {
		return change(dir)
	}
	err := change(standIn)
	if swapErr := swap(); swapErr != nil {
		return message.Errorf("cannot write to %s: %w", dir, swapErr)
	}
	return err
}

// standInPaths returns the real path of dir, and a hidden one beside it.
func standInPaths(dir string) (folder, standIn string) {
	folder = paths.Resolve(dir)
	return folder, filepath.Join(filepath.Dir(folder), ".gamebook-"+checksum([]byte(filepath.Base(folder)))[:12]+".tmp")
}

// holdsWorkingDir tells whether a kill would leave the user's shell in the hidden folder.
func holdsWorkingDir(folder string) bool {
	return paths.Within(paths.Resolve("."), folder)
}

// linkTree makes at to the folders of from, with hard links to their files.
func linkTree(from, to string) error {
	count := 0
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		count++
		switch {
		case err != nil:
			return err
		case count > maxStandIn:
			return errors.ErrUnsupported
		case name == tempDir:
			return fs.SkipDir
		case !entry.IsDir():
			return os.Link(filepath.Join(from, name), filepath.Join(to, name))
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		return os.Mkdir(filepath.Join(to, name), info.Mode().Perm())
	})
}

// discardStandIn removes what has the stand-in's name: the stand-in or, after a
// kill, the folder halfway through its change. Only files that have another name
// too, and our own, are deleted. If anything else was saved there meanwhile, the
// rest is set aside in dir, and a note says so.
func discardStandIn(dir string) []message.Message {
	_, standIn := standInPaths(dir)
	if info, err := os.Lstat(standIn); err != nil || !info.IsDir() {
		return nil
	}
	written := readRecord(standIn)
	_ = os.RemoveAll(filepath.Join(standIn, tempDir))
	var folders []string
	_ = fs.WalkDir(os.DirFS(standIn), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(standIn, name)
		switch {
		case err != nil:
			return fs.SkipDir // what cannot be read stays
		case entry.IsDir():
			folders = append(folders, file)
		case hasAnotherName(file), path.Base(path.Dir(name)) == ownDir,
			entry.Type().IsRegular() && written[name].SHA256 == checksumOfFile(file):
			_ = os.Remove(file)
		}
		return nil
	})
	for _, folder := range slices.Backward(folders) {
		_ = os.Remove(folder) // only if it is empty
	}
	recovered := unusedName("recovered", "", func(name string) bool { return paths.IsTaken(filepath.Join(dir, name)) })
	if os.Rename(standIn, filepath.Join(dir, recovered)) != nil {
		return nil
	}
	return []message.Message{message.New("files that were saved while %s was being changed are in %s", dir, filepath.Join(dir, recovered))}
}

func hasAnotherName(file string) bool {
	var info syscall.Stat_t
	return syscall.Lstat(file, &info) == nil && info.Nlink > 1
}
