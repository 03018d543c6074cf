#!/bin/sh
# Opens the studio on a double click. It lies beside gamebook in the archives
# for Linux and, as studio.command, for macOS.
cd "$(dirname "$0")" || exit

# Some file managers give a script no window, and closing the window is how the studio is stopped.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
	for terminal in 'x-terminal-emulator -e' 'konsole -e' 'gnome-terminal --' 'mate-terminal -x' 'xfce4-terminal -x' 'xterm -e'; do
		if command -v "${terminal% *}" >/dev/null; then
			exec "${terminal% *}" "${terminal#* }" "./${0##*/}"
		fi
	done
fi

./gamebook studio && exit
echo 'Нажмите Enter, чтобы закрыть это окно. Press Enter to close this window.' >&2
read -r _
exit 1
