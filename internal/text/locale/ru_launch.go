package locale

// launchEntries are the command "studio", and what its server refuses.
var launchEntries = []entry{
	// Help.
	{"studio [DIR]",
		"studio [ПАПКА]"},
	{"Paste, solve and print problems on a page in the browser",
		"Открыть студию в браузере: вставить задачу, решить, напечатать"},
	{`Open the studio in a browser, for this machine only, and print its address. Problems
and handouts are kept as ordinary files in DIR, by default the folder gamebook in
your documents. Ctrl-C stops it.

If the studio for DIR is running already, that one is opened. The variable BROWSER
names a browser to use in place of the system's own.`,
		`Открывает студию в браузере и выводит её адрес; она доступна только с этого компьютера.
Задачи и раздаточные материалы хранятся в ПАПКЕ как обычные файлы. По умолчанию это
папка gamebook в ваших документах. Чтобы остановить студию, нажмите Ctrl-C.

Если студия для этой ПАПКИ уже запущена, откроется она. Другой браузер вместо
системного можно указать в переменной BROWSER.`},
	{`  gamebook studio
  gamebook studio "11 class" --no-browser`,
		`  gamebook studio
  gamebook studio "11 класс" --no-browser`},
	{"serve on port `N` (default: the folder's last one, or any free one)",
		"занять порт `N` (по умолчанию прежний порт этой папки или любой свободный)"},
	{"only print the address",
		"только вывести адрес"},

	// Starting.
	{"The studio is running at this address. Your work is kept in\n  %s\nLeave this window open while you work. To stop, close it or press Ctrl-C.",
		"Студия работает по этому адресу. Всё, что вы сделаете, сохраняется в папке\n  %s\nНе закрывайте это окно, пока работаете.\nЧтобы остановить студию, закройте его или нажмите Ctrl-C."},
	{"The studio for %s is running already.",
		"Студия для папки %s уже запущена."},
	{"No browser could be opened.\nOpen one yourself, and copy the address above into it.",
		"Не удалось открыть браузер.\nОткройте его сами и скопируйте в него адрес, который указан выше."},
	{"warning: the address cannot be remembered, so the next start will have another: %v",
		"предупреждение: не удалось запомнить адрес, и при следующем запуске он будет другим: %v"},
	{"cannot find your documents (%w); name a folder: gamebook studio DIR",
		"не удалось найти папку с вашими документами (%w); укажите папку сами: gamebook studio ПАПКА"},
	{"port %d is taken by another program, or is not allowed; name another, or leave out --port",
		"порт %d занят другой программой или запрещён; укажите другой или уберите флаг --port"},
	{"the studio for this folder is running, but its address is lost; close its window and start again",
		"студия для этой папки уже запущена, но её адрес потерян; закройте её окно и запустите студию снова"},

	// A start with the mouse.
	{"A file that is dropped on gamebook is only solved.\nTo open the studio, double-click gamebook.",
		"Если перетащить файл на значок gamebook, программа только решит задачу.\nЧтобы открыть студию, дважды щёлкните по значку."},
	{"To keep your work in another folder, drag that folder onto gamebook.",
		"Чтобы работать в другой папке, перетащите её на значок gamebook."},
	{"Press Enter to close this window.",
		"Нажмите Enter, чтобы закрыть это окно."},

	// Refusals.
	{"This address does not open the studio. Start gamebook again, and it will open the right page.",
		"По этому адресу студия не открывается. Запустите gamebook ещё раз, и нужная страница откроется сама."},
	{"This is too large: the studio takes up to %d MB at a time.",
		"Слишком большой объём: студия принимает не больше %d МБ за раз."},
}
