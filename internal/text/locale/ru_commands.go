package locale

// commandEntries are the help of the commands, and what the small ones say.
var commandEntries = []entry{
	// Help and usage of any command.
	{"Go notebooks for exploring, explaining and teaching two-player number games",
		"Блокноты на Go, в которых можно исследовать числовые игры двух игроков, объяснять их и разбирать на уроках"},
	{`  gamebook report                   run the notebooks and write their pages to ./site
  gamebook studio                   open the teacher's page in a browser
  gamebook init                     copy the shipped notebooks and problem files here
  gamebook solve notebooks/problems/ege-21.yaml --explain
  gamebook handout notebooks/problems/ege-21.yaml --variants 30 --pdf
  gamebook lab                      explore in JupyterLab`,
		`  gamebook report                   выполнить блокноты и записать их страницы в ./site
  gamebook studio                   открыть в браузере студию для учителя
  gamebook init                     скопировать сюда готовые блокноты и файлы задач
  gamebook solve notebooks/problems/ege-21.yaml --explain
  gamebook handout notebooks/problems/ege-21.yaml --variants 30 --pdf
  gamebook lab                      открыть блокноты в JupyterLab`},
	{"Usage:",
		"Вызов:"},
	{"COMMAND",
		"КОМАНДА"},
	{"Examples:",
		"Примеры:"},
	{"Commands:",
		"Команды:"},
	{"Flags:",
		"Флаги:"},
	{"%s (default: %s)",
		"%s (по умолчанию %s)"},
	{"Run '%s COMMAND --help' for the help of a command.",
		"Справка по команде: %s КОМАНДА --help"},
	{"print this help",
		"показать эту справку"},
	{"print the version",
		"показать версию"},
	{"Print the help of a command",
		"Показать справку по команде"},
	{"Print a script that completes commands in a shell",
		"Вывести скрипт автодополнения для командной оболочки"},
	{`Print a script that completes gamebook's commands. To use it, put the line for your
shell into the shell's start-up file. Bash also needs the package bash-completion.`,
		`Выводит скрипт автодополнения команд gamebook. Чтобы включить его, добавьте строку для
своей оболочки в её файл настроек. Для bash нужен ещё пакет bash-completion.`},
	{"The script for %s",
		"Скрипт для %s"},
	{"complete names alone, without their descriptions",
		"дополнять только имена, без описаний"},
	{"%v\nRun '%s --help' for usage.",
		"%v\nСправка: %s --help"},
	{"unknown command %q; did you mean %q?",
		"нет команды %q; может быть, %q?"},
	{"unknown command %q",
		"нет команды %q"},
	{"unknown flag: %s%v",
		"неизвестный флаг %s%v"},
	{"the flag %s needs a value",
		"после флага %s нужно значение"},
	{"--%s cannot be %q: %v",
		"флагу --%s не подходит значение %q: %v"},
	{"it must be a whole number in plain digits, 18 at most",
		"нужно целое число, записанное цифрами (не больше 18 цифр)"},
	{"it takes no value",
		"этот флаг пишется без значения"},
	{"it must be a time, such as 30s or 5m",
		"нужно время, например 30s или 5m"},
	{"it must be ru or en",
		"нужно ru или en"},
	{"interrupted",
		"работа прервана"},
	{"warning: %v",
		"предупреждение: %v"},

	// gamebook solve
	{"solve FILE...",
		"solve ФАЙЛ..."},
	{"Answer the questions of problem files or of pasted statements",
		"Решить задачи по их файлам или по тексту условия"},
	{"give one of params another value, as `NAME=VALUE`",
		"задать параметру из params другое значение: `ИМЯ=ЧИСЛО`"},
	{"print a line of JSON for each file",
		"вывести по строке JSON на каждый файл"},
	{"also give the labels over the range, and why each answer holds",
		"показать также метки позиций и обоснование каждого ответа"},
	{"the language of --explain, --guess, --python and --xlsx",
		"язык обоснования, слов о формуле, комментариев в программе и таблицы"},
	{"search `N` values of an open-ended range",
		"в диапазоне без верхней границы перебрать `N` значений"},
	{"--limit must be at least 1, not %d",
		"значение --limit должно быть не меньше 1, а указано %d"},
	{"name a problem file, or one of those that 'gamebook examples' lists; 'gamebook init' writes more to notebooks/problems",
		"укажите файл задачи или пример из списка «gamebook examples»; команда «gamebook init» запишет другие примеры в notebooks/problems"},
	{"-p takes NAME=VALUE, as in -p N=77, not %q",
		"после -p нужно ИМЯ=ЧИСЛО, например -p N=77, а указано %q"},
	{"-p %s: %q is not a whole number of 64 bits",
		"-p %s: %q — не целое число или не помещается в 64 бита"},
	{"no match",
		"подходящих значений нет"},
	{"%s (searched up to %d)",
		"%s (перебор до %d)"},

	// gamebook init
	{`Copy the shipped notebooks and problem files to DIR/notebooks, and list them on
standard output. DIR is the current folder by default, and is made if it is missing.

Nothing is overwritten: a file that is there already is kept, and named on standard
error. To get a shipped file back, rename or delete yours and run init again.`,
		`Копирует готовые блокноты и файлы задач в ПАПКА/notebooks и выводит их список. Если
ПАПКА не указана, берётся текущая; если такой папки нет, она создаётся.

Существующие файлы не заменяются: программа оставляет их и сообщает об этом. Чтобы
вернуть исходный файл, переименуйте или удалите свой и повторите команду.`},
	{"init [DIR]",
		"init [ПАПКА]"},
	{"Copy the shipped notebooks and problem files to DIR/notebooks",
		"Скопировать готовые блокноты и файлы задач в ПАПКА/notebooks"},
	{`  gamebook init                 into ./notebooks
  gamebook init "11 class"      into "11 class/notebooks"`,
		`  gamebook init                 в папку ./notebooks
  gamebook init "11 класс"      в папку "11 класс/notebooks"`},
	{"kept %s, which is as shipped",
		"файл %s уже есть и совпадает с исходным"},
	{"kept %s, which differs from the shipped one",
		"файл %s отличается от исходного и оставлен как есть"},
	{"name one folder, not %d; quote a name that has spaces",
		"нужна одна папка, а указано %d; имя с пробелами возьмите в двойные кавычки"},
	{"the name of the folder is empty",
		"имя папки пустое"},
	{"cannot make the folder %s: %w",
		"не удалось создать папку %s: %w"},
	{"cannot write %s: %w",
		"не удалось записать %s: %w"},

	// gamebook judge
	{"Answer an olympiad problem in its own input and output format",
		"Решить олимпиадную задачу в её формате ввода и вывода"},
	{"unknown problem %q; the problems are strange and divisors",
		"нет задачи %q; есть strange и divisors"},
	{"name a problem: strange or divisors",
		"укажите задачу: strange или divisors"},
	{"The strange game: who wins, and on which move",
		"Странная игра: кто выигрывает и на каком ходу"},
	{`Vova subtracts 1 from X. Then Sasha subtracts B more than Vova just did, Vova
A more than Sasha just did, and so on. Whoever makes X zero or less wins.

Input:  X A B, with 2 <= X <= 10^18 and -15 <= A, B <= 15.
Output: VOVA or SASHA and, on a second line, the number of the last move;
        or DRAW alone if the game never ends.`,
		`Вова вычитает из X единицу. Затем Саша вычитает на B больше, чем только что вычел Вова,
Вова — на A больше, чем Саша, и так далее. Выигрывает тот, после чьего хода X <= 0.

Ввод:  X A B, где 2 <= X <= 10^18 и -15 <= A, B <= 15.
Вывод: VOVA или SASHA, а во второй строке — номер последнего хода;
       или одно слово DRAW, если игра никогда не закончится.`},
	{"read strange.in and write strange.out, in the current folder",
		"читать strange.in и писать strange.out в текущей папке"},
	{"Deleting divisors (Codeforces 1537D): who wins from each n",
		"Удаление делителей (Codeforces 1537D): кто выигрывает при каждом n"},
	{`Alice and then Bob, in turn, subtract from n a divisor of n other than 1 and n.
Whoever cannot move loses.

Input:  t, from 1 to 10^4, and then t values of n, each from 1 to 10^9.
Output: a line for each n: Alice or Bob, written in the language of --lang.`,
		`Алиса и Боб по очереди вычитают из n его делитель, отличный от 1 и n. Начинает Алиса.
Проигрывает тот, кто не может сделать ход.

Ввод:  число t от 1 до 10^4, затем t значений n, каждое от 1 до 10^9.
Вывод: для каждого n строка с именем победителя на языке --lang: Алиса или Боб.`},
	{"Alice",
		"Алиса"},
	{"Bob",
		"Боб"},
	{"the language of the winners' names",
		"язык имён победителей"},
	{"unexpected argument %q: %s reads its numbers from standard input",
		"лишний аргумент %q: команда %s читает числа со стандартного ввода"},
	{"Type %s",
		"Введите %s"},
	{"%s; then press %s on a new line.",
		"%s, затем с новой строки нажмите %s."},
	{"the numbers X A B",
		"числа X A B"},
	{"t and then t values of n",
		"число t и t значений n"},
	{"Ctrl-Z and Enter",
		"Ctrl+Z и Enter"},
	{"stdin",
		"ввод"},
	{"the input is three numbers: X A B",
		"на входе должны быть три числа: X A B"},
	{"the input is t, the number of cases, and then t values of n",
		"на входе должно быть количество тестов t, а затем t значений n"},
	{"n (case %d of %d)",
		"n (тест %d из %d)"},
	{"%s: larger than %d MB, the limit on input",
		"%s: входные данные больше допустимых %d МБ"},
	{"%s is missing",
		"не хватает числа %s"},
	{"%s is %s, but must be a whole number in plain digits",
		"вместо числа %s стоит %s: нужно целое число, записанное цифрами"},
	{"%s, with only spaces or line breaks between numbers",
		"%s; числа разделяются только пробелами или переводами строки"},
	{"%s is %s, but must be from %d to %d",
		"число %s равно %s, а должно быть от %d до %d"},
	{"%s is one token too many",
		"лишнее значение %s"},

	// gamebook kernel
	{"Install the kernel for Jupyter, VS Code and papermill",
		"Установить ядро для Jupyter, VS Code и papermill"},
	{`kernel needs a command: try "gamebook kernel install"`,
		"после kernel нужна команда: «gamebook kernel install»"},
	{`Register the kernel "gamebook" with Jupyter`,
		"Добавить в Jupyter ядро «gamebook»"},
	{`Install registers the kernel "gamebook": gonb, with goimports and gamebook's
library ready to use. It needs Go, but not Jupyter, and touches no other kernel.`,
		`Добавляет в Jupyter ядро «gamebook»: это gonb, к которому подключены goimports и библиотека
gamebook. Нужен Go; сам Jupyter можно установить позже. Другие ядра не меняются.`},
	{`  gamebook kernel install                          for this user
  gamebook kernel install --prefix "$CONDA_PREFIX" for one environment`,
		`  gamebook kernel install                          для этого пользователя
  gamebook kernel install --prefix "$CONDA_PREFIX" для одного окружения`},
	{"install in `DIR`/share/jupyter/kernels, and not in your Jupyter data folder",
		"установить в `ПАПКА`/share/jupyter/kernels, а не в вашу папку данных Jupyter"},
	{"unexpected argument %q; a folder goes after --prefix",
		"лишний аргумент %q; папка указывается после --prefix"},
	{"installed the kernel %s in %s",
		"ядро %s установлено в %s"},

	// gamebook lab
	{"lab [DIR] [-- JUPYTER-FLAG...]",
		"lab [ПАПКА] [-- ФЛАГ-JUPYTER...]"},
	{"Start JupyterLab with the kernel ready",
		"Запустить JupyterLab с готовым ядром"},
	{`Start JupyterLab on DIR, the current folder by default, for this machine only and
behind Jupyter's token. Ctrl-C stops it. A notebook in place of DIR is opened at once.

First it does what set-up is missing: it builds and installs the kernel, and gives a
folder without notebooks the shipped ones. If JupyterLab is not installed, it prints
the command that installs it. What follows -- goes to Jupyter.`,
		`Запускает JupyterLab в указанной папке, по умолчанию в текущей. Он доступен только с этого
компьютера и только по токену Jupyter; остановить его можно нажатием Ctrl+C. Если вместо
папки указан блокнот, он сразу откроется.

Перед запуском команда собирает и устанавливает ядро, а в папку без блокнотов копирует
готовые. Если JupyterLab не установлен, она подскажет, как его установить. Всё, что
стоит после --, передаётся Jupyter.`},
	{"%w; Jupyter's flags go after --, as in: gamebook lab -- --port 9999",
		"%w; флаги Jupyter пишутся после --, например: gamebook lab -- --port 9999"},
	{`JupyterLab is not installed. Install it with this command, and run "gamebook lab" again:

    %s`,
		"JupyterLab не установлен. Установите его этой командой и повторите «gamebook lab»:\n\n    %s"},
	{"copied the shipped notebooks to %s",
		"готовые блокноты скопированы в %s"},
	{"warning: JupyterLab will run as root, and so will every cell",
		"предупреждение: JupyterLab и все ячейки будут работать с правами root"},
	{"starting JupyterLab on %s; Ctrl-C stops it",
		"JupyterLab запускается в папке %s; чтобы остановить его, нажмите Ctrl+C"},
	{"the Python that it was installed for is gone; install JupyterLab again",
		"Python, для которого он был установлен, удалён; установите JupyterLab заново"},
	{"cannot start %s: %w",
		"не удалось запустить %s: %w"},
	{`%s: no such folder; "gamebook init DIR" makes one, with the shipped notebooks`,
		"%s: нет такой папки; команда «gamebook init ПАПКА» создаст её вместе с готовыми блокнотами"},
	{"%s is neither a folder nor a notebook",
		"%s — не папка и не блокнот"},
}
