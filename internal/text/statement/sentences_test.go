package statement

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/paste"
	"github.com/gamebook/gamebook/internal/text/phrase"
	"github.com/gamebook/gamebook/solver"
)

// checkSentences checks what must hold of the sentences of any reading.
func checkSentences(text string, reading *Reading) error {
	var all strings.Builder
	hasGap := reading.Missing != nil
	for _, s := range reading.Sentences {
		all.WriteString(s.Text)
		lines := strings.Join(s.Meaning, "\n")
		switch {
		case (s.Gap == "") == (s.Meaning == nil), s.Idle && s.Gap != "", slices.Contains(s.Meaning, ""), strings.Contains(lines, "%!"):
			return fmt.Errorf("a sentence is %#v", s)
		case reading.File != nil && (strings.Contains(lines, "the rest is understood") || strings.Contains(lines, "понять остальное")):
			return fmt.Errorf("the statement is read whole, and yet a sentence is %#v", s)
		case s.Gap != "":
			hasGap = true
		}
	}
	bare := func(s string) string { return strings.ReplaceAll(s, " ", "") }
	if whole := paste.Split(text).Pieces(make([]phrase.Token, 1))[0]; bare(all.String()) != bare(whole) {
		return fmt.Errorf("the sentences together are %q", all.String())
	}
	if hasGap != (reading.File == nil) {
		return fmt.Errorf("a gap must show in a draft, and only there; got %+v", reading)
	}
	return nil
}

// checkGapsShow checks that each gap is told where it belongs.
func checkGapsShow(r *reader) error {
	sentences := r.sentences(locale.English)
	for _, gap := range r.gaps {
		shown := strings.Join(r.missing(locale.English), "\n")
		if gap.line > 0 {
			shown = sentences[gap.passage].Gap
		}
		if !strings.Contains(shown, gap.cause.String()) && (gap.inPage.IsZero() || !strings.Contains(shown, gap.inPage.String())) {
			return fmt.Errorf("the gap %q shows as %q", gap.cause, shown)
		}
	}
	return nil
}

// checkSignsOfMoves checks that a move's sign is the one that reasonings give to its entry in the file.
func checkSignsOfMoves(r *reader, f *pf.File) error {
	for i, m := range r.rules.moves {
		sign, _, _ := strings.Cut(newGlosser(r, locale.English).sign(m), " ")
		if want := f.EntrySign(i); sign != "" && want != "" && sign != want {
			return fmt.Errorf("move %d is told as %s, and the file has %s", i+1, sign, want)
		}
	}
	return nil
}

// meanings returns a line for each sentence: its first word, and what was made of it.
func meanings(text string, lang locale.Lang) string {
	reading := solver.Must(Read(context.Background(), "s.txt", []byte(text), lang))
	var lines []string
	for _, s := range reading.Sentences {
		mark := map[bool]string{false: " = ", true: " ~ "}[s.Idle]
		if s.Gap != "" {
			mark = " ! "
		}
		lines = append(lines, strings.Join(append([]string{strings.Fields(s.Text)[0] + mark + strings.Join(s.Meaning, " | ") + s.Gap}, s.Doubts...), " ? "))
	}
	return "\n" + strings.Join(append(lines, reading.Missing...), "\n") + "\n"
}

const examPaste = `Игра «Две кучи»
Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежат две кучи камней. Игроки ходят по очереди, первый ход делает Петя.
За один ход игрок может добавить в одну из куч два камня или увеличить количество камней в куче в два раза.
Например, из позиции (10, 5) за один ход можно получить позиции (12, 5), (20, 5), (10, 7), (10, 10).
У каждого игрока есть неограниченное количество камней.
Игра завершается, когда суммарное количество камней в кучах становится не менее 66.
Победителем считается игрок, сделавший последний ход.
В начальный момент в первой куче было 7 камней, во второй куче — S камней; 1 ≤ S ≤ 58.
Задание 19. Известно, что Ваня выиграл своим первым ходом после неудачного первого хода Пети.
Укажите минимальное значение S, когда такая ситуация возможна.
Ответ: 14
Задание 20. Найдите два наибольших значения S, при которых Петя выигрывает вторым ходом. Запишите их в порядке убывания.
Задание 21. Сколько существует значений S, при которых Ваня выигрывает первым или вторым ходом при любой игре Пети?`

