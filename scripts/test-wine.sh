#!/usr/bin/env bash
# Runs the commands that need no Go as a Windows program under Wine, and requires
# the same output and the same files as on Linux. Then it starts the studio, and runs,
# as Windows programs too, the short tests of the packages that deal with paths and files.
#
# It needs Go, the locale C.UTF-8, and Debian's wine, wine64, binutils-mingw-w64-x86-64,
# locales, xvfb and curl.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD

work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # no downloads, and no menus
export LC_ALL=C.UTF-8 GAMEBOOK_LANG=en CGO_ENABLED=0
unset BROWSER GAMEBOOK_CACHE
screen=
stop_wine() { wineserver --kill || true; wineserver --wait; }
trap 'stop_wine; [[ -z $screen ]] || kill "$screen"; rm -rf "$work"' EXIT

# Go's runtime takes random bytes from ProcessPrng, which Wine 8 lacks. A library
# with no code passes the call on to an older function that does the same.
make_prefix() {
	wineboot --init 2>"$work/wineboot.log" || { cat "$work/wineboot.log" >&2 && false; }
	local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
	if [[ ! -e $library ]]; then
		printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/prng.def"
		x86_64-w64-mingw32-ld --dll --entry 0 -o "$library" "$work/prng.def"
	fi
}

# try STATUS ARG... runs gamebook, and requires that exit status. Windows gets
# its paths with backslashes, and no shell expands a wildcard in them.
try() {
	local want=$1 status=0
	shift
	echo "> gamebook $*"
	if [[ $system == windows ]]; then
		wine "$work/gamebook.exe" "${@//\//\\}" >"$work/out" 2>"$work/err" || status=$?
	else
		"$work/gamebook" "$@" >"$work/out" 2>"$work/err" || status=$?
	fi
	cat "$work/out"
	[[ $status == "$want" ]] || { echo "on $system, gamebook $*: status $status, want $want" | cat - "$work/err" >&2 && false; }
}

lesson() {
	local problems='11 класс/notebooks/problems'
	try 0 init '11 класс'
	try 0 init '11 класс'
	cp "$problems/ege-21.yaml" 'Задача №5.yaml'
	sed 's/$/\r/' "$problems/one-pile.yaml" >'Из Блокнота.yaml'
	try 0 solve 'Задача №5.yaml' --explain
	try 0 solve 'Задача №5.yaml' --python
	try 0 solve --json "$problems/*.yaml" 'Из*'
	try 1 solve '*.yml'
	try 0 check demo-2026 20 127 129
	printf '%s\r\n' 'Петя и Ваня играют с кучей из S камней. За ход можно взять 1 или 2 камня.' \
		'Выигрывает тот, кто взял последний камень. Найдите наименьшее S, при котором Петя выигрывает вторым ходом.' >'Условие.txt'
	try 0 read 'Условие.txt'

	printf '13 2 3\r\n' | try 0 judge strange
	echo 4 1 4 12 69 | try 0 judge divisors
	echo 3 1 1 >strange.in
	try 0 judge strange --files

	try 0 handout 'Задача №5.yaml' --variants 3 --ipynb -o 'К уроку'
	try 0 handout 'Задача №5.yaml' --variants 3 --ipynb -o 'К уроку'
	try 0 handout 'Задача №?.yaml' --variants 2 --seed 2 -o 'К уроку'
	try 0 handout 'К уроку/variants/*2.yaml' --ipynb -o 'Пересдача'
	try 0 handout 'Из Блокнота.yaml' --blank --lang en
	try 0 handout 'Из Блокнота.yaml' demo-2026 --variants 2 --docx --moodle --practice --lesson -o 'Неделя'
	printf '%s\r\n' 'ФИО;Вариант;А19;А20;А21;В19;В20;В21' 'Ученик 1;вариант 2;1;2 3;4;5;6, 7;' >'Ответы 11Б.csv'
	try 0 mark 'Неделя' 'Ответы 11Б.csv'

	cp '11 класс/notebooks/ege-21.ipynb' "11 класс/notebooks/Wythoff's игра №5.ipynb"
	try 0 report --no-execute '11 класс/notebooks/*.ipynb' -o 'Сайт'
	try 0 report --no-execute '11 класс/notebooks' --slides -o 'Сайт'
	try 0 report --no-execute 'Пересдача/teacher.ipynb' --ipynb
}

