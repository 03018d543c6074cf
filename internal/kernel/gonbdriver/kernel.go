//go:build unix

package gonbdriver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A Kernel is a running gonb with all that surrounds it.
type Kernel struct {
	ws       *workspace.Workspace
	dir      string // private to this user; removed by Close
	headless bool   // we send the cells, and no one can answer a prompt
	path     string // the PATH that gonb sees
	userPath string // the PATH that all else sees

	ctx     context.Context // ends when gonb does, or on Close
	cancel  context.CancelFunc
	workers sync.WaitGroup

	gonb      *exec.Cmd
	exited    chan struct{} // closed when gonb has been waited for
	guard     *exec.Cmd
	guardPipe io.Closer

	client    *jupyter.Client
	connected chan struct{}
	echo      echo
	events    chan event // headless only

	builder builder
	history []sentCell // by gonb's execution count, less one
	shared  sharedKeys
}

// An event is a message that gonb published, or else the start of a program.
type event struct {
	jupyter.Message
	relayed bool // a stream that a program wrote, and not gonb itself
	started *relay
}

// Start starts a kernel for [Kernel.Execute], whose cells run in dir. Only
// this user can reach it. The workspace must be prepared, and the kernel closed.
func Start(ctx context.Context, ws *workspace.Workspace, dir string) (*Kernel, error) {
	return start(ctx, ws, dir, "")
}

// Attach starts a kernel for the Jupyter that wrote connectionFile. The
// workspace must be prepared, and the kernel closed.
func Attach(ctx context.Context, ws *workspace.Workspace, connectionFile string) (*Kernel, error) {
	return start(ctx, ws, "", connectionFile)
}

func start(ctx context.Context, ws *workspace.Workspace, workDir, connectionFile string) (*Kernel, error) {
	dir, err := privateDir()
	if err != nil {
		return nil, fmt.Errorf("starting the kernel: %w", err)
	}
	k := &Kernel{
		ws: ws, dir: dir, headless: connectionFile == "",
		exited: make(chan struct{}), connected: make(chan struct{}), events: make(chan event, 16),
		echo: echo{paid: make(chan struct{}, 1)},
	}
	k.builder.k = k
	k.ctx, k.cancel = context.WithCancel(ctx)
	if err := k.launch(workDir, connectionFile); err != nil {
		if k.gonb != nil && k.ctx.Err() != nil {
			err = k.death()
		}
		k.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, fmt.Errorf("starting the kernel: %w", err)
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
		if base, err = filepath.EvalSymlinks("/tmp"); err != nil {
			return "", err
		}
	}
	return os.MkdirTemp(base, "gamebook")
}

func (k *Kernel) launch(workDir, connectionFile string) error {
	if err := k.plantShims(); err != nil {
		return err
	}
	conn, connectionFile, err := k.connection(connectionFile)
	if err != nil {
		return err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: k.file(call.Socket)})
	if err != nil {
		return err
	}
	context.AfterFunc(k.ctx, func() { _ = listener.Close() })
	if err := k.startGonb(workDir, connectionFile); err != nil {
		return err
	}
	if err := k.startGuard(); err != nil {
		return err
	}
	k.workers.Go(func() { k.serve(listener) })
	if k.client, err = jupyter.Dial(k.ctx, conn); err != nil {
		return err
	}
	k.workers.Go(k.listen)
	close(k.connected)
	return nil
}

func (k *Kernel) file(name ...string) string {
	return filepath.Join(k.dir, filepath.Join(name...))
}

func (k *Kernel) tool(name string) string { return filepath.Join(k.ws.Tools(), name) }

