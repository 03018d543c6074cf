package problemfile

import (
	"reflect"
	"strings"
	"testing"
)

// trapMistakes are like mistakes, but of YAML's own making.
var trapMistakes = []change{
	{"  - x * 2", "   - x * 2", "5:4: this hyphen is read as a minus in the move before it"},
	{"  - x * 2", "      - x * 2", "5:7: this hyphen is read as a minus in the move before it"},
	{"  - x * 2", "    – x * 2", "5:5: this hyphen is read as a minus in the move before it"},
	{"  - x * 2", "    - a = a * 2", "5:5: this hyphen is read as a minus in the move before it"},
	{"  - x * 2", "    - (x + 1) // 2", "5:5: this hyphen is read as a minus in the move before it"},
	{"x + 1\n  -", "x + 1 if a > 2\n   -", "5:4: this hyphen is read as a minus in the move before it"},
	{"  - x * 2", "    x * 2", `5:5: expected an operator, found "x"; this line is read as a continuation of line 4`},
	{"  - x * 2", "  -x * 2", "5:3: not valid YAML; put a space after the hyphen"},
	{"- x + 1", "-x + 1", "4:3: put a space after the hyphen"},
	{"  - x * 2", "  x * 2", "5:3: not valid YAML; start each item of a list with a hyphen"},
	{"  - x * 2", "  + x * 2", "5:3: not valid YAML; start each item of a list with a hyphen"},
	{"x * 2", "x * 2 или x * 3", `5:11: expected an operator, found "или"; write each move on a line of its own`},
	{"x * 2", "x * 2 if x < 3 или x > 9", `5:20: expected an operator, found "или"; write or`},
	{"  21:", "  21.", "11:5: not valid YAML; put a colon after the name of a question"},
	{"21: min S where L2", "что-то", "11:3: not valid YAML: a key has no colon after it"},
	{"S in 1..69", "K in 1..3 S in 1..69", `8:17: expected an operator, found "S"; put a comma between ranges`},
	{"L2\n", "L2\ntext: Ходы: +1, *2\n", "12:11: not valid YAML; put quotes around a text that holds a colon"},
	{"moves:", "moves: |", "4:3: after | or > a list is read as one value"},
	{"7, S", "\n  - 7\n   - S", "9:4: start has 1 value for 2 piles (a, b); give one value for each pile; this line is read as a continuation of line 8"},
	{"7, S", "[max(7,N), S]", "7:9: between [ ] a comma starts a new item"},
	{"S in 1..69", "\n  - K in 1..3\n   - N in 1..69", `10:8: expected an operator, found "in"; this line is read as a continuation of line 9`},
	{"S in 1..69", "[S in 1..min(N, 69)]", "8:8: between [ ] a comma starts a new item"},
	{"  21:", "21:", "11:1: unknown key 21; the names of questions start in one column"},
	{"  21:", "   21:", "11:6: not valid YAML: a colon cannot stand here; check the indentation"},
	{"L2\n", "L2\n  signed: true\n", "12:3: signed is read as the name of a question"},
	{"min S where L2", "{ask: min S, max S where L2}", "11:20: between { } a comma ends a value"},
	{"min S where L2", "{ask: min S where L2, start: 7, S}", "11:39: between { } a comma ends a value"},
	{"min S where L2", "{ask: min S where L2, text: Найдите S, при котором}", "11:46: between { } a comma ends a value"},
	{"{N: 77}", "{N: 1,000}", "2:15: between { } a comma ends a value"},
	{"all S where W2\n  21: min S where L2", "&q {ask: all S where W2}\n  21: {<<: *q, ask: min S where L2}", "11:8: YAML's merge key << is not read"},
	{"a + b >= N", "|\n  a + b >= N # 1", "7:14: a comment needs a space before its #, and cannot stand"},
	{">= N", ">= 1e3", "6:15: write the number 1e3 in plain digits"},
	{">= N", ">= 0x1F", "6:15: write the number 0x1F in plain digits"},
	{">= N", ">= 1:30", "6:16: : does not divide"},
	{"L2\n", "L2\ntitle: {{N}}\n", "12:8: expected a text; put quotes around a text that starts with {{"},
	{"L2\n", "L2\ntext:\n  {{N}} камней\n", "13:3: not valid YAML; put quotes around a text that starts with {{"},
	{"min S where L2", "{ask: min S where L2, text: {{N}} камней}", "11:35: not valid YAML; put quotes around a text that starts with {{"},
	{"L2\n", "L2\ntext:\n  Внимание: две кучи\n", "13:3: expected a text, or its languages ru and en"},
	{"L2\n", "L2\ntext: *Две* кучи\n", "12:7: not valid YAML; put quotes around a text that starts with this sign"},
	{"L2\n", "L2\ntitle: 'Д'Артаньян'\n", "12:10: not valid YAML; between single quotes, write a quote twice"},
	{"L2\n", "L2\ntext: A\nwording: B\n", "13:1: give text, which comes before"},
	{"L2\n", "L2\ntext: '{{камень|камня|камней}}'\n", "12:10: a word agrees with the {{…}} before it"},
	{"L2\n", "L2\ntext: '{{N}} {{камень|камня}}'\n", "12:16: a word agrees with the {{…}} before it"},
	{"L2\n", "L2\ntext: $2^{{N / 2}}$\n", "12:14: / does not say how to round"},
}

