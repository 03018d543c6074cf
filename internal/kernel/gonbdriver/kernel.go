//go:build unix

// Package gonbdriver starts the unmodified gonb kernel, and works round its
// faults. docs/kernel.md lists them. Like gonb, it works only on Unix.
//
// gonb finds go and goimports on its PATH, and runs the program that go built.
// The driver makes all three a small shim, which passes the call to this
// process (shimcalls.go) and then does as it is told:
//
//	go mod init  write a module that has the library
//	goimports    add the well-known imports first
//	go get       do nothing, until a build shows that it is needed
//	go build     build with package gobuild, or by a shortcut of package fastbuild
//	the program  pass its output to gonb through package relay
//
// [Kernel.Execute] is the one way to run a cell, for report and for Jupyter alike. It
// splits and checks the cell with package cellsource, sends each part to gonb (request.go),
// explains what went wrong (explain.go), and can tell what the cell read (accesses.go).
package gonbdriver

import (
	"cmp"
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/assist"
	"github.com/gamebook/gamebook/internal/kernel/fastbuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Kernel is a running gonb with all that surrounds it.
type Kernel struct {
	ws       *workspace.Workspace
	dir      string // private to this user; removed by Close
	userPath string // the PATH that all but gonb sees

	callerCtx context.Context
	ctx       context.Context // also ends when gonb does, or on Close
	cancel    context.CancelFunc
	workers   sync.WaitGroup

	gonb      *exec.Cmd
	exited    chan struct{} // closed when gonb has been waited for
	stopGuard func()

	client   *jupyter.Client
	receipts *relay.Receipts
	builder  *cellBuilder

	onWidget   func(jupyter.Message)
	keyboard   atomic.Pointer[relay.Keyboard] // of the request that gonb has now
	assistant  *assist.Assistant              // nil before its first use
	warmUp     sync.WaitGroup                 // which has the assistant until it is done
	events     chan event
	explainer  explainer
	follower   follower
	sharedKeys cellsource.SharedKeys
}

// Options say how to start a kernel.
type Options struct {
	Dir string // where the cells run
	// ID is Jupyter's name for the kernel, by which a widget in the browser finds it.
	ID string
	// OnWidget gets what gonb publishes in answer to [Kernel.Forward].
	OnWidget func(jupyter.Message)
}

// Start starts a kernel that only this user can reach, and which ends with ctx. The
// workspace must be prepared, and the caller must close the kernel.
func Start(ctx context.Context, ws *workspace.Workspace, opts Options) (*Kernel, error) {
	dir, err := privateDir()
	if err != nil {
		return nil, message.Errorf("starting the kernel: %w", err)
	}
	k := &Kernel{
		ws: ws, dir: dir, onWidget: opts.OnWidget, callerCtx: ctx,
		exited: make(chan struct{}), events: make(chan event, 16),
		receipts: relay.NewReceipts(), explainer: explainer{library: ws.Library(), tempDir: dir},
	}
	k.ctx, k.cancel = context.WithCancel(ctx)
	if err := k.launch(opts); err != nil {
		if k.gonb != nil && k.ctx.Err() != nil {
			err = k.exitError()
		}
		k.Close()
		if k.builder != nil && k.builder.moduleError() != nil { // of which gonb dies
			err = k.builder.moduleError()
		}
		return nil, cmp.Or(ctx.Err(), message.Errorf("starting the kernel: %w", err))
	}
	return k, nil
}

// maxTempDir leaves room for our sockets and gonb's within the 104 bytes that
// a socket's path may have.
const maxTempDir = 40

// privateDir makes a folder that only this user can enter, and whose path can
// be part of PATH and of a socket's address.
func privateDir() (string, error) {
	base, err := filepath.EvalSymlinks(os.TempDir())
	if err != nil || !filepath.IsAbs(base) || len(base) > maxTempDir || strings.ContainsAny(base, ":;,") {
		base, err = filepath.EvalSymlinks("/tmp")
	}
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(base, "gamebook")
}

func (k *Kernel) launch(opts Options) error {
	if err := k.installShims(); err != nil {
		return err
	}
	connectionFile := k.file("connection.json")
	if opts.ID != "" { // gonb reads it from the file's name
		connectionFile = k.file("kernel-" + opts.ID + ".json")
	}
	if err := jupyter.WritePrivate(connectionFile, k.file("zmq")); err != nil {
		return err
	}
	conn, err := jupyter.ReadConnection(connectionFile)
	if err != nil {
		return err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: k.file(call.Socket)})
	if err != nil {
		return err
	}
	context.AfterFunc(k.ctx, func() { _ = listener.Close() })
	if err := k.startGonb(opts.Dir, connectionFile); err != nil {
		return err
	}
	goCommand, _ := k.ws.Go() // a prepared workspace has found it
	plain := &gobuild.Builder{Workspace: k.ws, GoCommand: goCommand, TempDir: k.dir, ProcessGroup: k.gonb.Process.Pid}
	k.builder = &cellBuilder{ctx: k.ctx, plain: plain}
	if os.Getenv(PlainBuildEnv) != "1" {
		k.builder.fast = fastbuild.New(k.ctx, plain)
	}
	if err := k.startGuard(); err != nil {
		return err
	}
	k.workers.Go(func() { k.serveShims(listener) })
	k.client, err = jupyter.Dial(k.ctx, conn)
	if err != nil {
		return err
	}
	k.workers.Go(k.listen)
	return nil
}

