package xlsx

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/gamebook/gamebook/internal/document"
)

func TestNumbersAreNumbersAndTextStaysText(t *testing.T) {
	long := strings.Repeat("12345 ", 6000)
	cells := []struct {
		text, want string // want is "" if it is the text
		isNumber   bool
	}{
		{text: "19"}, // the title
		{text: "30", isNumber: true},
		{text: "-7", isNumber: true},
		{text: "123456789012345", isNumber: true},
		{text: "1234567890123456"},
		{text: "1 234"},
		{text: "-3 5"},
		{text: "007"},
		{text: "1.2"},
		{text: "=1+1"},
		{text: "<b>&amp; _x0041_"},
		{text: long, want: long[:5461*6] + "…"},
	}
	table := document.Table{Columns: []document.Column{{Title: cells[0].text}}}
	for _, c := range cells[1:] {
		table.Rows = append(table.Rows, []document.Text{{document.Plain(c.text)}})
	}
	data, err := Write(table, "Ответы")
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := Write(table, "Ответы"); !bytes.Equal(again, data) {
		t.Error("the same table gives other bytes")
	}

	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	for i, c := range cells {
		name := "A" + strconv.Itoa(i+1)
		if c.want == "" {
			c.want = c.text
		}
		got, err := book.GetCellValue("Ответы", name)
		kind, _ := book.GetCellType("Ответы", name)
		if isText := kind == excelize.CellTypeSharedString; err != nil || got != c.want || isText == c.isNumber {
			t.Errorf("%.30q is read as %.30q, of type %v: %v", c.text, got, kind, err)
		}
	}
}
