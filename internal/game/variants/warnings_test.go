package variants

import (
	"testing"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

func TestOnlyASpelledParamIsWarnedOf(t *testing.T) {
	const file = "piles: s\nparams: {N: 77, A: 2}\nvariants: N in 60..90, A in 1..3\nmoves: [x + A]\nend: s >= N\nstart: 1\nquestions: {q: count where W}\n"
	for text, warns := range map[string]bool{
		"text: До 77.": true, "text: 77 камней": true, `text: $S\le77$`: true, "title: {ru: 'До {{N}}', en: To 77}": true,
		"text: Добавьте 2 камня": true, "text: Multiply by 2.": true, "title: Ход +2": true,
		"text: Работа 2, на 2 урока": false, "text: Задача №77": false, "text: Это 177, 770, 1,77 и 77.5": false,
		"text: Позиция W2 и 12 камней": false, "text: Было 77, стало {{N}}": false,
	} {
		if got := Warnings(solver.Must(pf.Parse("f", []byte(file+text)))); (got != nil) != warns {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
