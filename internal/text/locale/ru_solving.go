package locale

// solvingEntries are what can go wrong while a question is answered.
var solvingEntries = []entry{
	// Arithmetic.
	{"overflow: a value does not fit in 64 bits",
		"переполнение: значение не помещается в 64 бита"},
	{"a negative power is not a whole number",
		"степень с отрицательным показателем — не целое число"},
	{"isqrt(n) has no value for a negative n",
		"значение isqrt(n) не определено при отрицательном n"},
	{"valuation(n, p) has no value for n = 0, which every power of p divides",
		"значение valuation(n, p) не определено при n = 0: ноль делится на любую степень p"},
	{"ilog(n, b) needs an n of at least 1, and a b of at least 2",
		"в ilog(n, b) число n должно быть не меньше 1, а b — не меньше 2"},
	{"omega(n) and bigomega(n) need an n from 1 to 10 ** 12",
		"в omega(n) и bigomega(n) число n должно быть от 1 до 10 ** 12"},
	{"zeckendorf(n) needs an n of at least 1", "в zeckendorf(n) число n должно быть не меньше 1"},
	{"valuation(n, p) needs a p of at least 2",
		"в valuation(n, p) число p должно быть не меньше 2"},

	// Where it failed.
	{"%w, in %s at position %v",
		"%w — в условии %s, в позиции %v"},
	{"%w, in the move %q from position %v",
		"%w — в ходе «%s» из позиции %v"},
	{"%w, from the start %v%v",
		"%w — в начальной позиции %v%v"},
	{"%w, in the %s{@reducer}",
		"%w — при вычислении %s"},

	// Limits.
	{"the game is too large",
		"игра слишком велика"},
	{"%w; Within(n) looks only n moves ahead, and may still give the label",
		"%w; Within(n) смотрит лишь на n ходов вперёд и, возможно, найдёт метку"},
	{"%w: there are more than %d moves, the limit on moves from one position",
		"%w: число ходов из одной позиции больше %d, а это предел"},
	{"%w: solving it takes more than %d billion steps, the limit on work",
		"%w: для решения нужно больше %d млрд шагов, а это предел объёма вычислений"},
	{"%w: the question has more than %d distinct values, the limit on values",
		"%w: число различных значений в задании больше %d, а это предел"},

	// Starts.
	{"the search went up to %s = %d and still found a match at %[1]s = %[3]d, in its upper half, so there may be more beyond it; give %[1]s an upper bound, or search further with --limit",
		"перебор дошёл до %s = %d, и в его второй половине ещё нашлось подходящее значение %[1]s = %[3]d, так что дальше могут быть и другие; задайте для %[1]s верхнюю границу или расширьте перебор флагом --limit"},
	{"question %s has no start to try: its range is empty, or the game is over in every start",
		"в задании %s нечего перебирать: диапазон пуст или во всех начальных позициях игра уже окончена"},
	{`question %s has starts with a pile below zero; narrow vary, or add "signed: true"`,
		"в задании %s есть начальные позиции с отрицательным числом камней в куче; сузьте диапазон в vary или добавьте «signed: true»"},
	{"%s: position %v is not of this problem; make it with the problem's Position or Start",
		"%s: позиция %v не из этой задачи; создайте её методом Position или Start этой задачи"},

	// Progress.
	{"searching: %s {#2 position|positions} so far",
		"идёт перебор: уже %s {#2 позиция|позиции|позиций}"},

	// Signals within a search.
	{"a sweep is due",
		"пора перейти к сплошному расчёту"},
	{"a move leaves the positions that are being swept",
		"ход ведёт за пределы сплошного расчёта"},
	{"no more moves are wanted",
		"остальные ходы не нужны"},
}