func (k *Kernel) file(name string) string { return filepath.Join(k.dir, name) }

// gonbPath returns the PATH that gonb sees.
func (k *Kernel) gonbPath() string { return k.file("bin") }

func (k *Kernel) tool(name string) string { return filepath.Join(k.ws.Tools(), name) }

// installShims puts the shim on gonb's PATH. Nothing else is there, so that gonb
// does not start gopls.
func (k *Kernel) installShims() error {
	k.userPath = os.Getenv("PATH") + ":" + k.ws.Tools()
	err := errors.Join(os.Mkdir(k.gonbPath(), 0o700), os.Mkdir(k.file("tmp"), 0o700))
	for _, name := range []string{"bin/go", "bin/goimports", launcher} {
		err = errors.Join(err, os.Symlink(k.tool(workspace.Shim), k.file(name)))
	}
	return err
}

// startGonb starts gonb as the leader of a process group. Every process that is
// started for a cell joins that group.
func (k *Kernel) startGonb(workDir, connectionFile string) error {
	cmd := exec.Command(k.tool(workspace.Gonb), "-raw_error", "-kernel", connectionFile)
	cmd.Dir = workDir
	cmd.Env = append(workspace.Environ(), "PATH="+k.gonbPath(), "TMPDIR="+k.file("tmp"), "GOTMPDIR="+k.file("tmp"),
		call.DirEnv+"="+k.dir, cellsource.LauncherEnv+"="+k.file(launcher))
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	log, err := os.Create(k.file("log")) // of use only if gonb dies
	if err != nil {
		return err
	}
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return err
	}
	k.gonb = cmd
	go func() {
		_ = cmd.Wait() // see ProcessState
		close(k.exited)
		k.cancel()
	}()
	return nil
}

// startGuard starts the process that cleans up if we are killed.
func (k *Kernel) startGuard() error {
	cmd := exec.Command(k.tool(workspace.Shim), strconv.Itoa(k.gonb.Process.Pid), k.dir)
	cmd.Args[0] = "guard"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	k.stopGuard = func() { _, _ = pipe.Close(), cmd.Wait() }
	return nil
}

// listen hears all that gonb publishes.
func (k *Kernel) listen() {
	defer k.cancel()
	for m, err := k.client.Receive(); err == nil; m, err = k.client.Receive() {
		switch {
		case m.Type == "stream" && k.receipts.Awaited():
			k.emit(event{Message: m, relayed: true})
			k.receipts.Published(len(m.Content.Text))
		case k.client.Asked(m):
			k.emit(event{Message: m})
		case k.onWidget != nil:
			k.onWidget(m)
		}
	}
}

func (k *Kernel) emit(e event) {
	select {
	case k.events <- e:
	case <-k.ctx.Done():
	}
}

// Forward passes a widget's message to gonb. It may be called at any time. If gonb is
// gone, the next cell will say so.
func (k *Kernel) Forward(m jupyter.Message) { _ = k.client.Forward(m) }

// exitError describes the end of a gonb that was still needed.
func (k *Kernel) exitError() error {
	select {
	case <-k.exited:
	case <-k.callerCtx.Done():
		return k.callerCtx.Err()
	case <-time.After(500 * time.Millisecond):
		return message.Errorf("the connection to the kernel was lost")
	}
	if log, err := os.ReadFile(k.file("log")); err == nil && k.gonb.ProcessState.ExitCode() > 0 {
		return message.Errorf("the kernel died (%v): %s", k.gonb.ProcessState, causeOfCrash(string(log)))
	}
	return message.Errorf("the kernel died (%v)", k.gonb.ProcessState)
}

// Close ends gonb and all that its cells started, and removes their temporary
// files.
func (k *Kernel) Close() {
	k.cancel()
	if k.gonb != nil {
		k.signalGroup(syscall.SIGKILL)
		<-k.exited
		k.workers.Wait()
		k.warmUp.Wait()
		if k.builder.fast != nil {
			k.builder.fast.Wait()
		}
		k.signalGroup(syscall.SIGKILL) // what a worker started meanwhile
	}
	if k.stopGuard != nil {
		k.stopGuard()
	}
	_ = os.RemoveAll(k.dir)
}

func (k *Kernel) signalGroup(s syscall.Signal) { _ = syscall.Kill(-k.gonb.Process.Pid, s) }
