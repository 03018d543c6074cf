package classroom

// words holds what the sheets say around the statements and solutions.
type words struct {
	name, class       string
	tasks, key        string
	drawn, ownNumbers string // formats: the file, the seed, and for drawn the count
}

var wordsIn = map[string]words{
	"ru": {
		name: "Фамилия, имя", class: "Класс",
		tasks: "Задания", key: "Ответы и решения",
		drawn:      "Файл %s, вариантов: %[3]d. Те же варианты получатся снова с ключом `--seed %[2]d`.",
		ownNumbers: "Файл %s. Числа взяты из него без жеребьёвки, поэтому `--seed %d` на них не влияет.",
	},
	"en": {
		name: "Name", class: "Class",
		tasks: "Questions", key: "Answers and solutions",
		drawn:      "File %s, variants: %[3]d. The same variants come again with `--seed %[2]d`.",
		ownNumbers: "File %s. Its own numbers are used and none is drawn, so `--seed %d` has no effect.",
	},
}
