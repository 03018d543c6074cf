package jupyter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/go-zeromq/zmq4"
)

// A Server is a kernel's end of the sockets. What it sends to a client that has
// gone away is dropped.
type Server struct {
	Shell, Control, Stdin Channel
	iopub                 Channel
}

// A Channel is one socket of a [Server].
type Channel struct {
	key, session string
	socket       zmq4.Socket
}

// Listen opens the sockets of a connection, and answers heartbeats, until ctx ends.
func Listen(ctx context.Context, conn Connection) (*Server, error) {
	var err error
	session := rand.Text()
	open := func(socket zmq4.Socket, port int) Channel {
		err = errors.Join(err, socket.Listen(conn.endpoint(port)))
		context.AfterFunc(ctx, func() { _ = socket.Close() })
		return Channel{conn.Key, session, socket}
	}
	router := func(port int) Channel { return open(zmq4.NewRouter(ctx, quiet()), port) }
	s := &Server{iopub: open(zmq4.NewPub(ctx, quiet()), conn.IOPub)}
	s.Stdin, s.Control, s.Shell = router(conn.Stdin), router(conn.Control), router(conn.Shell)
	heartbeat := router(conn.Heartbeat).socket
	if err != nil {
		return nil, fmt.Errorf("opening the kernel's sockets: %w", err)
	}
	go func() {
		for ping, err := heartbeat.Recv(); err == nil; ping, err = heartbeat.Recv() {
			_ = heartbeat.SendMulti(ping)
		}
	}()
	return s, nil
}

// Messages yields what arrives on the channel, until the server ends.
func (c Channel) Messages() iter.Seq[Message] {
	return func(yield func(Message) bool) {
		for {
			if m, err := receive(c.socket, c.key); err != nil || !yield(m) {
				return
			}
		}
	}
}

// Send sends a message to the client that made a request.
func (c Channel) Send(request Message, msgType string, content json.RawMessage) {
	c.send(request.route, request.header, msgType, content)
}

func (c Channel) send(route [][]byte, parent json.RawMessage, msgType string, content json.RawMessage) {
	header, _ := newHeader(c.session, msgType)
	_ = c.socket.SendMulti(zmq4.NewMsgFrom(encode(c.key, route, header, parent, content)...))
}

// Publish tells all clients of something that a request led to.
func (s *Server) Publish(request Message, msgType string, content json.RawMessage) {
	s.iopub.send([][]byte{[]byte(msgType)}, request.header, msgType, content)
}

// PublishOutput is like Publish, for a message that a [Client] received, or for text
// or a display of our own.
func (s *Server) PublishOutput(request, m Message) {
	content := m.received
	switch {
	case m.Type == "stream":
		content = JSON(m.Content.Stream)
	case m.IsDisplay():
		content = JSON(m.Content.Display)
	}
	s.Publish(request, m.Type, content)
}

// Forward publishes what a [Client] received about a request that it forwarded.
func (s *Server) Forward(m Message) { s.PublishOutput(Message{header: m.parent}, m) }
