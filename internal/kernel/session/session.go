//go:build unix

// Package session answers Jupyter's sockets. It keeps the queue of requests, and has
// each cell run by package gonbdriver, as report does. Only the messages of widgets
// pass between Jupyter and gonb as they are.
package session

import (
	"context"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// Options are what a session needs.
type Options struct {
	ConnectionFile string           // written by Jupyter
	Lang           locale.Lang      // of our own messages
	Interrupts     <-chan os.Signal // each is a press of Stop
	// Prepare returns a prepared workspace. It is called each time gonb is started.
	Prepare func(context.Context) (*workspace.Workspace, error)
}

type session struct {
	Options
	ctx    context.Context
	end    context.CancelFunc
	server *jupyter.Server
	queue  *queue
	gonb   *launcher
	count  int // Jupyter's execution count

	mu     sync.Mutex
	answer func(line string) // takes what is typed in the open input box; nil if there is none
}

// kernelID finds Jupyter's name for the kernel in the name of the connection file.
var kernelID = lazy.Regexp(`kernel-([0-9a-f-]+)\.json$`)

// Serve answers Jupyter until it shuts the kernel down, or ctx ends. If gonb cannot
// start, that is the failure of each cell, where the user can read of it.
func Serve(ctx context.Context, opts Options) error {
	conn, err := jupyter.ReadConnection(opts.ConnectionFile)
	if err != nil {
		return err
	}
	s := &session{Options: opts, queue: newQueue()}
	s.ctx, s.end = context.WithCancel(ctx)
	defer s.end()
	// The sockets outlast the session, so that its last cell can be answered.
	sockets, closeSockets := context.WithCancel(context.WithoutCancel(ctx))
	defer closeSockets()
	if s.server, err = jupyter.Listen(sockets, conn); err != nil {
		return err
	}
	s.gonb = &launcher{ctx: s.ctx, prepare: opts.Prepare, options: gonbdriver.Options{OnWidget: s.server.Forward}}
	if match := kernelID().FindStringSubmatch(opts.ConnectionFile); match != nil {
		s.gonb.options.ID = match[1]
	}
	s.gonb.start()
	defer s.gonb.close()

	go s.readShell()
	go s.readControl()
	go s.readStdin()
	go func() {
		for range opts.Interrupts {
			s.queue.interrupt()
		}
	}()
	for next, ok := s.queue.take(s.ctx); ok; next, ok = s.queue.take(s.ctx) {
		s.setState(next.Message, "busy")
		s.handle(s.server.Shell, next)
		s.setState(next.Message, "idle")
	}
	time.Sleep(50 * time.Millisecond) // what is published goes out in the background
	return nil
}

// readShell queues each request, but for a widget's message, which the running cell may be waiting for.
func (s *session) readShell() {
	for m := range s.server.Shell.Messages() {
		if !m.IsComm() {
			s.queue.add(m)
		} else if k := s.gonb.running(); k != nil {
			k.Forward(m)
		}
	}
}

// readControl answers the requests that do not wait for the running cell.
func (s *session) readControl() {
	for m := range s.server.Control.Messages() {
		switch m.Type {
		case "interrupt_request", "shutdown_request":
			s.handle(s.server.Control, request{Message: m})
		case "kernel_info_request":
			// A client that has just connected asks this, and waits until something is published.
			s.setState(m, "busy")
			s.handle(s.server.Control, request{Message: m})
			s.setState(m, "idle")
		}
	}
}

func (s *session) readStdin() {
	for m := range s.server.Stdin.Messages() {
		if answer := s.swapAnswer(nil); answer != nil {
			answer(m.Content.Value)
		}
	}
}

func (s *session) swapAnswer(answer func(string)) (old func(string)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, s.answer = s.answer, answer
	return old
}

func (s *session) setState(m jupyter.Message, state string) {
	s.server.Publish(m, "status", jupyter.JSON(map[string]string{"execution_state": state}))
}

// handle replies to a request. It ignores one of a type that it does not know, as the protocol asks.
func (s *session) handle(channel jupyter.Channel, r request) {
	reply := func(msgType, content string) { channel.Send(r.Message, msgType, []byte(content)) }
	switch r.Type {
	case "execute_request":
		channel.Send(r.Message, "execute_reply", jupyter.JSON(s.execute(r)))
	case "complete_request":
		channel.Send(r.Message, "complete_reply", jupyter.JSON(s.complete(r)))
	case "inspect_request":
		channel.Send(r.Message, "inspect_reply", jupyter.JSON(s.inspect(r)))
	case "kernel_info_request":
		reply("kernel_info_reply", kernelInfo())
	case "is_complete_request":
		reply("is_complete_reply", `{"status": "unknown"}`)
	case "comm_info_request":
		reply("comm_info_reply", `{"status": "ok", "comms": {}}`)
	case "history_request":
		reply("history_reply", `{"status": "ok", "history": []}`)
	case "interrupt_request":
		s.queue.interrupt()
		reply("interrupt_reply", `{"status": "ok"}`)
	case "shutdown_request":
		reply("shutdown_reply", `{"status": "ok", "restart": `+string(jupyter.JSON(r.Content.Restart))+`}`)
		s.end()
	}
}

func kernelInfo() string {
	return `{
		"status": "ok", "protocol_version": "` + jupyter.Version + `",
		"implementation": "gonb", "implementation_version": "0.11.4", "banner": "Go (gamebook), on gonb",
		"language_info": {"name": "go", "version": ` + string(jupyter.JSON(runtime.Version())) + `, "mimetype": "text/x-go", "file_extension": ".go"},
		"help_links": [{"text": "Go", "url": "https://go.dev/"}, {"text": "gonb", "url": "https://github.com/janpfeifer/gonb"}]
	}`
}
