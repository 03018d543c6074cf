package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// maxAnswersWidth is the [document.Table.Width] that a page holds in small print.
const maxAnswersWidth = 110

// Answers returns a table for people to read, with the params and the answers of
// each variant of one problem. There must be at least one; first is its number.
func Answers(lang locale.Lang, first int, variants []*pilegame.Problem) (document.Table, error) {
	table, err := bareAnswers(lang, first, variants)
	if err != nil {
		return table, err
	}
	for i := 1; i < len(table.Columns); i++ {
		name := table.Columns[i].Title
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(lang.Sprintf("Question"))) {
			table.Columns[i].Title = lang.Sprintf("Question %s", name)
		}
	}
	showAnswers(lang, table)
	if len(variants[0].File().Params) > 0 {
		table.Columns = slices.Insert(table.Columns, 1, document.Column{Title: lang.Sprintf("Numbers"), Align: document.Left})
		for i, v := range variants {
			table.Rows[i] = slices.Insert(table.Rows[i], 1, document.Text{document.Plain(Params(v.File()))})
		}
	}
	return table, nil
}

// showAnswers rewrites the cells of a table for people to read.
func showAnswers(lang locale.Lang, table document.Table) {
	for _, row := range table.Rows {
		for i := 1; i < len(row); i++ {
			values := strings.NewReplacer(" ", ", ", "-", "−").Replace(row[i].String()) // a line may end after a hyphen
			row[i] = document.Text{document.Strong(cmp.Or(values, lang.Sprintf("none{@no answer}")))}
		}
	}
}

// answers returns the tables that open the key. Those of several problems have
// short titles and no params, and as many problems as a page is wide enough for.
func (t Test) answers() (tables []document.Table, err error) {
	if len(t.Problems) == 1 {
		table, err := Answers(t.Lang, t.First, t.Problems[0].Games())
		return []document.Table{table}, err
	}
	for _, p := range t.Problems {
		table, err := p.bareAnswers(t.Lang, t.First)
		if err != nil {
			return nil, err
		}
		showAnswers(t.Lang, table)
		if last := len(tables) - 1; last >= 0 {
			if both := joined(tables[last], table); both.Width() <= maxAnswersWidth {
				tables[last] = both
				continue
			}
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// joined returns a table with the columns of both, where the first of each has the variants' numbers.
func joined(left, right document.Table) document.Table {
	both := document.Table{Columns: slices.Concat(left.Columns, right.Columns[1:])}
	for i := range left.Rows {
		both.Rows = append(both.Rows, slices.Concat(left.Rows[i], right.Rows[i][1:]))
	}
	return both
}

// BareAnswers returns a table for programs to read, with a row for each variant:
// its number, and its answers. The columns have the names of the tasks, and
// spaces divide the values of an answer.
func (t Test) BareAnswers() (all document.Table, err error) {
	for k, p := range t.Problems {
		table, err := p.bareAnswers(t.Lang, t.First)
		if err != nil {
			return document.Table{}, err
		}
		if k > 0 {
			table = joined(all, table)
		}
		all = table
	}
	return all, nil
}

func (p Problem) bareAnswers(lang locale.Lang, first int) (document.Table, error) {
	table, err := bareAnswers(lang, first, p.Games())
	for i := 1; i < len(table.Columns); i++ {
		table.Columns[i].Title = p.Task(table.Columns[i].Title)
	}
	return table, err
}

// bareAnswers is [Test.BareAnswers] for the variants of one problem, whose letter it does not know.
func bareAnswers(lang locale.Lang, first int, variants []*pilegame.Problem) (document.Table, error) {
	questions := variants[0].Questions()
	table := document.Table{Columns: []document.Column{{Title: lang.Sprintf("Variant"), Align: document.Center}}}
	for _, q := range questions {
		table.Columns = append(table.Columns, document.Column{Title: q.Name, Align: document.Center})
	}
	sameName := func(a, b *pilegame.Question) bool { return a.Name == b.Name }
	for i, v := range variants {
		if !slices.EqualFunc(v.Questions(), questions, sameName) {
			return document.Table{}, message.Errorf("variant %d is not of the same problem as the first: it has other questions", first+i)
		}
		results, err := v.Results()
		if err != nil {
			return document.Table{}, err
		}
		row := []document.Text{{document.Plain(strconv.Itoa(first + i))}}
		for _, r := range results {
			row = append(row, document.Text{document.Plain(strings.Trim(fmt.Sprint(r.Values), "[]"))})
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}

// Params returns "N = 77, K = 7".
func Params(f *pf.File) string {
	var values []string
	for _, param := range f.Params {
		values = append(values, fmt.Sprintf("%s = %d", param.Name, param.Value))
	}
	return strings.Join(values, ", ")
}
