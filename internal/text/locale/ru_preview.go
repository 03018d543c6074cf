package locale

// previewEntries are the words of report --watch.
var previewEntries = []entry{
	{"cannot serve the preview: %w",
		"не удалось запустить просмотр: %w"},
	{"Watching for changes; the preview is at %s. Ctrl-C stops.",
		"Следим за изменениями. Страницы открываются по адресу %s; чтобы закончить, нажмите Ctrl+C."},
	{"Not running again for %v, which changes during every run. If that was your edit, save it again.",
		"Блокнот не перезапущен: файл %v меняется при каждом запуске. Если файл изменили вы, сохраните его ещё раз."},
	{"%s (and %d other {#2 file|files})",
		"%s (как и ещё %d {#2 файл|файла|файлов})"},
	{"The preview answers only at %s",
		"Просмотр доступен только по адресу %s"},
	{"The preview can only be read.",
		"Просмотр доступен только для чтения."},
	{"There is no page here yet. It will appear when it is built.",
		"Этой страницы пока нет. Она появится, как только будет собрана."},
}
