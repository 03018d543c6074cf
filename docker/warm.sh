#!/usr/bin/env bash
# The last step of the image's build: installs the kernel, fills the caches,
# and puts the shipped notebooks in /work.
set -euo pipefail

HOME=$(mktemp -d)
cd "$HOME"
gamebook kernel install --prefix /opt/conda
gamebook report
rm -r "$GAMEBOOK_CACHE/runs" # keep what was compiled, not the outputs
gamebook init /work

# Go drops what has not been used for five days, going by the files' times. An
# image is soon older than that, and its first cell would empty the cache.
find "$GOCACHE" -mindepth 2 -exec touch --date=2100-01-01 {} +

# "docker run --user" may name any user.
chown -R gamebook: /opt/gamebook /work
chmod -R a+rwX /opt/gamebook /work /home/gamebook
cd /
rm -rf "$HOME"
