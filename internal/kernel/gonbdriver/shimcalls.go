//go:build unix

package gonbdriver

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/text/cellprogress"
)

// launcher is the name under which the shim starts another program, such as the
// shell of a "!" line. See [cellsource.LauncherEnv].
const launcher = "launcher"

// serveShims answers the shims until the kernel ends.
func (k *Kernel) serveShims(listener *net.UnixListener) {
	for {
		conn, err := listener.AcceptUnix()
		if err != nil {
			k.cancel() // without us, gonb can do nothing
			return
		}
		k.workers.Go(func() { k.serveShim(conn) })
	}
}

func (k *Kernel) serveShim(conn *net.UnixConn) {
	defer conn.Close()
	stop := context.AfterFunc(k.ctx, func() { _ = conn.Close() })
	defer stop()
	req, gonbPipes, err := call.Receive[call.Request](conn)
	closePipes := func() {
		for _, pipe := range gonbPipes {
			_ = pipe.Close()
		}
	}
	defer closePipes() // which lets gonb end the cell
	if err != nil || len(gonbPipes) != 2 || len(req.Args) == 0 {
		return
	}
	req.Env = req.Env.With("PATH", strings.Replace(req.Env.Get("PATH"), k.gonbPath(), k.userPath, 1))
	r := &relay.Relay{
		PID: req.PID, Env: repairWords(req.Env), Stdout: gonbPipes[0], Stderr: gonbPipes[1],
		Keyboard: k.keyboard.Load(), TempDir: k.dir, Receipts: k.receipts,
	}

	answer, args := call.Answer{Env: req.Env}, req.Args[1:]
	switch filepath.Base(req.Args[0]) {
	case "go":
		closePipes() // or an interrupted gonb would wait for the build
		answer.Exec, err = k.answerGo(req)
	case "goimports":
		closePipes()
		answer.Exec, err = k.answerGoimports(req)
	case launcher:
		if len(args) > 0 && args[0] == cellsource.ScriptFlag {
			r.KeepsStdin, args = true, repairWords(args[1:])
		}
		err = k.runProgram(conn, r, args)
	default:
		if program := k.builder.takeProgram(req.Args[0]); program != "" {
			r.IsGo, r.Env = true, r.Env.With(cellprogress.FileEnv, k.file(progressFile))
			err = k.runProgram(conn, r, append([]string{program}, repairWords(args)...))
		}
	}
	if err != nil {
		answer = call.Answer{Error: err.Error()}
	}
	_ = call.Send(conn, answer) // the shim may have become its program, or been interrupted
}

// answerGo deals with a call of go that gonb made for a cell. For any other
// it returns the real command for the shim to become.
func (k *Kernel) answerGo(req call.Request) ([]string, error) {
	args := req.Args[1:]
	if req.Dir == req.Env.Get(protocol.GONB_TMP_DIR_ENV) { // where gonb compiles cells
		begins := func(words ...string) bool { return len(args) >= len(words) && slices.Equal(args[:len(words)], words) }
		switch line := strings.Join(args, " "); {
		case begins("build", "-o", programLink(req)):
			return nil, k.builder.build(req, gobuild.MainFile, args[3:])
		case begins("test", "-c", "-o", programLink(req)):
			return nil, k.builder.build(req, gobuild.TestFile, args[4:])
		case line == "mod init "+filepath.Base(req.Dir):
			return nil, k.builder.initModule(req.Dir)
		case line == "get" || line == "get -t": // it would cost every cell a second, and need the network
			k.builder.locked(func() { k.builder.mayGet = true })
			return nil, nil
		}
	}
	return append([]string{k.builder.plain.GoCommand}, args...), nil
}

// answerGoimports is like answerGo.
func (k *Kernel) answerGoimports(req call.Request) ([]string, error) {
	args := req.Args[1:]
	for _, file := range []string{gobuild.MainFile, gobuild.TestFile} {
		if path := filepath.Join(req.Env.Get(protocol.GONB_TMP_DIR_ENV), file); slices.Equal(args, []string{"-w", path}) {
			return nil, k.builder.fixImports(path, req.Env)
		}
	}
	return append([]string{k.tool(workspace.Goimports)}, args...), nil
}

// runProgram tells the shim to become argv, and relays its output to the end.
func (k *Kernel) runProgram(conn *net.UnixConn, r *relay.Relay, argv []string) error {
	if len(argv) == 0 {
		return errors.New("no program to run was named")
	}
	return r.Run(k.ctx, func(files []*os.File) error {
		k.emit(event{started: r})
		return call.Send(conn, call.Answer{Exec: argv, Env: r.Env}, files...)
	})
}

// programLink returns the path at which gonb expects a cell's program.
func programLink(req call.Request) string { return filepath.Join(req.Dir, filepath.Base(req.Dir)) }

// repairWords restores the text that gonb garbles in words that are not ASCII.
func repairWords(words []string) []string {
	repaired := make([]string, len(words))
	for i, word := range words {
		repaired[i] = cellsource.RepairUTF8(word)
	}
	return repaired
}
