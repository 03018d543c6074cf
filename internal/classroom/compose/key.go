package compose

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/document/mdtext"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/solver/piles"
)

// Key returns the table of all answers, a row for each variant of one problem.
func (l *Language) Key(variants []*pilegame.Problem) (Block, error) {
	if len(variants) == 0 {
		return Block{}, errors.New("there are no variants")
	}
	names := (*piles.Problem)(variants[0]).Questions()
	withParams := len(variants[0].File().Params) > 0
	head, align := []string{l.Variant}, []string{":-:"}
	if withParams {
		head, align = append(head, l.params), append(align, ":--")
	}
	for _, name := range names {
		head, align = append(head, l.QuestionName(name)), append(align, ":-:")
	}
	rows := [][]string{head}
	for i, v := range variants {
		if !slices.Equal((*piles.Problem)(v).Questions(), names) {
			return Block{}, fmt.Errorf("variant %d is not of the same problem as the first: it has other questions", i+1)
		}
		results, err := v.Results()
		if err != nil {
			return Block{}, err
		}
		row := []string{strconv.Itoa(i + 1)}
		if withParams {
			row = append(row, Params(v))
		}
		for _, r := range results {
			row = append(row, "**"+l.values(r)+"**")
		}
		rows = append(rows, row)
	}
	return Block{Role: Table, Markdown: table(align, rows)}, nil
}

// QuestionName returns "Question 19", as Markdown.
func (l *Language) QuestionName(name string) string {
	if strings.HasPrefix(strings.ToLower(name), strings.ToLower(l.Question)) {
		return mdtext.Escape(name)
	}
	return mdtext.Escape(l.Question + " " + name)
}

// Params returns "N = 77, K = 7", as Markdown.
func Params(p *pilegame.Problem) string {
	var values []string
	for _, param := range p.File().Params {
		values = append(values, fmt.Sprintf("%s\u00a0=\u00a0%d", mdtext.Escape(param.Name), param.Value))
	}
	return strings.Join(values, ", ")
}

// values returns an answer as "31, 34".
func (l *Language) values(r *pilegame.Result) string {
	if len(r.Values) == 0 {
		return l.noAnswer
	}
	values := make([]string, len(r.Values))
	for i, n := range r.Values {
		values[i] = strconv.Itoa(n)
	}
	return strings.Join(values, ", ")
}
