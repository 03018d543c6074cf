package locale

// commonEntries are the errors of the operating system, and of this package.
var commonEntries = []entry{
	{`no language %q: use "en" or "ru"`,
		`языка %q нет: укажите "ru" или "en"`},
	{"directory not empty", "папка не пуста"},
	{"no such file or directory", "нет такого файла или папки"},
	{"file exists", "такой файл уже есть"},
	{"permission denied", "нет прав доступа"},
	{"is a directory", "это папка, а не файл"},
	{"not a directory", "это не папка"},
	{"no space left on device", "на диске нет места"},
	{"read-only file system", "диск доступен только для чтения"},
	{"file name too long", "слишком длинное имя файла"},
	{"too many levels of symbolic links", "символические ссылки ведут по кругу"},
	{"address already in use", "этот адрес уже занят"},
}
