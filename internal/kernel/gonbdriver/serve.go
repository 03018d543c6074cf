//go:build unix

package gonbdriver

import (
	"context"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// runShim is the name under which the shim runs another program, such as the
// shell of a "!" line, with its output relayed like that of a cell.
const runShim = "run"

// serve answers the shims until the kernel ends.
func (k *Kernel) serve(listener *net.UnixListener) {
	for {
		conn, err := listener.AcceptUnix()
		if err != nil {
			k.cancel() // without us, gonb can do nothing
			return
		}
		k.workers.Go(func() { k.answer(conn) })
	}
}

func (k *Kernel) answer(conn *net.UnixConn) {
	defer conn.Close()
	defer context.AfterFunc(k.ctx, func() { _ = conn.Close() })()
	req, fds, err := call.Receive[call.Request](conn)
	if err != nil || len(fds) != 2 || len(req.Args) == 0 {
		closeAll(fds...)
		return
	}
	req.Env = setenv(req.Env, "PATH", strings.Replace(getenv(req.Env, "PATH"), k.path, k.userPath, 1))
	switch name := filepath.Base(req.Args[0]); name {
	case "go":
		closeAll(fds...)
		_ = call.Send(conn, k.goCommand(req)) // an interrupted shim wants no answer
	case "goimports":
		closeAll(fds...)
		_ = call.Send(conn, k.goimports(req))
	case runShim:
		k.runProgram(conn, req, fds, req.Args[1:], false)
	default:
		if program := k.builder.take(req.Args[0]); program != "" {
			k.runProgram(conn, req, fds, append([]string{program}, mapped(req.Args[1:], ungarble)...), true)
			return
		}
		closeAll(fds...)
		_ = call.Send(conn, call.Answer{})
	}
}

// goCommand answers the calls of go that gonb makes. Those of cells, and of
// gopls, go to the real command.
func (k *Kernel) goCommand(req call.Request) call.Answer {
	args := req.Args[1:]
	if dir := cellDir(req); req.Dir == dir {
		program := filepath.Join(dir, filepath.Base(dir))
		for _, verb := range [][]string{{"build"}, {"test", "-c"}} {
			if n := len(verb) + 2; len(args) >= n && slices.Equal(args[:n], append(verb, "-o", program)) {
				return k.builder.build(req, program, verb, args[n:])
			}
		}
		switch strings.Join(args, " ") {
		case "mod init " + filepath.Base(dir):
			return k.builder.initModule(dir)
		case "get", "get -t":
			return k.builder.allowGet()
		}
	}
	path, err := k.ws.Go()
	if err != nil {
		return refusal(err)
	}
	return call.Answer{Exec: append([]string{path}, args...), Env: req.Env}
}

func (k *Kernel) goimports(req call.Request) call.Answer {
	args := req.Args[1:]
	if len(args) == 2 && args[0] == "-w" && filepath.Dir(args[1]) == cellDir(req) {
		return k.builder.fixImports(req, args[1])
	}
	return call.Answer{Exec: append([]string{k.tool(workspace.Goimports)}, args...), Env: req.Env}
}

// cellDir returns the folder in which gonb compiles cells.
func cellDir(req call.Request) string { return getenv(req.Env, "GONB_TMP_DIR") }

func refusal(err error) call.Answer { return call.Answer{Output: err.Error() + "\n", Status: 1} }

// output runs a program in gonb's process group, and returns all that it wrote.
func (k *Kernel) output(ctx context.Context, dir string, env []string, path string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir, cmd.Env = dir, env
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: k.gonb.Process.Pid}
	cmd.WaitDelay = time.Second
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// verdict has the shim end as a program did.
func verdict(out string, err error) call.Answer {
	switch {
	case err == nil:
		return call.Answer{}
	case out == "":
		return refusal(err)
	}
	return call.Answer{Output: out, Status: 1}
}

// ungarble mends a word of a "%" command, each of whose bytes gonb has taken
// for a character. Other text is returned as it is.
func ungarble(s string) string {
	var bytes []byte
	for _, r := range s {
		if r > 0xff {
			return s
		}
		bytes = append(bytes, byte(r))
	}
	if !utf8.Valid(bytes) {
		return s
	}
	return string(bytes)
}

func mapped(words []string, f func(string) string) []string {
	result := make([]string, len(words))
	for i, word := range words {
		result[i] = f(word)
	}
	return result
}

func getenv(env []string, name string) string {
	for _, setting := range env {
		if value, ok := strings.CutPrefix(setting, name+"="); ok {
			return value
		}
	}
	return ""
}

// setenv returns a copy of env with one variable set.
func setenv(env []string, name, value string) []string {
	env = slices.DeleteFunc(slices.Clone(env), func(setting string) bool { return strings.HasPrefix(setting, name+"=") })
	return append(env, name+"="+value)
}

func closeAll(fds ...int) {
	for _, fd := range fds {
		_ = syscall.Close(fd)
	}
}
