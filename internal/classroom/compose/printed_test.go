package compose

import (
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/document"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/solver"
)

// printed returns the HTML that a sheet has for the YAML value of "text", and the file's warnings.
func printed(value string) (string, pf.Errors) {
	const file = "piles: s\nparams: {N: 66, A: 1}\nmoves: [x + A]\nend: s >= N\nstart: 1\nquestions: {q: count where W}\ntext: "
	f := solver.Must(pf.Parse("f", []byte(file+value)))
	var body string
	solver.Must(page.Compose(page.Shell{}, func(c page.Converter) string {
		text := document.Doc{document.Markdown(solver.Must(f.Expand(f.Text)))}.Protected()[0]
		body = c.Markdown(string(text.(document.Markdown)))
		return body
	}))
	return body, f.Warnings
}

func asBlock(text string) string { return "|\n  " + strings.ReplaceAll(text, "\n", "\n  ") }

var (
	unseen = regexp.MustCompile(`(?s)<annotation.*?</annotation>|<a class="gb-anchor.*?</a>|<[^>]*>`)
	blocks = regexp.MustCompile(`<(ul|ol|li|blockquote|h\d|hr|br|em|strong|pre)\b[^>]*>`)
	noInk  = regexp.MustCompile(`[\s\pZ\p{Cf}]`)
)

// seen returns the characters of an HTML text, without spaces.
func seen(body string) string {
	return strings.NewReplacer("∗", "*", "−", "-").Replace(noInk.ReplaceAllString(html.UnescapeString(unseen.ReplaceAllString(body, "")), ""))
}

func TestMarksAndSignsAreToldApart(t *testing.T) {
	for value, want := range map[string]string{
		asBlock("Ходы:\n+ 1\n+ {{N}}\n* 2\n- 3\nВсё."): "Ходы:[br]+1[br]+66[br]*2[br]-3[br]Всё.",
		asBlock("Ходы:\n- + 1\n- * 2\n- {{N}}. Всё"):   "Ходы:[ul][li]+1[li]*2[li]66.Всё",
		asBlock("камней\n>= {{N}}."):                   "камней>=66.",
		asBlock("камней\n> {{N}}. Дальше."):            "камней>66.Дальше.",
		asBlock("не более\n{{A}}. Дальше."):            "неболее1.Дальше.",
		asBlock("- не более\n66. Дальше."):             "[ul][li]неболее66.Дальше.",
		asBlock("1. а;\n5. б"):                         "[ol][li]а;[br]5.б",
		asBlock("Петя\n- первый игрок"):                "Петя-первыйигрок",
		asBlock("S\n=\n5, ход\n# 2"):                   "S=5,ход#2",
		asBlock("Конец.\n---\nДальше.\n==="):           "Конец.[hr]Дальше.===",
		`"В C:\temp\new.txt и D:\\a\nб"`:               `ВC:\temp\new.txtиD:\aб`,
		`В D:\11\_ответы\*.txt и \\server\ege`:         `ВD:\11\_ответы\*.txtи\\server\ege`,
		"В `D:\\_a` и **C:\\_b**":                      `ВD:\_aи[strong]C:\_b`,
		"<center>2*x*y</center>":                       "2*x*y",

		asBlock("Ходы\n- 1 камень\n- {{N}} {{камень|камня|камней}}\n  - или больше"): "Ходы[ul][li]1камень[li]66камней[ul][li]илибольше",
		asBlock("Ходы:\n+ добавить\n+ удвоить\n\n* * *\n\n- $1$\n- $2$"):             "Ходы:[ul][li]добавить[li]удвоить[hr][ul][li]1[li]2",
		asBlock("Ходы\n1. раз\n2. два\n\n3. три"):                                    "Ходы[ol][li]раз[li]два[li]три",
		asBlock("Совет\n> Возьмите\n> 5 камней.\n>\n> Всё."):                         "Совет[blockquote]Возьмите5камней.Всё.",
		asBlock("Правила\n=======\n# 1. Ходы\n```\n+ 1\n```"):                        "[h1]Правила[h1]1.Ходы[pre]+1",
	} {
		body, warnings := printed(value)
		if got := seen(blocks.ReplaceAllString(body, "[$1]")); got != want || warnings != nil {
			t.Errorf("%s\n got %s\nwant %s\n%v", value, got, want, warnings)
		}
	}
}

// TestNoSignIsLostOrInvented wraps sentences without markup at random places.
func TestNoSignIsLostOrInvented(t *testing.T) {
	phrases := []string{
		"камней в куче", "S >= {{N}}.", "S > {{N}}. Дальше", "до {{A}}. Потом", "до 66. Потом", "x + 1", "x * 2", "N - 3", "a = b", "ход # 2",
		"a<b и b>c", "2*x*y", "a~b~c", "$a<b$", "$ S < {{N}} $", "$S < 10 $", "$ a*b*c $", "$a$*$b$*$c$", `$ 1 \le S $`, `8$\times$8`,
		"3$<$5", `\( a<b*c \)`, "$$ a<b*c $$", `C:\1\_a`, "и `a<b*c`",
	}
	ink := strings.NewReplacer("{{N}}", "66", "{{A}}", "1", "$", "", "`", "", `\le`, "≤", `\times`, "×", `\(`, "", `\)`, "", " ", "", "\n", "")
	r, quiet := rand.New(rand.NewPCG(10, 3)), 0
	const texts = 600
	for range texts {
		text := "пусть"
		for range 1 + r.IntN(4) {
			for word := range strings.FieldsSeq("и " + phrases[r.IntN(len(phrases))]) {
				text += []string{" ", " ", " ", "\n"}[r.IntN(4)] + word
			}
		}
		if body, warnings := printed(asBlock(text)); warnings == nil {
			quiet++
			if got, want := seen(body), ink.Replace(text); got != want {
				t.Errorf("%q\n got %s\nwant %s", text, got, want)
			}
		}
	}
	if quiet < texts*9/10 {
		t.Errorf("only %d of %d texts are printed without a warning", quiet, texts)
	}
}
