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
	"time"
)

// A Message is one thing that a kernel published.
type Message struct {
	Type    string // such as "stream" or "display_data"
	Parent  string // the ID of the request that led to it
	Content Content
}

// Content has the members of all the types of message that we read.
type Content struct {
	State string `json:"execution_state"` // status

	Name string `json:"name"` // stream
	Text string `json:"text"`

	Data      map[string]json.RawMessage `json:"data"` // display_data, update_display_data
	Metadata  map[string]json.RawMessage `json:"metadata"`
	Transient struct {
		DisplayID string `json:"display_id"`
	} `json:"transient"`

	ErrorValue string   `json:"evalue"` // error
	Traceback  []string `json:"traceback"`
}

// Idle reports whether m says that the request id is done.
func (m Message) Idle(id string) bool {
	return m.Parent == id && m.Type == "status" && m.Content.State == "idle"
}

type header struct {
	ID       string `json:"msg_id"`
	Type     string `json:"msg_type"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Version  string `json:"version"`
}

type executeRequest struct {
	Code         string `json:"code"`
	Silent       bool   `json:"silent"`
	StoreHistory bool   `json:"store_history"`
	AllowStdin   bool   `json:"allow_stdin"`
}

var delimiter = []byte("<IDS|MSG>")

// encode returns the frames of a new message, and its ID.
func encode(key, session, msgType string, content []byte) (frames [][]byte, id string) {
	id = rand.Text()
	head, _ := json.Marshal(header{id, msgType, session, "gamebook", time.Now().UTC().Format(time.RFC3339), "5.3"})
	parts := [][]byte{head, []byte("{}"), []byte("{}"), content}
	return append([][]byte{delimiter, sign(key, parts)}, parts...), id
}

// decode checks the signature of a message and parses it.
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
	var content Content
	err := errors.Join(json.Unmarshal(parts[0], &head), json.Unmarshal(parts[1], &parent), json.Unmarshal(parts[3], &content))
	return Message{head.Type, parent.ID, content}, err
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
