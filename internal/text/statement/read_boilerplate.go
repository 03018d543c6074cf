package statement

import (
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/paste"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// defineHeadings reads the numbers of tasks, and what sites print round them.
func (g *russian) defineHeadings() {
	opens := func(name heading) []fact { return []fact{name} }
	isTask := func(n int) bool { return 19 <= n && n <= 21 }
	g.Words("task-word", "задание | задача | вопрос | тип")
	g.Words("id", "(№ | '#' | id) <number>")
	g.heading.Rule("<task-word> [№] <number> [')'] [<id>]", func(m *phrase.Match) []fact {
		if g.number.Of(m) > maxTaskNumber {
			return []fact{sourceNote} // its number in a bank
		}
		return opens(numbered(g.number.Of(m)))
	})
	g.heading.Rule("[№] <number> (. | ')' | ,) | № <number>", func(m *phrase.Match) []fact {
		if isTask(g.number.Of(m)) {
			return opens(numbered(g.number.Of(m)))
		}
		m.Require(g.reader.rules.moves == nil)
		return []fact{sourceNote}
	})
	g.heading.Scan(func(tokens []phrase.Token) []phrase.Reading[[]fact] {
		if t := tokens[0]; t.Class == phrase.Number && isTask(t.Value) && len(tokens) > 1 && isCapitalised(tokens[1]) {
			return []phrase.Reading[[]fact]{{Length: 1, Meaning: opens(numbered(t.Value))}}
		}
		return nil
	})
	g.heading.Means("(задани* | задач* | вопросы) [№] 19 [20] [и] 21", opens(""))

	// Our own sheets allow any name.
	g.heading.Scan(func(tokens []phrase.Token) []phrase.Reading[[]fact] {
		if len(tokens) > 2 && tokens[0].Text == "задание" && tokens[1].Class == phrase.Word && len([]rune(tokens[1].Text)) <= 2 && tokens[2].Text == paste.Stop {
			return []phrase.Reading[[]fact]{{Length: 2, Meaning: opens(heading(tokens[1].Typed))}}
		}
		return nil
	})

	g.heading.Means("вариант [№] <number> | условие [задачи] , | фамилия [и] имя | класс | теория игр | впишите правильный ответ | максимум баллов за задание <number>", []fact{pageNote})

	// The buttons of sites. An «i» opens a task's details.
	g.heading.Means("(показать | спрятать | скрыть) (ответ | решение) [и решение] | добавить в (вариант | избранное) | сообщить об ошибке | ответить | проверить [ответ] | "+
		"решение ; помощь | помощь | поделиться | статус задания [не] решено | i", []fact{pageNote})
	g.heading.Scan(credit)
	g.heading.Scan(g.reader.detail)
}

// detailLabels open the lines in which a site files a task.
var detailLabels = strings.Fields("источник источники автор номер статус раздел кэс тема сложность уровень аналоги")

// detail reads such a line, as in «Источник: ЕГЭ-2025», unless it speaks of play.
func (r *reader) detail(tokens []phrase.Token) []phrase.Reading[[]fact] {
	line := firstLine(tokens)
	hasColon := slices.ContainsFunc(line, func(t phrase.Token) bool { return t.Typed == ":" })
	if !slices.Contains(detailLabels, line[0].Text) || !hasColon || r.speaksOfPlay(line) {
		return nil
	}
	return []phrase.Reading[[]fact]{{Length: len(line), Meaning: []fact{sourceNote}}}
}

// maxTaskNumber is the greatest number that is taken for a question's name.
const maxTaskNumber = 27

// creditWords are the words in small letters that a credit may have.
var creditWords = strings.Fields("вариант волна день года год г уровень сложности базовый средний сложный демоверсия по мотивам пробный основная досрочная резервный")

// credit reads the author or the source in parentheses, such as «(А. Иванов)».
func credit(tokens []phrase.Token) []phrase.Reading[[]fact] {
	end := slices.IndexFunc(tokens, func(t phrase.Token) bool { return t.Text == ")" })
	if tokens[0].Text != "(" || end < 2 || soundsLikeRule(tokens[:end]) || hasStem(tokens[:end], playStems) {
		return nil
	}
	for _, t := range tokens[1:end] {
		isMark := slices.Contains([]string{paste.Stop, paste.Pause, paste.Dash, "№"}, t.Text)
		if !isMark && t.Class != phrase.Number && !isCapitalised(t) && !slices.Contains(creditWords, t.Text) && t.Text[0] > 'z' || t.Class == phrase.Sign && !isMark {
			return nil
		}
	}
	return []phrase.Reading[[]fact]{{Length: end + 1, Meaning: []fact{sourceNote}}}
}

// defineBoilerplate reads the sentences that change nothing. Where sites vary
// one freely, it has a fixed opening, and then any of a few words.
func (g *russian) defineBoilerplate() {
	g.Words("for-moves", "[для того] чтобы (делать | совершать | сделать) ход*")
	g.says("[<for-moves>] у (каждого игрока | игроков | каждого из игроков) [<for-moves>] (есть | имеется) (неограниченн* | бесконечн*) (<count> | запас) камн* [<for-moves>]", usualRule)
	g.says("[(будем (говорить | считать) | говорят) что] (игрок имеет выигрышную стратегию | у игрока есть выигрышная стратегия) если [он] может выиграть при (любых ходах | любой игре) <opponent>", definition)
	g.says("описать стратегию игрока [;] значит описать какой ход он должен сделать в любой ситуации "+
		"{котор* | ему | может | встретиться | при | различной | игре | <opponent>}", definition)
	g.says("в описание выигрышной стратегии не следует включать ходы "+
		"{играющего | следующего | по | ней | этой | стратегии | игрока | которые | не | явля* | для | него | безусловно | выигрышными | то есть | гарантиру* | выигрыш* | независимо | от | дальнейшей | игры | <opponent>}", answerForm)
	g.says("[<about-game>] (ответьте на | выполните) [следующие] (вопрос* | задания)", introduction)
	g.says("(введите | запишите) [целое] число | в всех случаях обосновывайте свой ответ", answerForm)
	g.says("(будем называть | назовем) (эту | такую) пару [чисел] позицией", definition)
	g.says("кучу игрок выбирает сам | если куча не указана игрок выбирает ее сам | пропуск тоже считается ходом", usualRule)
	g.says("ход разрешен и тогда когда он не меняет <count> камн*", usualRule)

	// The definitions of functions are those that our own statements give.
	for _, f := range operator.Table {
		if f.Definition == "" {
			continue
		}
		g.part.Scan(func(tokens []phrase.Token) []phrase.Reading[[]fact] {
			if tokens[0].Text != "здесь" {
				return nil
			}
			words := paste.Split(strings.TrimSuffix(locale.Russian.Sprintf(f.Definition), ".")).Tokens
			unifyWords(words)
			if len(words) > len(tokens) || !slices.EqualFunc(words, tokens[:len(words)], func(a, b phrase.Token) bool { return a.Text == b.Text }) {
				return nil
			}
			return []phrase.Reading[[]fact]{{Length: len(words), Meaning: []fact{definition}}}
		})
	}
}