# expect TEXT COMMAND... requires that the command prints the text.
expect() {
	local text=$1
	shift
	"$@" >"$work/out" 2>&1 || true
	grep -q "$text" "$work/out" || { echo "$*: no \"$text\" in:" | cat - "$work/out" >&2 && false; }
}

# await_lines N FILE waits until the file has N lines.
await_lines() {
	for _ in {1..600}; do
		[[ ! -f $2 ]] || (($(wc -l <"$2") < $1)) || return 0
		sleep 0.1
	done
	echo "waited in vain for line $1 of $2" >&2 && false
}

# "start" gives a program a console of its own, as a double click does. That needs a screen.
studio() {
	local opened=$WINEPREFIX/drive_c/opened.txt documents address
	documents=$(echo "$WINEPREFIX"/drive_c/users/*/AppData)
	documents=${documents%/*}/Documents
	[[ ! -L $documents ]] || { rm "$documents" && mkdir "$documents"; } # it leads to the real home
	wine reg add 'HKCR\http\shell\open\command' /ve /f /d 'cmd /c echo %1>>C:\opened.txt' >/dev/null
	stop_wine
	Xvfb -displayfd 3 -nolisten tcp 3>"$work/display" 2>/dev/null &
	screen=$!
	await_lines 1 "$work/display"
	local -x DISPLAY
	DISPLAY=:$(<"$work/display")

	expect 'Usage:' wine "$work/gamebook.exe"
	wine start /unix "$work/gamebook.exe"
	await_lines 1 "$opened"
	address=$(tr -d '\r' <"$opened")
	expect '<html' curl --silent --fail --location --noproxy '*' "$address"
	expect 'Start gamebook again' curl --silent --noproxy '*' "${address%/*/}/"
	[[ -d $documents/gamebook ]]
	expect 'running already' wine "$work/gamebook.exe" studio "$(winepath --windows "$documents")\\GAMEBOOK"
	await_lines 2 "$opened"

	stop_wine
	wine start /unix "$work/gamebook.exe"
	await_lines 3 "$opened"
	[[ $(sort -u "$opened" | wc -l) == 1 ]] || { echo "the studio has moved:" | cat - "$opened" >&2 && false; }
	stop_wine
	echo "The studio starts from a double click, once, and comes back at its address"
}

# The flags are those of a release, to share its build cache.
go build -trimpath -o "$work/gamebook" .
GOOS=windows GOARCH=amd64 go build -trimpath -o "$work/gamebook.exe" .
make_prefix

for system in linux windows; do
	mkdir "$work/$system"
	(cd "$work/$system" && lesson </dev/null | sed -E 's,\\+,/,g' >output.txt)
done
# os.RemoveAll fails under Wine 8, which lacks the newer way to delete a file.
rm -rf "$work"/windows/*/.gamebook/tmp
diff --recursive "$work/linux" "$work/windows" | cut -c-300
echo "Windows and Linux agree on $(find "$work/windows" -type f | wc -l) files"

cd "$work/windows"
expect 'inside WSL' wine "$work/gamebook.exe" report '11 класс\notebooks'
expect 'no file matches \*.yml' wine "$work/gamebook.exe" solve '*.yml'
studio </dev/null
cd "$checkout"

# Tests cannot do without os.RemoveAll, so they get the way that Go keeps for an older Windows.
printf 'package windows\n\nfunc init() { TestDeleteatFallback = true }\n' >"$work/wine.go"
echo "{\"Replace\": {\"$(go env GOROOT)/src/internal/syscall/windows/wine.go\": \"$work/wine.go\"}}" >"$work/overlay.json"
windows_test() {
	GOOS=windows GOARCH=amd64 go test -overlay "$work/overlay.json" -vet=off -trimpath -short -count=1 -exec wine "$@" </dev/null
}

# Wine takes the display language from the locale.
localedef --inputfile ru_RU --charmap UTF-8 "$work/ru_RU.UTF-8"
expect 'messages are in en' windows_test -v -run TestDisplayLanguage ./internal/cli
expect 'messages are in ru' windows_test -exec "env LOCPATH=$work LC_ALL=ru_RU.UTF-8 wine" -v -run TestDisplayLanguage ./internal/cli

windows_test -skip TestPromisedNames ./internal/files/... ./internal/classroom ./internal/studio/... ./internal/cli # that one needs Go
