package jupyter

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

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

// quiet keeps a socket from logging each peer that goes away.
func quiet() zmq4.Option { return zmq4.WithLogger(log.New(io.Discard, "", 0)) }

// receive returns the next message on a socket. It passes over any that is not
// signed with the key.
func receive(socket zmq4.Socket, key string) (Message, error) {
	for {
		wire, err := socket.Recv()
		if err != nil {
			return Message{}, err
		}
		if m, err := decode(key, wire.Frames); err == nil {
			return m, nil
		}
	}
}
