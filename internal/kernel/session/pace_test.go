//go:build unix

package session

import (
	"encoding/json"
	"fmt"
	"maps"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

func update(id, html string) jupyter.Message {
	m := jupyter.Message{Type: "update_display_data"}
	m.Content.Transient.DisplayID = id
	m.Content.Data = map[string]json.RawMessage{"text/html": jupyter.JSON(html)}
	return m
}

func TestPacerSkipsToTheLatestUpdates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sent, shown := 0, map[string]string{}
		p := pacer{send: func(m jupyter.Message) {
			sent++
			shown[m.Content.Transient.DisplayID] = string(m.Content.Data["text/html"])
		}}
		for i := range 1000 {
			p.add(update("a", fmt.Sprint(i)))
			p.add(update("b", fmt.Sprint(-i)))
		}
		time.Sleep(time.Second) // the cell goes on in silence
		p.mu.Lock()
		defer p.mu.Unlock()
		if want := map[string]string{"a": `"999"`, "b": `"-999"`}; sent > 100 || !maps.Equal(shown, want) {
			t.Errorf("after %d updates the displays show %v, want %v", sent, shown, want)
		}
	})
}

func TestPacerKeepsEveryScriptInItsPlace(t *testing.T) {
	var got string
	p := pacer{send: func(m jupyter.Message) { got += m.Content.Transient.DisplayID }, nextSend: time.Now().Add(updatePause)}
	for range 3 {
		p.add(update("p", "<p>"))
		p.add(update("s", "<script>"))
		p.add(update("s", "<script>"))
	}
	if want := "psspsspss"; got != want {
		t.Errorf("sent %s, want %s", got, want)
	}
}
