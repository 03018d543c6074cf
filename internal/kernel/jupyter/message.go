// Package jupyter speaks Jupyter's messaging protocol: as a [Client] of gonb, and
// as a [Server] for Jupyter.
package jupyter

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"
)

// Version is that of the protocol.
const Version = "5.3"

// A Message is a request to a kernel, or something that a kernel published.
type Message struct {
	Type    string // such as "stream" or "execute_request"
	Parent  string // the ID of the request that led to it
	Content Content

	// These are set only in a message that was received.
	route                    [][]byte // by which a reply finds the sender
	parentSession            string
	header, parent, received json.RawMessage // the parts as they came
}

// Content has the members of all the types of message that we read.
type Content struct {
	State string `json:"execution_state"` // status

	Stream
	Display
	Failure

	Code         string `json:"code"`       // execute_request, complete_request, inspect_request
	Cursor       int    `json:"cursor_pos"` // in characters
	Silent       bool   `json:"silent"`
	StoreHistory bool   `json:"store_history"`
	AllowStdin   bool   `json:"allow_stdin"`
	StopOnError  bool   `json:"stop_on_error"`

	Value   string `json:"value"`   // input_reply
	Restart bool   `json:"restart"` // shutdown_request
}

// A Stream is the content of a message of that name: some text.
type Stream struct {
	Name string `json:"name"` // stdout or stderr
	Text string `json:"text"`
}

// A Display is the content of display_data and of update_display_data.
type Display struct {
	Data      map[string]json.RawMessage `json:"data"`
	Metadata  map[string]json.RawMessage `json:"metadata"`
	Transient struct {
		DisplayID string `json:"display_id,omitempty"`
	} `json:"transient"`
}

// A Failure is the content of an error.
type Failure struct {
	ErrorName  string   `json:"ename"`
	ErrorValue string   `json:"evalue"`
	Traceback  []string `json:"traceback"`
}

// Text returns a message that prints text on the stream with this name.
func Text(name, text string) Message {
	return Message{Type: "stream", Content: Content{Stream: Stream{name, text}}}
}

// Idle reports whether m says that the request id is done.
func (m Message) Idle(id string) bool {
	return m.Parent == id && m.Type == "status" && m.Content.State == "idle"
}

// IsDisplay reports whether m shows something, or changes what was shown.
func (m Message) IsDisplay() bool { return m.Type == "display_data" || m.Type == "update_display_data" }

// IsComm reports whether m passes between a widget and its cell.
func (m Message) IsComm() bool {
	return strings.HasPrefix(m.Type, "comm_") && !strings.HasPrefix(m.Type, "comm_info")
}

type header struct {
	ID       string `json:"msg_id"`
	Type     string `json:"msg_type"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Version  string `json:"version"`
}

// newHeader returns the header of a new message, and its ID.
func newHeader(session, msgType string) (json.RawMessage, string) {
	id, date := rand.Text(), time.Now().UTC().Format("2006-01-02T15:04:05.000000Z")
	return JSON(header{id, msgType, session, "gamebook", date, Version}), id
}

// JSON encodes a part of a message. It is for types that cannot fail to be encoded.
func JSON[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

var (
	delimiter = []byte("<IDS|MSG>")
	empty     = json.RawMessage("{}")
)

// encode returns the frames of a message.
func encode(key string, route [][]byte, header, parent, content json.RawMessage) [][]byte {
	if parent == nil {
		parent = empty
	}
	parts := [][]byte{header, parent, empty, content}
	return slices.Concat(route, [][]byte{delimiter, sign(key, parts)}, parts)
}

// decode checks the signature of a message and parses it. A member of the content
// that has another type than we expect is left out, since a widget may send anything.
func decode(key string, frames [][]byte) (Message, error) {
	start := slices.IndexFunc(frames, func(f []byte) bool { return bytes.Equal(f, delimiter) })
	if start < 0 || len(frames) < start+6 {
		return Message{}, errors.New("a message lacks some of its parts")
	}
	parts := frames[start+2 : start+6]
	if !hmac.Equal(frames[start+1], sign(key, parts)) {
		return Message{}, errors.New("a message has a wrong signature")
	}
	var head, parent header
	content := Content{StoreHistory: true, StopOnError: true} // the protocol's defaults
	err := json.Unmarshal(parts[3], &content)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = nil
	}
	err = errors.Join(err, json.Unmarshal(parts[0], &head), json.Unmarshal(parts[1], &parent))
	return Message{
		Type: head.Type, Parent: parent.ID, Content: content,
		route: frames[:start], parentSession: parent.Session, header: parts[0], parent: parts[1], received: parts[3],
	}, err
}

func sign(key string, parts [][]byte) []byte {
	if key == "" {
		return nil
	}
	mac := hmac.New(sha256.New, []byte(key))
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}
