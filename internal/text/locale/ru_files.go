package locale

// fileEntries are about reading files, and about output folders.
var fileEntries = []entry{
	// Reading and writing files.
	{"not a text file; save it as plain text in UTF-8",
		"это не текстовый файл; сохраните его как обычный текст в кодировке UTF-8"},
	{"line %d is not in UTF-8 like the rest of the text; type it again and save as UTF-8",
		"строка %d записана не в UTF-8, в отличие от остального текста; наберите её заново и сохраните файл в UTF-8"},
	{"cannot rename %s: %w",
		"не удалось переименовать %s: %w"},
	{"cannot write to %s: it is a file, not a folder",
		"не удалось записать в %s: это файл, а не папка"},
	{"cannot replace %s: it is a folder",
		"не удалось заменить %s: это папка"},
	{"cannot replace %s: %w; if it is open in another program, close it and try again",
		"не удалось заменить %s: %w; если файл открыт в другой программе, закройте его и повторите"},
	{"%w\nnot all could be put back; the rest is in hidden files such as %s: %w",
		"%w\nне всё удалось вернуть на место; остальное лежит в скрытых файлах, таких как %s: %w"},

	// Saving it.
	{"the problem file %s is itself part of the handout in %s, which this run would replace; choose another folder with -o, or copy the file out first",
		"файл задачи %s сам входит в комплект в папке %s, который сейчас был бы заменён; укажите другую папку флагом -o или сначала скопируйте файл в другое место"},
	{"warning: %s is not a variant of this handout; gamebook did not write it, so it stays",
		"предупреждение: %s — не вариант этого комплекта; его записал не gamebook, поэтому он оставлен"},
	{"removed %s, which was of the earlier handout",
		"удалён файл %s от прежнего комплекта"},
	{"%s had changes of yours, and is now %s",
		"в %s были ваши правки, поэтому он сохранён под именем %s"},
}