// trapSlips are like slips, but of YAML's own making.
var trapSlips = []change{
	{"  - x * 2", "    - y", "5:5: warning: this line is read as the end of the move on line 4"},
	{"  - x * 2", "    - 0", "5:5: warning: this line is read as the end of the move on line 4"},
	{"  - x * 2", "   - 1", "5:4: warning: this line is read as the end of the move on line 4"},
	{"  - x * 2", "    - 1", `5:5: warning: this line is read as the end of the move on line 4; if it is a move of its own, write it as "- x - …"`},
	{"  - x * 2", "    + N", `5:5: warning: this line is read as the end of the move on line 4; if it is a move of its own, write it as "- x + …"`},
	{"  - x * 2", "    * 3", "5:5: warning: this line is read as the end of the move on line 4"},
	{"  - x * 2", "    • 3", "5:5: warning: this line is read as the end of the move on line 4"},
	{"  - x * 2", "      //2", "5:7: warning: this line is read as the end of the move on line 4"},
	{"x * 2", ">\n    x * 2\n    × 3", "7:5: warning: this line is read as the end of the move on line 6"},
	{"x * 2", "x * 2 or x * 3", "5:5: warning: or gives 0 or 1, not a choice of moves"},
	{"x + 1\n", "x + 1 # один", "4:19: warning: this is read as a part of the comment before it"},
	{"W2\n", "W2 # 31", "10:28: warning: this is read as a part of the comment before it"},
	{">= N", ">= N # цельsigned: true", "6:23: warning: this is read as a part of the comment before it"},
	{">= N", ">= N #+ 5", "6:17: warning: # begins a comment, so the expression ends here"},
	{"x + 1\n", "x + 1", "4:12: warning: this hyphen is read as a minus in the move before it"},
	{"- x + 1\n  - x * 2", "-x + 1", "4:3: warning: this hyphen is read as a minus; put a space after it"},
	{"\n  - x + 1\n  - x * 2", " [x + 1, x * 1,5]", "3:22: warning: between [ ] a comma starts a new move, and numbers are whole"},
	{"\n  - x + 1\n  - x * 2", " [x + 1, 1,5 * x]", "3:16: warning: between [ ] a comma starts a new move, and numbers are whole"},
	{"x * 2", "x * 2 if x % 3 # 0", "5:20: warning: # begins a comment, so the condition ends here"},
	{"L2", "L2 and S # N", "11:28: warning: # begins a comment, so the condition ends here"},
	{"L2\n", "L2\ntitle: Задача #5 про камни\n", "12:15: warning: # begins a comment"},
	{"L2\n", "L2\ntitle: #5\n", "12:8: warning: # begins a comment"},
	{"L2\n", "L2\ntitle:\n  ru: Задача  # 5\n", "13:15: warning: # begins a comment"},
	{"L2\n", "L2\ntext: Знак # означает камень\n", "12:12: warning: # begins a comment"},
	{"L2\n", "L2\ntext:\n  # Правила\n  Две кучи.\n", "13:3: warning: # begins a comment"},
	{"L2\n", "L2\ntext: Ход\n  #1 делает Петя.\n", "13:3: warning: # begins a comment"},
	{"min S where L2", "\n    ask: min S where L2\n    wording: Ход #1", "13:18: warning: # begins a comment"},
	{"end:", "text: |\n  Две кучи.\n  end:", "8:3: warning: this looks like a key"},
	{"all S where W2\n", "\n    ask: all S where W2\n    text: |\n      Найдите S.\n    ", "14:7: warning: this looks like a key"},
	{"end: a + b >= N", "title: 'А\nend: a + b >= N\nsource: Б'", "7:1: warning: this looks like a key"},
	{"L2\n", "L2\ntext: >\n  Ходы:\n  - один\n  - два\n", "14:3: warning: YAML joins the lines of this list"},
	{"L2\n", "L2\ntext: &nbsp Две кучи\n", "12:7: warning: YAML reads &nbsp as an anchor"},
	{"L2\n", "L2\nstate:\n  t: 1\n  signed: true\n", "14:3: warning: signed is read as the name of a counter"},
	{"L2\n", "L2\ntext: До {{N} камней\n", "12:11: warning: this prints the name N"},
	{"L2\n", "L2\ntext: До {{N}} {камня|камней|камней}\n", "12:16: warning: this is printed as it is typed; for the form that agrees with a value, write {{камня|камней|камней}}"},
	{"L2\n", "L2\ntext: Пусть $1 \\le S < {{N}} и всё\n", "12:13: warning: this $ has no pair"},
	{"L2\n", "L2\ntext: Пусть 1 \\le S$\n", "12:20: warning: this $ has no pair"},
	{"L2\n", "L2\ntext: |\n  Ходы:\n  - 1\n  - 3 камня\n", `14:3: warning: at the start of a line - marks a list or a quotation, and is not printed; to print it, write \-`},
	{"L2\n", "L2\ntext: '> 5 камней нельзя'\n", "12:8: warning: at the start of a line > marks"},
	{"L2\n", "L2\ntext: |\n  Первый игрок\n  - Петя.\n", "14:3: warning: at the start of a line - marks"},
	{"L2\n", "L2\ntext: $2^{{n}}$\n", "12:12: warning: n is not one of params"},
}

