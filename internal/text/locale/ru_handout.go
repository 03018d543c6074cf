package locale

// handoutEntries are the words of sheets and keys, and what handout says.
var handoutEntries = []entry{
	// A pupil's sheet.
	{"Questions", "Задания"},
	{"Variant %d", "Вариант %d"},
	{"Problem %s", "Задача %s"},
	{"Name{@of a pupil}", "Фамилия, имя"},
	{"Class", "Класс"},
	{"Answer", "Ответ"},
	{"Write in each cell who wins, and on which move.",
		"Впишите в клетки, кто выигрывает и каким ходом."},
	{"This is only the start of the range: an answer may lie beyond it.",
		"Здесь только начало диапазона: ответ может лежать и дальше."},

	// The key.
	{"Answers and solutions", "Ответы и решения"},
	{"File %s, variants: %d. They are of set %d (%s), which always has the same ones.",
		"Файл %s, вариантов: %d. Они из набора № %d (%s): в нём варианты всегда одни и те же."},
	{"File %s. Its own numbers are used and none is drawn, so the set (%s) has no effect.",
		"Файл %s. Числа взяты прямо из него, а не выбраны случайно, поэтому номер набора (%s) на них не влияет."},
	{"File %s: variant %d of an earlier handout, with the numbers that this file has.",
		"Файл %s: вариант %d из прежнего комплекта, с числами из этого файла."},
	{"Variant %d has the file's own numbers. If the class has seen that problem solved, do not hand this variant out.",
		"В варианте %d те же числа, что и в самом файле. Если эту задачу разбирали в классе, не выдавайте его."},
	{"These are the file's own numbers.", "Это числа из самого файла."},
	{"All answers", "Все ответы"},
	{"Answers", "Ответы"},
	{"Variant", "Вариант"},
	{"Numbers", "Числа"},
	{"Question", "Задание"},
	{"none{@no answer}", "нет"},
	{"For {#2 question|questions} %s", "К {#2 заданию|заданиям|заданиям} %s"},
	{"Strategy from %s",
		"Стратегия из позиции %s"},
	{"Strategy after the move %s → %s",
		"Стратегия после хода %s → %s"},
	{"%s wins.{@a table's caption}",
		"Выигрывает %s."},
	{"%s first moves to %s.",
		"Первым ходом %s получает %s."},
	{"■ marks the end of the game; otherwise go on in the row of the position reached.",
		"Знак ■ означает, что игра окончена; иначе продолжение — в строке с полученной позицией."},
	{"The strategy is too large to give whole: this is how it begins.",
		"Стратегия слишком велика, чтобы привести её целиком: здесь её начало."},
	{"Position, %s to move",
		"Позиция, ходит %s"},
	{"Where %s can move → where %s replies",
		"Куда может пойти %s → куда в ответ идёт %s"},
	{"(row %d)", "(строка %d)"},

	// The command's help and usage.
	{"handout FILE...",
		"handout ФАЙЛ..."},
	{"Write printable variants of a problem, with a worked key",
		"Составить варианты задачи для печати, с ответами и решениями"},
	{`Write printable variants of a problem file, with a worked key, to the folder DIR:

  students.html   a variant a page, with no answers
  teacher.html    the table of answers, then each variant's pictures and reasoning
  answers.xlsx    the same table, for Excel; answers.csv has it too
  class.xlsx      an empty table for the class's answers, for 'gamebook mark'
  variants/       each variant as a problem file, with its pictures

Several files make one test, with problems lettered A, B and so on.

--variants draws the file's params from the ranges in its "variants". The same file
and --seed always give the same variants. With neither flag, there is one sheet, with
the params as the file has them.

For a retake, name a variant's files in variants/ and another DIR. The sheet keeps its number.

An earlier, different handout in DIR moves to DIR/earlier-1. A file of your own that is
in the way is renamed, and never lost. Neither Go nor Jupyter is needed.`,
		`Составляет по файлу задачи варианты для печати, ответы и решения и записывает их в папку:

  students.html   листы учеников: по варианту на странице, без ответов
  teacher.html    таблица ответов, затем рисунки и разбор каждого варианта
  answers.xlsx    та же таблица для Excel; она же записана в answers.csv
  class.xlsx      пустая таблица для ответов класса; её проверяет команда gamebook mark
  variants/       каждый вариант в виде файла задачи, с рисунками

Из нескольких файлов получается одна работа с задачами A, B и так далее.

С флагом --variants параметры выбираются случайно из диапазонов, указанных в строке
variants файла. Тот же файл с тем же --seed всегда даёт те же варианты. Без этих двух
флагов получится один лист с параметрами, записанными в файле.

Для пересдачи укажите файлы варианта из variants/ и другую папку. Номер варианта сохранится.

Если в папке уже лежит другой комплект, он переносится во вложенную папку earlier-1.
Ваш файл, чьё имя нужно комплекту, получает другое имя и не пропадает.
Ни Go, ни Jupyter не нужны.`},
	{"draw `N` variants (default: one sheet with the file's own params)",
		"составить `N` вариантов (по умолчанию — один лист с параметрами из файла)"},
	{"draw with the seed `N`; another gives other variants",
		"номер `N` набора вариантов; с другим номером варианты будут другими"},
	{"the language of the sheets and the key",
		"язык листов, ответов и решений"},
	{"give pupils a blank strip or grid to fill in",
		"добавить на листы пустую полосу или таблицу для заполнения"},
	{"also write the sheets and the key as PDF, through Chrome, Chromium, Edge, Brave or Yandex Browser",
		"записать листы и разбор ещё и в PDF (нужен Chrome, Chromium, Edge, Brave или Яндекс Браузер)"},
	{"also write the sheets and the key as notebooks, to edit",
		"записать листы и разбор ещё и как блокноты, чтобы их можно было править"},
	{"a test has at most %d problems, and here are %d files",
		"в работе может быть не больше %d задач, а файлов указано %d"},
	{"there is no file %q; for a number of variants, write --variants %d",
		"файла %q нет; число вариантов задаётся так: --variants %d"},
	{"there is no file %q; start a flag with two hyphens (--), not with a dash",
		"файла %q нет; перед флагом ставьте два дефиса (--), а не тире"},
	{`there is no file %q; put double quotes around a name that has spaces: "%s"`,
		`файла %q нет; имя с пробелами возьмите в двойные кавычки: "%s"`},
	{"the files are not all of one earlier variant, so they make one sheet, with the number 1",
		"не все файлы взяты из одного варианта, поэтому из них составлен один лист с номером 1"},
	{"warning: problems %s and %s are the same, and have the same numbers in every variant",
		"предупреждение: задачи %s и %s одинаковы, и числа в них совпадают в каждом варианте"},
	{"warning: variant %d is too long for half a page, so each variant starts a page; half a page holds one problem, with little text of your own and no picture or blank",
		"предупреждение: вариант %d не помещается на половине страницы, поэтому каждый вариант начинается с новой; на половине страницы умещается одна задача без рисунков, пустой полосы и длинного своего текста"},
	{"print two short variants on a page, to be cut apart",
		"печатать по два коротких варианта на странице, чтобы потом разрезать"},
	{"also write lesson.html: slides for a projector",
		"записать также lesson.html — слайды для проектора"},
	{"also write practice.html: a page that checks a pupil's answers",
		"записать также practice.html — тренажёр, который проверяет ответы ученика"},
	{"also write the sheets and the key for Word",
		"записать листы и разбор также для Word"},
	{"also write moodle.xml, for Moodle's question bank",
		"записать также moodle.xml — вопросы для Moodle"},
	{"--variants must be from 1 to %d, not %d",
		"в --variants нужно число от 1 до %d, а указано %d"},

	// Building a handout.
	{"variant %d of %d", "вариант %d из %d"},
	{"solution %d of %d", "решение %d из %d"},
	{"laying out the pages", "вёрстка страниц"},
	{"printing %s", "печать в %s"},
	{"one sheet, with the file's own params; --variants 30 draws thirty",
		"будет один лист с параметрами из файла; чтобы получить тридцать вариантов, добавьте --variants 30"},
	{"the sheet keeps the number %d, from the line \"# Variant %[1]d …\" of the file; delete that line if you have made it another problem",
		"на листе останется номер %d из строки файла «# Variant %[1]d …»; если вы переделали задачу, удалите эту строку"},
	{"%s is a variant of an earlier handout, and that handout's --seed draws its variants again; for new ones, choose another --seed",
		"%s — вариант из прежнего комплекта, и с тем же --seed получатся те же варианты; чтобы получить новые, задайте другой --seed"},
	{"a variant's file needs its pictures beside it: put a copy of %q at %s",
		"рисунки должны лежать рядом с файлом варианта: сохраните копию %q как %s"},
	{"there is no %s, so that picture is taken from the handout's students.html",
		"файла %s нет, поэтому рисунок взят из students.html того же комплекта"},
	{"there is no blank to fill in, since no question starts from one or two unknowns",
		"таблицы для заполнения не будет: нет задания, в котором начальная позиция зависит от одной или двух неизвестных"},
	{"%w\n%s: that is in variant %d, with %s",
		"%w\n%s: это случилось в варианте %d, при %s"},
	{"variant %d is not of the same problem as the first: it has other questions",
		"вариант %d относится к другой задаче, чем первый: в нём другие задания"},
	{"handout: the sheet has no problem on it",
		"handout: на листе нет ни одной задачи"},
	{"handout: the problem is nil",
		"handout: вместо задачи передан nil"},

	// Drawing variants.
	{"the number of variants must be from 1 to %d, not %d",
		"число вариантов должно быть от 1 до %d, а указано %d"},
	{"question %s has no answer, so it cannot go on a sheet; %v",
		"у задания %s нет ответа, поэтому давать его ученикам нельзя; %v"},
	{"the file has no \"end\", so the game goes on while there is a move: if it should stop sooner, add a line such as \"end: s >= 58\"",
		"в файле нет строки end, поэтому игра идёт, пока есть ходы: если она должна кончаться раньше, добавьте строку вида «end: s >= 58»"},
	{"%v; otherwise %v",
		"%v; иначе %v"},
	{"change the numbers or the question",
		"измените числа или вопрос"},
	{"change params, or let --variants draw others",
		"измените params или добавьте флаг --variants, чтобы подобрать другие значения"},
	{"the range of %s is empty: %d..%d",
		"диапазон %s пуст: %d..%d"},
	{"%w\n%s: that is with %v, drawn from variants",
		"%w\n%s: это случилось при %v (значения выбраны из variants)"},
	{`the file has no "variants", so it gives one sheet, not %d`,
		"в файле нет строки variants, поэтому из него получится один лист, а не %d"},
	{"%v. Add the ranges to draw its params from, such as:\n    variants: %s",
		"%v. Добавьте диапазоны, из которых выбирать параметры, например:\n    variants: %s"},
	{"%v. Name a number, and give the range to draw it from, such as:\n    params: {%s: %d}\n    variants: %[2]s in %[4]s\n" +
		"Then write %[2]s for that number in the rules, and let the range in \"vary\" follow it, as in \"S in 1..%[2]s - 1\"",
		"%v. Обозначьте какое-нибудь число буквой и задайте для него диапазон, например:\n    params: {%s: %d}\n    variants: %[2]s in %[4]s\n" +
			"Затем напишите в правилах %[2]s вместо этого числа и выразите через %[2]s диапазон в vary, например «S in 1..%[2]s - 1»"},

	// Too few variants. The first three join as "в этих диапазонах только 5 подходящих вариантов, а нужно 6".
	{"%v %v, and %d asked for; %v",
		"%[2]v %[1]v, а нужно %[3]d; %[4]v"},
	{"in these ranges",
		"в этих диапазонах"},
	{"found before the search gave up",
		"поиск прекращён: среди проверенных наборов"},
	{"only %d good {#1 variant|variants}",
		"только %d {#1 подходящий вариант|подходящих варианта|подходящих вариантов}"},
	{"no good variant",
		"нет ни одного подходящего варианта"},
	{"no rule uses %s: write it in place of its number in moves, end or start",
		"параметр %s в правилах не используется: напишите его там вместо числа"},
	{"widen the range of %s",
		"расширьте диапазон %s"},
	{"the ranges hold more settings, but too few are good: move or narrow the range of %s",
		"в диапазонах есть и другие наборы значений, но подходящие слишком редки: сдвиньте либо сузьте диапазон %s"},
	{"%v, or ask for at most %d",
		"%v или запросите не больше %d {#2 варианта|вариантов|вариантов}"},
	{"check the rules and the questions against the reasons below, before you widen the range of %s",
		"прежде чем расширять диапазон %s, посмотрите причины ниже и проверьте правила и задания"},
	{"%w\n%d {#2 setting|settings} tried%v",
		"%w\n{#2 проверен|проверено|проверено} %[2]d {#2 набор|набора|наборов} значений%[3]v"},
	{"\n  in %d of them %v (as with %v)",
		"\n  в %d из них %v (например, при %v)"},
	{"a later range has no value",
		"один из следующих диапазонов пуст"},
	{"a text, counter or range cannot be computed",
		"не удаётся вычислить текст, счётчик или диапазон"},
	{"question %s has no answer",
		"у задания %s нет ответа"},
	{"question %s has fewer than the %d values that it asks for",
		"в задании %s требуется %d {#2 значение|значения|значений}, а подходящих меньше"},
	{"question %s has a least and a greatest value that are the same",
		"в задании %s наименьшее и наибольшее значения совпадают"},
	{"question %s has a text of its own, written for an answer of length %d, and another length",
		"текст задания %s рассчитан на ответ из %d {#2 числа|чисел|чисел}, а в ответе их больше или меньше"},
	{"all answers are those of an earlier variant",
		"все ответы такие же, как в одном из прежних вариантов"},

	// Warnings about variants.
	{"vary stays fixed while variants draws %s, which bounds the game, so the range of %s may cut answers off; write its bounds with %s",
		"границы игры зависят от %s и меняются от варианта к варианту, а vary — нет, поэтому часть ответов может не попасть в диапазон %s; выразите его границы через %s"},
	{"variants draws %s, but no rule uses it, so the key is wrong wherever a text shows it; write %[1]s in place of its number in moves, end or start, or do not draw it",
		"параметр %s меняется от варианта к варианту, но в правилах не используется, поэтому, если он есть в тексте, ответы не подойдут к условию; напишите %[1]s вместо числа в moves, end или start либо уберите его из variants"},
	{"the text of question %s shows %s, but neither that question nor the rules use it, so the key may be wrong; write %[2]s in place of its number in ask or start",
		"в тексте задания %s есть параметр %s, а в самом задании и в правилах его нет, поэтому ответ может не подойти к условию; напишите %[2]s вместо числа в ask или start"},
	{"%v says %d in every variant; if that is %s, write {{%[3]s}}",
		"%v во всех вариантах будет число %d; если это %s, напишите {{%[3]s}}"},
	{"the title{@says}", "в заголовке"},
	{"the text{@says}", "в тексте"},
	{"the text of question %s{@says}", "в тексте задания %s"},
	{"begin with variant `N` of the draw, to repeat none of those before it",
		"начать с варианта `N` этого набора, чтобы не повторить предыдущие"},
	{"--from must be from 1 to %d, not %d",
		"в --from нужно число от 1 до %d, а указано %d"},
	{"%w\nthe count includes the %d {#2 variant|variants} before --from",
		"%w\nв этот счёт входят и варианты, пропущенные из-за --from: их %d"},
	{"%s was problem %s of its test, and here it is problem %s",
		"в прежней работе файл %s был задачей %s, а здесь это задача %s"},
}
