package locale

// fileEntries are about reading files, and about output folders.
var fileEntries = []entry{
	// Reading and writing files.
	{"not a text file; save it as plain text in UTF-8",
		"это не текстовый файл; сохраните его как обычный текст в кодировке UTF-8"},
	{"line %d is not in UTF-8 like the rest of the text; type it again and save as UTF-8",
		"строка %d записана не в UTF-8, в отличие от остального текста; наберите её заново и сохраните файл в UTF-8"},

	// Changing an output folder.
	{"cannot write to %s: it is a file, not a folder",
		"не удалось записать в %s: это файл, а не папка"},
	{"cannot write to %s: %s is not a folder",
		"не удалось записать в %s: %s — не папка"},
	{"cannot write to %s: %w",
		"не удалось записать в %s: %w"},
	{"cannot keep a copy of %s: %w",
		"не удалось сохранить копию файла %s: %w"},
	{"cannot replace %s: %w; if it is open in another program, close it and try again",
		"не удалось заменить %s: %w; если файл открыт в другой программе, закройте его и повторите"},
	{"%w\nnot all could be put back, so %s is incomplete; run the command again",
		"%w\nне всё удалось вернуть на место, поэтому в папке %s не хватает файлов; повторите команду"},
	{"%s had changes of yours, and is now %s",
		"в файле %s были ваши правки, поэтому он сохранён под именем %s"},
	{"%s was in the way, and is now %s",
		"имя %s было занято; то, что под ним лежало, сохранено как %s"},
	{"files that were saved while %s was being changed are in %s",
		"файлы, записанные в папку %s во время её обновления, лежат в %s"},

	// Saving a handout.
	{"the problem file %s lies where this run would put a handout; choose another folder, as in -o retake",
		"файл задачи %s лежит там, куда записывается комплект; укажите другую папку, например -o пересдача"},
	{"the earlier handout, with its key, is now in %s",
		"прежний комплект вместе с ответами перенесён в папку %s"},
	{"warning: %s is not part of this handout; gamebook did not write it, so it stays",
		"предупреждение: файл %s не относится к этому комплекту; его записал не gamebook, поэтому он оставлен"},
	{"removed %s, which no longer matched the pages",
		"удалён файл %s: он больше не совпадал со страницами"},
}