func TestMeaningsOfAnExam(t *testing.T) {
	for lang, want := range map[locale.Lang]string{
		locale.Russian: `
Игра ~ Заголовок
Два = Игроки: Петя и Ваня
Перед = Две кучи
Игроки = Первый ход делает Петя
За = Ходы: +2, ×2 в любой куче
Например, ~ Пример: сходится с правилами
У ~ Пояснение: к правилам ничего не добавляет
Игра = Конец игры: всего камней ≥ 66
Победителем = Кто сделал последний ход, тот выиграл
В = Начало: 7 и S; 1 ≤ S ≤ 58
Задание ~ Заголовок задания 19
Известно, = Задание 19, условие: Ваня может выиграть первым ходом после какого-нибудь хода Пети ? в тексте ответ на задание 19 — 14, а по прочитанным правилам получается 15
Укажите = Задание 19: наименьшее S, при котором Ваня может выиграть первым ходом после какого-нибудь хода Пети
Ответ: ~ Ответ в тексте: 14
Задание ~ Заголовок задания 20
Найдите = Задание 20: два наибольших S в порядке убывания, при которых Петя гарантированно выигрывает за 2 хода, но не быстрее
Запишите = Задание 20, в ответе: два наибольших S в порядке убывания
Задание ~ Заголовок задания 21
Сколько = Задание 21: количество значений S, при которых Ваня гарантированно выигрывает за 2 хода, но не быстрее ? выигрыш «первым или вторым ходом» понят так, как на экзамене: первым ходом он не гарантирован
`,
		locale.English: `
Игра ~ A title
Два = Players: Petya and Vanya
Перед = Two piles
Игроки = Petya moves first
За = Moves: +2, ×2 in any pile
Например, ~ An example: it fits the rules
У ~ A remark that adds nothing to the rules
Игра = The end: stones in all ≥ 66
Победителем = The last move wins
В = Start: 7 and S; 1 ≤ S ≤ 58
Задание ~ The heading of question 19
Известно, = Question 19, the condition: Vanya can win with the first move after some move by Petya ? the text gives 14 as the answer to question 19, but the rules as they were read give 15
Укажите = Question 19: the least S for which Vanya can win with the first move after some move by Petya
Ответ: ~ The answer in the text: 14
Задание ~ The heading of question 20
Найдите = Question 20: the two greatest S in descending order for which Petya is sure to win in 2 moves, but not sooner
Запишите = Question 20, the answer: the two greatest S in descending order
Задание ~ The heading of question 21
Сколько = Question 21: the number of values of S for which Vanya is sure to win in 2 moves, but not sooner ? as in the exam, a win with the first or second move is taken to mean that the first is not sure
`,
	} {
		if got := meanings(examPaste, lang); got != want {
			t.Errorf("got%s\nwant%s", got, want)
		}
	}
	if title := read(examPaste).Sentences[0].Text; title != "Игра «Две кучи»" {
		t.Errorf("the title is %s", title)
	}
}

func TestMeaningsInDraftsAndRarerGames(t *testing.T) {
	type parts = map[string]string
	oneLine := strings.ReplaceAll(statementWith(nil), "\n", " ")
	for text, wants := range map[string][]string{
		statementWith(parts{"rule": "Ходить назад нельзя."}): {
			"За = Moves: +1, ×2\nХодить ! this is not understood\nИгра = The end: stones in the pile ≥ 29\n",
			"Найдите = Question 19: the least S for which Petya is sure to win with the first move\n",
		},
		statementWith(parts{"end": ""}): {"В = Start: S; 1 ≤ S ≤ 28\n", "\nthe statement does not say when the game ends\n"},
		statementWith(parts{"base": "two", "start": "Сначала камней как-то S."}): {
			"Найдите = Question: the least S for which Petya is sure to win with the first move\n",
		},
		statementWith(parts{"ask": "", "rule": "Например, из кучи в 3 камня можно получить кучу из 4 или 6 камней."}): {
			"Например, ~ An example: it will be checked once the rest is understood\n", "В = Start: S; S ≥ 1, S ≤ 28\n",
		},
		statementWith(parts{"winner": "Побеждает игрок, первым получивший кучу из 30 или больше камней."}): {
			"Игра = The end: stones in the pile ≥ 29\nПобеждает ! this gives another end of the game than the sentence \"Игра завершается, ",
		},
		statementWith(parts{"base": "down", "rule": "Нельзя повторять ход противника."}): {
			"За = Moves: −3, ÷4 (rounded down)\nНельзя = No repeating the opponent's last move\n", "В = Start: S; S ≥ 11\n",
		},
		statementWith(parts{"winner": "Если при этом в куче не более 40 камней, то побеждает игрок, сделавший последний ход, иначе его противник."}): {
			"Если = The last move wins if stones in the pile ≤ 40, and otherwise loses\n",
		},
		statementWith(parts{"moves": "За ход можно добавить 1 камень или уменьшить количество камней в 2 раза, если оно чётно, иначе добавить 3 камня."}): {
			"За = Moves: +1 | Move: divide the number of stones in the pile by 2, if before the move the number of stones in the pile is even, and otherwise add 3 stones to the pile\n",
		},
		strings.NewReplacer("Петя", "Паша", "Пети", "Паши").Replace(examPaste): {"Vanya can win with the first move after some move by Паша\n"},

		// The same words on the same line are two sentences.
		oneLine + " Задание 20. " + oneLine: {"Два ~ It repeats what was said before\n", "Найдите = Question 19:", "Найдите = Question 20:"},
		statementWith(nil) + "\n" + strings.ReplaceAll(statementWith(nil), "один камень", "три камня"): {
			"За ! from here on the text is of another game; paste one game at a time\nИгра ! this was not read, since it belongs to that other game\n",
		},
	} {
		wantAll(t, meanings(text, locale.English), wants...)
		if err := checkSentences(text, read(text)); err != nil {
			t.Errorf("%v in\n%s", err, text)
		}
	}
}

func TestCancelledReadReturnsTheContextsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	huge := strings.NewReplacer("29", "900000000", "1 ≤ S ≤ 23", "1 ≤ S ≤ 899999994", "Петя может выиграть за один ход", "у Вани есть выигрышная стратегия").
		Replace(statementWith(map[string]string{"base": "two"}))
	if reading, err := Read(ctx, "s.txt", []byte(huge), locale.English); reading != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", reading, err)
	}
}

func TestIsProblemFile(t *testing.T) {
	for text, want := range map[string]bool{examPaste: false, read(examPaste).Text: true, "moves: [": true, "": false} {
		if IsProblemFile(text) != want {
			t.Errorf("want %v for %q", want, text)
		}
	}
}
