package locale

// commonEntries are texts that several parts share, and the operating system's errors.
var commonEntries = []entry{
	{`no language %q: use "en" or "ru"`,
		"языка %q нет: укажите «ru» или «en»"},
	{"division by zero",
		"деление на ноль"},
	{"write to the folder `DIR`",
		"`ПАПКА`, в которую записать файлы"},
	{"-o needs the name of a folder",
		"после -o нужно имя папки"},
	{"cell %d: %v",
		"ячейка %d: %v"},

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
