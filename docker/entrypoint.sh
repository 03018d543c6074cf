#!/usr/bin/env bash
# Runs the container's command. The word "gamebook" before one of its own
# commands may be left out.
set -euo pipefail

[[ ${1-} != gamebook ]] || shift
case ${1---help} in
lab)
	# A published port does not reach the container's own loopback.
	[[ " $* " == *" -- "* ]] || set -- "$@" --
	[[ " $* " =~ \ --(ServerApp\.)?ip[=\ ] ]] || set -- "$@" --ip=0.0.0.0
	exec gamebook "$@"
	;;
report | judge | solve | handout | init | kernel | help | completion | -*)
	exec gamebook "$@"
	;;
jupyterhub-singleuser)
	# A pupil's new volume may be empty. One that cannot be written is still served.
	[[ -e notebooks ]] || gamebook init >/dev/null || true
	;;
esac
exec "$@"
