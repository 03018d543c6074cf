#!/usr/bin/env bash
# Attaches what release.sh has built to the GitHub release of a tag, and publishes it.
# Run again, it finishes what was cut short, and changes no file of a finished release.
set -euo pipefail

if (($# != 2)); then
	echo "usage: scripts/publish.sh TAG DIR" >&2
	exit 2
fi
tag=$1 dir=$2
(cd "$dir" && sha256sum --check --quiet SHA256SUMS)

# A new release stays a draft until it has all its files.
if ! files=$(gh release view "$tag" --json assets --jq '.assets[] | select(.state == "uploaded") | .name' 2>&1); then
	[[ $files == *'release not found'* ]] || { echo "$files" >&2 && false; }
	gh release create "$tag" --verify-tag --draft --title "$tag" --generate-notes
fi

# Archives differ from build to build. SHA256SUMS goes last, as the sign that they are all there.
if ! grep -qx SHA256SUMS <<<"$files"; then
	gh release upload "$tag" --clobber "$dir/gamebook_${tag}"_*
	gh release upload "$tag" --clobber "$dir/SHA256SUMS"
fi

prerelease=false
[[ $tag != *-* ]] || prerelease=true
gh release edit "$tag" --draft=false --prerelease=$prerelease
