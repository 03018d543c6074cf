package jupyter

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"time"

	"github.com/go-zeromq/zmq4"
)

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
		quiet(),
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
func (c *Client) Receive() (Message, error) { return receive(c.iopub, c.key) }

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
		if _, err := c.send("kernel_info_request", empty); err != nil {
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
	return c.send("execute_request", JSON(struct {
		Code         string `json:"code"`
		Silent       bool   `json:"silent"`
		StoreHistory bool   `json:"store_history"`
		AllowStdin   bool   `json:"allow_stdin"`
	}{Code: code, StoreHistory: counted}))
}

// Asked reports whether m is about a request of the client's own, and not one that it forwarded.
func (c *Client) Asked(m Message) bool { return m.parentSession == c.session }

// Forward passes on a request that a [Server] received.
func (c *Client) Forward(m Message) error {
	return c.shell.SendMulti(zmq4.NewMsgFrom(encode(c.key, nil, m.header, m.parent, m.received)...))
}

func (c *Client) send(msgType string, content json.RawMessage) (id string, err error) {
	header, id := newHeader(c.session, msgType)
	return id, c.Forward(Message{header: header, received: content})
}
