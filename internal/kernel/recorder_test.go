package kernel

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

func printed(text string) jupyter.Message {
	return jupyter.Text("stdout", text)
}

func shown(mime, rawJSON string) jupyter.Message {
	return jupyter.Message{Type: "display_data", Content: jupyter.Content{Display: jupyter.Display{Data: map[string]json.RawMessage{mime: []byte(rawJSON)}}}}
}

func recorded(messages ...jupyter.Message) []notebook.Output {
	var cell notebook.Cell
	outputs := newRecorder().begin(&cell)
	for _, m := range messages {
		outputs.Add(m)
	}
	outputs.Flush()
	return cell.Outputs
}

const maxText = 1 << 20

var textNotice = regexp.MustCompile(`^\n\[… (\d+) bytes? of output left out`)

func TestRecorderKeepsBothEnds(t *testing.T) {
	testenv.Property(t, func(t *rapid.T) {
		total := maxText + rapid.SampledFrom([]int{-1, 0, 1, 2, 3, 1000, maxText}).Draw(t, "excess")
		whole := strings.Repeat("я", total/2) + "."[:total%2]
		size := 2 * rapid.IntRange(500, 8<<10).Draw(t, "characters in a message")
		var messages []jupyter.Message
		for i := 0; i < total; i += size {
			messages = append(messages, printed(whole[i:min(i+size, total)]))
		}
		outputs := recorded(messages...)
		if total <= maxText {
			if len(outputs) != 1 || outputs[0].Text != whole {
				t.Fatalf("%d bytes were not kept whole", total)
			}
			return
		}
		if len(outputs) != 3 {
			t.Fatalf("got %d outputs, want two ends and a notice", len(outputs))
		}
		head, tail := outputs[0].Text, outputs[2].Text
		dropped, _ := strconv.Atoi(textNotice.FindStringSubmatch(outputs[1].Text)[1])
		if !strings.HasPrefix(whole, head) || !strings.HasSuffix(whole, tail) || !utf8.ValidString(tail) ||
			len(head)+dropped+len(tail) != total || len(head)+len(tail) > maxText || min(len(head), len(tail)) < maxText/3 {
			t.Fatalf("of %d bytes: %d kept, %d dropped, %d kept", total, len(head), dropped, len(tail))
		}
	})
}

func TestTextCannotPushOutAPlot(t *testing.T) {
	var flood []jupyter.Message
	for range 200 {
		flood = append(flood, printed(strings.Repeat("x", 16<<10)))
	}
	plot := strings.Repeat("p", 2*maxText)
	outputs := recorded(append(append(flood, shown("image/svg+xml", `"`+plot+`"`)), flood...)...)
	if len(outputs) != 4 || outputs[2].Data["image/svg+xml"] != plot {
		t.Errorf("the plot is not the third of 4 outputs; there are %d", len(outputs))
	}
}

func TestRecorderBoundsDisplays(t *testing.T) {
	const most = 16384
	var messages []jupyter.Message
	for i := range most + 7 {
		messages = append(messages, shown("text/html", fmt.Sprintf(`"%d"`, i)))
	}
	outputs := recorded(messages...)
	if len(outputs) != most+1 || !strings.Contains(outputs[most/2].Text, "7 displays left out") ||
		outputs[most].Data["text/html"] != fmt.Sprint(most+6) {
		t.Errorf("got %d outputs, with %v in the middle", len(outputs), outputs[most/2])
	}
}

func TestJSONDisplaysStayJSON(t *testing.T) {
	for _, raw := range []string{`{"a":1}`, `"text"`} {
		if got := recorded(shown("application/json", raw))[0].Data["application/json"]; got != raw {
			t.Errorf("got %s, want %s", got, raw)
		}
	}
}
