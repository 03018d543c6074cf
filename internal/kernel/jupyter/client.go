// Package jupyter is a small client of Jupyter's messaging protocol: it sends
// code to a kernel, and receives what the kernel publishes.
package jupyter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"time"

	"github.com/go-zeromq/zmq4"
)

// A Connection is the content of a kernel's connection file.
type Connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"`
	Shell     int    `json:"shell_port"`
	IOPub     int    `json:"iopub_port"`
	Stdin     int    `json:"stdin_port"`
	Control   int    `json:"control_port"`
	Heartbeat int    `json:"hb_port"`
	Scheme    string `json:"signature_scheme"`
	Key       string `json:"key"`
}

// Private returns a connection over Unix sockets whose paths begin with
// prefix, with a fresh key. It opens no network port.
func Private(prefix string) Connection {
	return Connection{Transport: "ipc", IP: prefix, Shell: 1, IOPub: 2, Stdin: 3, Control: 4, Heartbeat: 5, Scheme: "hmac-sha256", Key: rand.Text()}
}

func (c Connection) endpoint(port int) string {
	if c.Transport == "ipc" {
		return fmt.Sprintf("ipc://%s-%d", c.IP, port)
	}
	return fmt.Sprintf("tcp://%s:%d", c.IP, port)
}

// A Client is connected to a kernel.
type Client struct {
	// Published delivers, in order, all that the kernel publishes, whoever asked
	// for it. It must be read, or the kernel's output backs up. It is closed
	// when the connection ends.
	Published <-chan Message

	key, session string
	shell        zmq4.Socket
}

// Dial waits for the kernel to listen and to answer. The connection, and the
// waiting, end with ctx.
func Dial(ctx context.Context, conn Connection) (*Client, error) {
	options := []zmq4.Option{
		zmq4.WithDialerRetry(2 * time.Millisecond),
		zmq4.WithDialerMaxRetries(-1),
		zmq4.WithLogger(log.New(io.Discard, "", 0)),
	}
	shell, iopub := zmq4.NewDealer(ctx, options...), zmq4.NewSub(ctx, options...)
	err := shell.Dial(conn.endpoint(conn.Shell))
	if err == nil {
		err = iopub.Dial(conn.endpoint(conn.IOPub))
	}
	context.AfterFunc(ctx, func() { _, _ = shell.Close(), iopub.Close() })
	if err == nil {
		err = iopub.SetOption(zmq4.OptionSubscribe, "")
	}
	if err != nil {
		return nil, fmt.Errorf("connecting to the kernel: %w", err)
	}
	published := make(chan Message, 16)
	c := &Client{Published: published, key: conn.Key, session: rand.Text(), shell: shell}
	go c.listen(ctx, iopub, published)
	go c.discardReplies(ctx)
	if err := c.awaitSubscription(); err != nil {
		return nil, fmt.Errorf("connecting to the kernel: %w", err)
	}
	return c, nil
}

func (c *Client) listen(ctx context.Context, iopub zmq4.Socket, published chan<- Message) {
	defer close(published)
	for {
		wire, err := iopub.Recv()
		if err != nil || ctx.Err() != nil {
			return
		}
		m, err := decode(c.key, wire.Frames)
		if err != nil {
			continue // not from our kernel, or of a type whose content we cannot use
		}
		select {
		case published <- m:
		case <-ctx.Done():
			return
		}
	}
}

// discardReplies reads the replies to our requests. They say nothing that is
// not also published.
func (c *Client) discardReplies(ctx context.Context) {
	for ctx.Err() == nil {
		if _, err := c.shell.Recv(); err != nil {
			return
		}
	}
}

// awaitSubscription asks for the kernel's description until something is
// published. There is no other sign that our subscription has begun, and until
// then what the kernel publishes is lost.
func (c *Client) awaitSubscription() error {
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		if _, err := c.send("kernel_info_request", []byte("{}")); err != nil {
			return err
		}
		select {
		case _, open := <-c.Published:
			if !open {
				return io.ErrUnexpectedEOF
			}
			return nil
		case <-time.After(pause):
		}
	}
}

// Execute asks the kernel to run code, and returns the ID that the messages
// about it will bear as their parent. If counted, the request advances the
// kernel's execution count.
func (c *Client) Execute(code string, counted bool) (id string, err error) {
	content, err := json.Marshal(executeRequest{Code: code, StoreHistory: counted})
	if err != nil {
		return "", err
	}
	return c.send("execute_request", content)
}

func (c *Client) send(msgType string, content []byte) (id string, err error) {
	frames, id := encode(c.key, c.session, msgType, content)
	return id, c.shell.SendMulti(zmq4.NewMsgFrom(frames...))
}
