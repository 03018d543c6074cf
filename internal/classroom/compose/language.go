package compose

import "github.com/gamebook/gamebook/internal/text/grammar"

// A Language holds the words that go between explain's sentences and the
// pictures. Some are formats.
type Language struct {
	Code    string
	grammar grammar.Lang

	Variant, Question, Answer string
	noAnswer, params          string
	forQuestion, forQuestions string

	tree, treeAfter     string // the start; and the position after a first move
	strategy            string // the start, the winner
	firstMove           string // the winner, the position
	position, replies   string // replies: the loser, the winner
	tableKey, row, rest string

	fillIn, fillInPart string
}

var languages = map[grammar.Lang]*Language{
	grammar.Russian: {
		Code: "ru", grammar: grammar.Russian,
		Variant: "Вариант", Question: "Задание", Answer: "Ответ",
		noAnswer: "нет", params: "Числа",
		forQuestion: "К заданию %s", forQuestions: "К заданиям %s",

		tree:      "Стратегия из позиции %s",
		treeAfter: "Стратегия после хода %s → %s",
		strategy:  "**%s.** Выигрывает %s.",
		firstMove: "Первым ходом %s получает %s.",
		position:  "Позиция, ходит %s", replies: "Куда может пойти %s → куда в ответ идёт %s",
		tableKey: "Знак ■ означает, что игра окончена; иначе продолжение — в строке с полученной позицией.",
		row:      "строка",
		rest:     "Стратегия слишком велика, чтобы привести её целиком: здесь её начало.",

		fillIn:     "Впишите в клетки, кто выигрывает и каким ходом.",
		fillInPart: "Здесь только начало диапазона: ответ может лежать и дальше.",
	},
	grammar.English: {
		Code: "en", grammar: grammar.English,
		Variant: "Variant", Question: "Question", Answer: "Answer",
		noAnswer: "none", params: "Numbers",
		forQuestion: "For question %s", forQuestions: "For questions %s",

		tree:      "Strategy from %s",
		treeAfter: "Strategy after the move %s → %s",
		strategy:  "**%s.** %s wins.",
		firstMove: "%s first moves to %s.",
		position:  "Position, %s to move", replies: "Where %s can move → where %s replies",
		tableKey: "■ marks the end of the game; otherwise go on in the row of the position reached.",
		row:      "row",
		rest:     "The strategy is too large to give whole: this is how it begins.",

		fillIn:     "Write in each cell who wins, and on which move.",
		fillInPart: "This is only the start of the range: an answer may lie beyond it.",
	},
}

// In returns the language "ru" or "en".
func In(code string) (*Language, error) {
	grammar, err := grammar.Parse(code)
	if err != nil {
		return nil, err
	}
	return languages[grammar], nil
}

// Grammar returns the language as package phrase names it.
func (l *Language) Grammar() grammar.Lang { return l.grammar }
