package classroom

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
)

// answersCSV returns the key for a Russian Excel, which wants a BOM and semicolons.
//
// Excel reads "1 234" as one number, "1.2" as a date and "-3 5" as a formula,
// and rounds long numbers; quotes do not stop it. So whatever is not a short
// whole number or a plain word stands in square brackets, which keep it text.
func (h *handout) answersCSV() ([]byte, error) {
	rows := [][]string{{h.lang.Variant}}
	for _, q := range h.variants[0].Questions() {
		rows[0] = append(rows[0], nameCell(q.Name))
	}
	for i, v := range h.variants {
		results, err := v.Results()
		if err != nil {
			return nil, err
		}
		row := []string{strconv.Itoa(i + 1)}
		for _, r := range results {
			row = append(row, answerCell(r.Values))
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.Comma, w.UseCRLF = ';', true
	err := w.WriteAll(rows)
	return out.Bytes(), err
}

var (
	// From twelve digits on, Excel shows a number as 1,23457E+11.
	shortNumber = regexp.MustCompile(`^(0|-?[1-9]\d{0,10})$`)
	word        = regexp.MustCompile(`^\pL`)
	// What starts with a letter and still means something: a month with a day or
	// year, a sum of roubles, a truth value.
	trickyWord = regexp.MustCompile(`(?i)^((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|` +
		`янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\pL*|р|руб)[^\pL]*\d|^(true|false|истина|ложь)\s*$`)
)

func answerCell(values []int) string {
	if len(values) == 1 && shortNumber.MatchString(strconv.Itoa(values[0])) {
		return strconv.Itoa(values[0])
	}
	return fmt.Sprint(values)
}

func nameCell(name string) string {
	if shortNumber.MatchString(name) || word.MatchString(name) && !trickyWord.MatchString(name) {
		return name
	}
	return "[" + name + "]"
}
