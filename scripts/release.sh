#!/usr/bin/env bash
# Builds the release archives and their checksums.
set -euo pipefail

all_targets=(linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64)
module=github.com/gamebook/gamebook

usage() {
	cat <<END
usage: scripts/release.sh [-o DIR] [-v VERSION] [OS/ARCH...]

Writes DIR/gamebook_VERSION_OS_ARCH.tar.gz (.zip for Windows) for each target,
and DIR/SHA256SUMS for all the archives of that version in DIR.

  -o DIR       default: dist, in the checkout
  -v VERSION   what "gamebook --version" prints; default: from "git describe"
  OS/ARCH      default: ${all_targets[*]}
END
}

refuse() {
	echo "release.sh: $1" >&2
	exit 2
}

# licences prints the licence of Go and of each module that is linked in.
licences() {
	local name dir file
	{
		echo "Go $(go env GOROOT)"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u
	} | while read -r name dir; do
		for file in "$dir"/{LICEN[CS]E,COPYING,NOTICE}* "$dir"/licenses/*; do
			if [[ -f $file ]]; then
				printf '==== %s: %s ====\n\n%s\n\n' "$name" "${file##*/}" "$(<"$file")"
			fi
		done
	done
}

# build writes the archive of one target, and prints its path.
build() (
	export GOOS=${1%/*} GOARCH=${1#*/} CGO_ENABLED=0 GOWORK=off
	name=gamebook_${version}_${GOOS}_$GOARCH
	mkdir -p "$stage/$name"
	go build -trimpath -ldflags "-s -w -X $module/internal/cli.release=$version" -o "$stage/$name/" .
	licences >"$stage/$name/THIRD-PARTY-LICENSES"
	cp -R LICENSE README*.md docs "$stage/$name/"
	case $GOOS in
	linux) install -m 755 scripts/studio.sh "$stage/$name/studio.sh" ;;
	darwin) install -m 755 scripts/studio.sh "$stage/$name/studio.command" ;;
	esac

	cd "$stage"
	if [[ $GOOS == windows ]]; then
		archive=$name.zip
		zip -qrX "$archive" "$name"
	else
		archive=$name.tar.gz
		COPYFILE_DISABLE=1 tar --owner=0 --group=0 --numeric-owner -czf "$archive" "$name"
	fi
	mv "$archive" "$out/"
	echo "$out/$archive"
)

checksums() (
	cd "$out"
	sum=(sha256sum)
	command -v sha256sum >/dev/null || sum=(shasum -a 256)
	"${sum[@]}" "gamebook_${version}"_{linux,darwin,windows}_* >SHA256SUMS
	echo "$out/SHA256SUMS"
)

shopt -s nullglob
checkout=$(cd "$(dirname "$0")/.." && pwd)
out=$checkout/dist
version=$(git -C "$checkout" describe --tags --always --dirty 2>/dev/null || echo devel)
while getopts o:v:h option; do
	case $option in
	o) out=$OPTARG ;;
	v) version=$OPTARG ;;
	h) usage && exit ;;
	*) usage >&2 && exit 2 ;;
	esac
done
shift $((OPTIND - 1))
(($#)) || set -- "${all_targets[@]}"

[[ $version =~ ^[A-Za-z0-9][A-Za-z0-9.+-]*$ ]] || refuse "the version '$version' may hold only letters, digits and . + -"
for target; do
	[[ " ${all_targets[*]} " == *" $target "* ]] || refuse "unknown target '$target'; the targets are ${all_targets[*]}"
	[[ $target != windows/* ]] || command -v zip >/dev/null || refuse "the archive for $target needs the program zip"
done

mkdir -p "$out"
out=$(cd "$out" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cd "$checkout"
for target; do
	build "$target"
done
checksums
