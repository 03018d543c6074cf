//go:build unix

package gonbdriver

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/kernel/access"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

// A follower tells an observer of the accesses of a kernel's cells. It learns
// them from their commands, from their source, and from their running programs.
// Without an observer it does nothing.
type follower struct {
	observe   func(access.Access)
	tempDir   string          // the kernel's own, in which no file outlasts the run
	workDir   string          // gonb's current folder
	inspected map[string]bool // foreign packages, by import path

	mu      sync.Mutex
	cell    int
	started bool // the cell's program has said that it is traced
}

// FollowAccesses has observe called before each access of the cells to come, one
// call at a time. Call it first of all, or not at all.
func (k *Kernel) FollowAccesses(observe func(access.Access)) error {
	workDir, err := filepath.Abs(k.gonb.Dir)
	if err != nil {
		return err
	}
	listener, err := net.Listen("unix", k.file(access.Socket))
	if err != nil {
		return err
	}
	context.AfterFunc(k.ctx, func() { _ = listener.Close() })
	f := &k.follower
	f.observe, f.tempDir, f.workDir, f.inspected = observe, k.dir, workDir, map[string]bool{}
	k.builder.locked(func() { k.builder.traced = true })
	k.workers.Go(func() {
		defer listener.Close() // or a program would wait for an answer
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			k.workers.Go(func() { f.followProgram(k.ctx, conn) })
		}
	})
	return nil
}

func (f *follower) followProgram(ctx context.Context, conn net.Conn) {
	defer conn.Close()
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	defer stop()
	access.Follow(conn, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.started = true
	}, f.tell)
}

func (f *follower) beginCell(number int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.cell, f.started = number, false
}

func (f *follower) tell(kind access.Kind, name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.observe != nil && !gobuild.Within(filepath.Clean(name), f.tempDir) {
		f.observe(access.Access{Kind: kind, Name: name, Cell: f.cell})
	}
}

// pinCommand fetches exact versions of modules, which are the same every time.
var pinCommand = lazy.Regexp(`^\*\s*go get( +\w[\w./~-]*@v\d+\.\d+\.\d+[\w.+-]*)+$`)

// fileCommands are the commands for which gonb itself uses a file.
var fileCommands = map[string]access.Kind{"%cd": access.Enter, "%%writefile": access.Create, "%capture": access.Create}

// beforeCommand tells of what gonb will do for a command.
func (f *follower) beforeCommand(c cellsource.Command) {
	kind, usesFile := fileCommands[c.Name]
	path, isPlain := c.Path()
	switch {
	case c.Name == "!" && pinCommand().MatchString(c.Args), usesFile && c.Args == "":
	case usesFile && isPlain:
		if !filepath.IsAbs(path) {
			path = f.workDir + "/" + path
		}
		f.tell(kind, path)
		if kind == access.Enter {
			f.workDir = path
		}
	case usesFile:
		f.tell(access.Unseen, c.Name+" "+c.Args)
	case c.Name == "!", strings.HasPrefix(c.Name, "%%"):
		f.tell(access.Shell, "")
	}
}

// fileFlag is a flag of the go command with which a build reads more than its packages.
var fileFlag = lazy.Regexp(`-(overlay|modfile|pgo|toolexec)\b`)

// afterProgram tells of what the program of a job may have read unseen.
func (f *follower) afterProgram(ctx context.Context, builder *gobuild.Builder, job gobuild.Job) {
	if f.observe == nil {
		return
	}
	f.inspect(job.Source, "")
	if flag := fileFlag().FindString(strings.Join(job.Flags, " ") + " " + job.Env.Get("GOFLAGS")); flag != "" {
		f.tell(access.Unseen, flag)
	}
	err := f.inspectImports(ctx, builder, job)
	f.mu.Lock()
	started := f.started
	f.mu.Unlock()
	if err != nil || !started || job.HasExtraFiles {
		f.tell(access.Untraced, "")
	}
}

// inspectImports inspects each foreign package once. Our own library and gonbui
// are known to read only through package os.
func (f *follower) inspectImports(ctx context.Context, builder *gobuild.Builder, job gobuild.Job) error {
	roots := slices.DeleteFunc(cellsource.Imports(job.Source), func(path string) bool { return !job.IsForeign(path) || f.inspected[path] })
	if len(roots) == 0 {
		return nil
	}
	packages, err := builder.ListForeign(ctx, job, roots)
	for _, p := range packages {
		if f.inspected[p.ImportPath] {
			continue
		}
		f.inspected[p.ImportPath] = true
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			source, err := os.ReadFile(filepath.Join(p.Dir, name))
			if err != nil {
				return err
			}
			f.inspect(source, " ("+p.ImportPath+")")
		}
		// The workspace's fingerprint misses a package behind a symbolic link. One
		// with a version in its folder's name never changes.
		if !strings.Contains(p.Dir, "@v") {
			for _, name := range slices.Concat(p.GoFiles, p.EmbedFiles) {
				f.tell(access.Read, filepath.Join(p.Dir, name))
			}
		}
	}
	return err
}

func (f *follower) inspect(source []byte, where string) {
	unseen, times := access.Inspect(source)
	if unseen != "" {
		f.tell(access.Unseen, unseen+where)
	}
	if times {
		f.tell(access.Times, "")
	}
}