func TestYAMLThatIsMeantIsReadQuietly(t *testing.T) {
	for _, c := range []struct{ old, new, same string }{
		{"x * 2", "x * 2 -\n    1", "x * 2 - 1"},
		{"x * 2", "x * 2 +\n    y\n    if x > 3", "x * 2 + y if x > 3"},
		{"x * 2", "x * 2 -\n    x // 3", "x * 2 - x // 3"},
		{"x * 2", "(x * 2\n    - x // 3)", "x * 2 - x // 3"},
		{"x * 2", "'x * 2\n    + 1'", "x * 2 + 1"},
		{"x * 2", "x * 2 # *2, ход - x * 2\n  # - x * 3\n  #  - x * 4 # было  # - x * 5\n# signed: true", "x * 2"},
		{"x * 2", "x * 2 if x % 2  # нечётные", "x * 2 if x % 2"},
		{"\n  - x + 1\n  - x * 2", " [x+1,2*x,x+3,0]", " [x + 1, 2 * x, x + 3, 0]"},
		{"a + b >= N", "a + b\n  - 1 >= N", "a + b - 1 >= N"},
		{"1..69", "1..N\n  - 8", "1..N - 8"},
		{"L2", "L2 # 30", "L2"},
		{"all S where W2\n  21: min S where L2", "&q all S where W2\n  21: *q", "all S where W2\n  21: all S where W2"},
		{">= N", ">= 010 + 1_000", ">= 10 + 1000"},
		{"L2\n", "L2\ntitle: Кучи  # для 11 Б\ntext: Ходит Петя. # пока так\n# конец\n", "L2\n"},
		{"L2\n", "L2\ntitle: 'Задача #5'\ntext: |\n  # Правила\n  - один\n  - два\n  Ответ: число\n", "L2\n"},
	} {
		got, err := Parse("f", []byte(strings.Replace(clean, c.old, c.new, 1)))
		if err != nil {
			t.Errorf("with %q: %v", c.new, err)
		} else if want := mustParse(t, strings.Replace(clean, c.old, c.same, 1)); got.Warnings != nil || !reflect.DeepEqual(shape(got), shape(want)) {
			t.Errorf("with %q the file reads differently, or has the warnings %v", c.new, got.Warnings)
		}
	}
}

func mustParse(t *testing.T, text string) *File {
	t.Helper()
	f, err := Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestNamesAreNotYAMLValues(t *testing.T) {
	f := mustParse(t, `piles: [no, null]
players: [~, on]
params: {yes: 010}
moves: [x + 1]
end: no + null > yes
start: 1, 1
questions: {19.10: count where W, 019: count where W, 19: count where W, 1e3: count where W, true: count where W}`)
	got := []string{f.Piles[0], f.Piles[1], f.Players[0].Name, f.Players[1].Name, Sprint(f.End)}
	for _, q := range f.Questions {
		got = append(got, q.Name)
	}
	const want = "no|null|~|on|no + null > yes|19.10|019|19|1e3|true"
	if strings.Join(got, "|") != want || f.Params[0].Value != 10 {
		t.Errorf("got %q and %v", got, f.Params)
	}
}
