package locale

// statementEntries are the sentences of a problem's statement.
var statementEntries = []entry{
	// Package grammar.
	{"%s and %s", "%s и %s"},
	{"Question %s", "Задание %s"},
	{"first{@ordinal}", "перв{#1 ым|ого|ой|ую}"},
	{"second{@ordinal}", "втор{#1 ым|ого|ой|ую}"},
	{"third", "трет{#1 ьим|ьего|ьей|ью}"},
	{"fourth", "четвёрт{#1 ым|ого|ой|ую}"},
	{"fifth", "пят{#1 ым|ого|ой|ую}"},
	{"sixth", "шест{#1 ым|ого|ой|ую}"},
	{"seventh", "седьм{#1 ым|ого|ой|ую}"},
	{"eighth", "восьм{#1 ым|ого|ой|ую}"},
	{"ninth", "девят{#1 ым|ого|ой|ую}"},
	{"tenth", "десят{#1 ым|ого|ой|ую}"},
	{"%d%s{@ordinal}", "%d-{#3 м|го|й|ю}"},
	{"two", "два"},
	{"three", "три"},
	{"four", "четыре"},
	{"five", "пять"},
	{"six", "шесть"},
	{"seven", "семь"},
	{"eight", "восемь"},
	{"nine", "девять"},
}