// plantShims puts the shim first on gonb's PATH. A headless gonb has nothing
// else there, so that it does not start gopls.
func (k *Kernel) plantShims() error {
	k.userPath = os.Getenv("PATH") + ":" + k.ws.Tools()
	k.path = k.file("bin")
	if !k.headless {
		k.path += ":" + k.userPath
	}
	err := errors.Join(os.Mkdir(k.file("bin"), 0o700), os.Mkdir(k.file("tmp"), 0o700))
	for _, name := range []string{"bin/go", "bin/goimports", runShim} {
		err = errors.Join(err, os.Symlink(k.tool(workspace.Shim), k.file(name)))
	}
	return errors.Join(err, os.WriteFile(k.file(hookSourceFile), hookSource, 0o600))
}

// connection reads Jupyter's connection file or, without one, writes our own.
func (k *Kernel) connection(file string) (jupyter.Connection, string, error) {
	if k.headless {
		conn := jupyter.Private(k.file("zmq"))
		data, err := json.Marshal(conn)
		file = k.file("connection.json")
		return conn, file, errors.Join(err, os.WriteFile(file, data, 0o600))
	}
	var conn jupyter.Connection
	data, err := os.ReadFile(file)
	if err == nil {
		if err = json.Unmarshal(data, &conn); err != nil {
			err = fmt.Errorf("%s: %w", file, err)
		}
	}
	return conn, file, err
}

// startGonb starts gonb as the leader of a process group, which all that is
// started for its cells will join.
func (k *Kernel) startGonb(workDir, connectionFile string) error {
	cmd := exec.Command(k.tool(workspace.Gonb), "-raw_error", "-kernel", connectionFile)
	cmd.Dir = workDir
	cmd.Env = append(workspace.Environ(), "PATH="+k.path, "TMPDIR="+k.file("tmp"), "GOTMPDIR="+k.file("tmp"), call.DirEnv+"="+k.dir)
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
	k.guard, k.guardPipe = cmd, pipe
	return nil
}

// listen hears all that gonb publishes.
func (k *Kernel) listen() {
	for m := range k.client.Published {
		k.emit(event{Message: m, relayed: m.Type == "stream" && k.echo.hear(len(m.Content.Text))})
	}
	if k.headless {
		k.cancel()
	}
}

func (k *Kernel) emit(e event) {
	if k.headless {
		select {
		case k.events <- e:
		case <-k.ctx.Done():
		}
	}
}

// Interrupt interrupts the cell that is running or being built.
func (k *Kernel) Interrupt() { _ = syscall.Kill(-k.gonb.Process.Pid, syscall.SIGINT) }

// Done is closed when gonb has ended.
func (k *Kernel) Done() <-chan struct{} { return k.exited }

// Err tells how gonb ended, if that was not by request. Call it after Done.
func (k *Kernel) Err() error {
	if k.gonb.ProcessState.Success() {
		return nil
	}
	return k.death()
}

// death describes the end of a gonb that was still needed.
func (k *Kernel) death() error {
	select {
	case <-k.exited:
	case <-time.After(500 * time.Millisecond):
		return errors.New("the connection to the kernel was lost")
	}
	words := "the kernel died (" + k.gonb.ProcessState.String() + ")"
	if log, err := os.ReadFile(k.file("log")); err == nil && k.gonb.ProcessState.ExitCode() > 0 {
		if crash, _ := findPanic(string(log)); crash != "" {
			words += ": " + crash
		} else {
			words += ": " + lastLines(string(log), 1)
		}
	}
	return errors.New(words)
}

// Close ends gonb and all that its cells started, and removes their temporary
// files.
func (k *Kernel) Close() {
	k.cancel()
	if k.gonb != nil {
		if !k.headless && k.gonb.Process.Signal(syscall.SIGTERM) == nil {
			select { // gonb stops gopls, which is outside the group
			case <-k.exited:
			case <-time.After(time.Second):
			}
		}
		k.killGroup()
		<-k.exited
		k.workers.Wait()
		k.killGroup() // what a worker started meanwhile
	}
	if k.guard != nil {
		_ = k.guardPipe.Close()
		_ = k.guard.Wait()
	}
	_ = os.RemoveAll(k.dir)
}

func (k *Kernel) killGroup() { _ = syscall.Kill(-k.gonb.Process.Pid, syscall.SIGKILL) }
