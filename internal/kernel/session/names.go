//go:build unix

package session

import (
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
)

type completeReply struct {
	Status   string   `json:"status"`
	Matches  []string `json:"matches"`
	Start    int      `json:"cursor_start"`
	End      int      `json:"cursor_end"`
	Metadata struct {
		Details []matchDetail `json:"_jupyter_types_experimental,omitempty"`
	} `json:"metadata"`
}

// A matchDetail is what JupyterLab and VS Code show beside a match.
type matchDetail struct {
	Text      string `json:"text"`
	Type      string `json:"type"`
	Signature string `json:"signature"`
	Start     int    `json:"start"`
	End       int    `json:"end"`
}

// complete answers Tab.
func (s *session) complete(r request) completeReply {
	code, cursor := r.Content.Code, r.Content.Cursor
	reply := completeReply{Status: "ok", Matches: []string{}, Start: cursor, End: cursor}
	k, err := s.gonb.await(r.ctx)
	if err != nil {
		return reply
	}
	matches, start := k.Complete(r.ctx, cellsource.Cell{Source: code}, byteOffset(code, cursor))
	reply.Start = utf8.RuneCountInString(code[:start])
	for _, m := range matches {
		reply.Matches = append(reply.Matches, m.Name)
		reply.Metadata.Details = append(reply.Metadata.Details, matchDetail{m.Name, m.Kind, m.Detail, reply.Start, reply.End})
	}
	return reply
}

type inspectReply struct {
	Status   string            `json:"status"`
	Found    bool              `json:"found"`
	Data     map[string]string `json:"data"`
	Metadata struct{}          `json:"metadata"`
}

// inspect answers Shift+Tab.
func (s *session) inspect(r request) inspectReply {
	code, reply := r.Content.Code, inspectReply{Status: "ok", Data: map[string]string{}}
	k, err := s.gonb.await(r.ctx)
	if err != nil {
		return reply
	}
	if help, ok := k.Describe(r.ctx, cellsource.Cell{Source: code}, byteOffset(code, r.Content.Cursor)); ok {
		reply.Found, reply.Data["text/plain"] = true, strings.TrimSpace(help.Signature+"\n\n"+help.Doc)
	}
	return reply
}

// byteOffset returns where the character with this number begins. Jupyter counts characters.
func byteOffset(text string, characters int) int {
	for offset := range text {
		if characters--; characters < 0 {
			return offset
		}
	}
	return len(text)
}
