// Package jupyter is a small client of Jupyter's messaging protocol: it sends
// code to a kernel, and receives what the kernel publishes.
package jupyter

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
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

// WritePrivate writes a connection file with a fresh key, for Unix sockets whose
// paths begin with prefix. The kernel then opens no network port.
func WritePrivate(file, prefix string) error {
	data, err := json.Marshal(Connection{Transport: "ipc", IP: prefix, Shell: 1, IOPub: 2, Stdin: 3, Control: 4, Heartbeat: 5, Scheme: "hmac-sha256", Key: rand.Text()})
	return errors.Join(err, os.WriteFile(file, data, 0o600))
}

// ReadConnection reads a connection file.
func ReadConnection(file string) (Connection, error) {
	var conn Connection
	data, err := os.ReadFile(file)
	if err != nil {
		return conn, err
	}
	if err := json.Unmarshal(data, &conn); err != nil {
		return conn, fmt.Errorf("%s: %w", file, err)
	}
	return conn, nil
}

func (c Connection) endpoint(port int) string {
	if c.Transport == "ipc" {
		return fmt.Sprintf("ipc://%s-%d", c.IP, port)
	}
	return fmt.Sprintf("tcp://%s:%d", c.IP, port)
}

// A Client is connected to a kernel.
type Client struct {
	key, session string
	shell, iopub zmq4.Socket
}

// Dial waits for the kernel to listen and to answer. The connection, and the
// waiting, end with ctx.
func Dial(ctx context.Context, conn Connection) (*Client, error) {
	options := []zmq4.Option{
		zmq4.WithDialerRetry(2 * time.Millisecond),
		zmq4.WithDialerMaxRetries(-1),
		zmq4.WithLogger(log.New(io.Discard, "", 0)),
	}
	c := &Client{conn.Key, rand.Text(), zmq4.NewDealer(ctx, options...), zmq4.NewSub(ctx, options...)}
	err := cmp.Or(c.shell.Dial(conn.endpoint(conn.Shell)), c.iopub.Dial(conn.endpoint(conn.IOPub)), c.iopub.SetOption(zmq4.OptionSubscribe, ""))
	context.AfterFunc(ctx, func() { _, _ = c.shell.Close(), c.iopub.Close() })
	if err == nil {
		go c.discardReplies()
		err = c.awaitSubscription()
	}
	if err != nil {
		return nil, fmt.Errorf("connecting to the kernel: %w", err)
	}
	return c, nil
}

// Receive returns the next thing that the kernel publishes, whoever asked for it.
// It must be called until it fails, or the kernel's output backs up.
func (c *Client) Receive() (Message, error) {
	for {
		wire, err := c.iopub.Recv()
		if err != nil {
			return Message{}, err
		}
		// Any other is not from our kernel, or is of a type whose content we cannot use.
		if m, err := decode(c.key, wire.Frames); err == nil {
			return m, nil
		}
	}
}

// discardReplies reads the replies to our requests. They say nothing that is
// not also published.
func (c *Client) discardReplies() {
	for {
		if _, err := c.shell.Recv(); err != nil {
			return
		}
	}
}

// awaitSubscription asks for the kernel's description until something is
// published. There is no other sign that our subscription has begun, and until
// then what the kernel publishes is lost.
func (c *Client) awaitSubscription() error {
	heard := make(chan error, 1)
	go func() {
		_, err := c.Receive()
		heard <- err
	}()
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		if _, err := c.send("kernel_info_request", struct{}{}); err != nil {
			return err
		}
		select {
		case err := <-heard:
			return err
		case <-time.After(pause):
		}
	}
}

// Execute asks the kernel to run code, and returns the ID that the messages
// about it will bear as their parent. If counted, the request advances the
// kernel's execution count.
func (c *Client) Execute(code string, counted bool) (id string, err error) {
	return c.send("execute_request", executeRequest{Code: code, StoreHistory: counted})
}

func (c *Client) send(msgType string, content any) (id string, err error) {
	data, _ := json.Marshal(content) // our own structs cannot fail
	frames, id := encode(c.key, c.session, msgType, data)
	return id, c.shell.SendMulti(zmq4.NewMsgFrom(frames...))
}
