#!/usr/bin/env bash
# Builds the Dockerfile with buildah and tries the image, without a container
# engine or an image registry: the three base images are stand-ins, made from
# debootstrap and from this machine's Go, micromamba and CA certificates.
#
# Run it as root on Debian, with buildah, debootstrap, iproute2, curl, Go and
# micromamba. It takes some 10 GB under $TMPDIR, and removes them at the end.
#
#   DEBIAN_MIRROR      for debootstrap, if not its own default
#   GOPROXY, GOSUMDB   passed to the build
#   SSL_CERT_FILE      the CA certificates, if not Debian's
#   KEEP               a folder to work in and to keep; images found there are reused
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
version=v0.0.0-stand-in

step() { printf '\n== %s\n' "$*" >&2; }

fail() {
	echo "test-image.sh: $*" >&2
	exit 1
}

buildah() { command buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }

built() { buildah inspect --type image "localhost/$1" >/dev/null 2>&1; }

# stand_in NAME FROM [SOURCE DESTINATION]... makes an image out of files.
stand_in() {
	local name=$1 container
	container=$(buildah from "$2")
	shift 2
	while (($#)); do
		buildah copy --quiet "$container" "$1" "$2"
		shift 2
	done
	buildah config --env "PATH=${extra_path-}/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" "$container"
	buildah commit --quiet --rm "$container" "localhost/$name"
}

make_stand_ins() {
	step "making the stand-in base images"
	debootstrap --variant=minbase bookworm "$work/debian" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$work/debootstrap.log"
	rm -f "$work"/debian/var/cache/apt/archives/*.deb
	stand_in debian scratch "$work/debian" /
	rm -rf "$work/debian"
	extra_path=/usr/local/go/bin: stand_in golang localhost/debian \
		"$(go env GOROOT)" /usr/local/go \
		"$(realpath "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}")" /etc/ssl/certs/ca-certificates.crt
	stand_in micromamba scratch "$(realpath "$(command -v micromamba)")" /bin/micromamba
}

build_image() {
	step "building the Dockerfile"
	buildah bud --isolation chroot --pull-never --tag localhost/gamebook \
		--build-arg BASE_IMAGE=localhost/debian \
		--build-arg GO_IMAGE=localhost/golang \
		--build-arg MICROMAMBA_IMAGE=localhost/micromamba \
		--build-arg "GOPROXY=$(go env GOPROXY)" \
		--build-arg "GOSUMDB=$(go env GOSUMDB)" \
		--build-arg "VERSION=$version" \
		"$checkout"
}

# config prints the items of a list in the image's configuration, one a line.
config() { buildah inspect --type image --format "{{range .OCIv1.Config.$1}}{{println .}}{{end}}" localhost/gamebook | grep .; }

# run [BUILDAH-FLAG...] -- [ARG...] does as "docker run FLAG... IMAGE ARG..." would.
run() {
	local flags=() entrypoint
	while [[ $1 != -- ]]; do
		flags+=("$1")
		shift
	done
	shift
	mapfile -t entrypoint < <(config Entrypoint)
	buildah run --isolation chroot --env TINI_VERBOSITY=0 "${flags[@]}" "$container" -- "${entrypoint[@]}" "$@"
}

# new_volume prints the path of an empty folder that belongs to a user.
new_volume() {
	local dir
	dir=$(mktemp -d "$work/volume.XXXXXX")
	chown "$1:$1" "$dir"
	echo "$dir"
}

try_programs() {
	step "the user and the programs"
	[[ $(run -- id -u) == 1000 ]] || fail "the image does not run as user 1000"
	[[ $(run -- --version) == "gamebook $version" ]] || fail "wrong version"
	run -- jupyterhub-singleuser --version
	run -- jupyter kernelspec list | grep /opt/conda/share/jupyter/kernels/gamebook
	run -- test -f /work/notebooks/ege-21.ipynb
	buildah inspect --type image --format '{{.OCIv1.Config.Volumes}}' localhost/gamebook | grep /work
}

# shellcheck disable=SC2016 # the container's shell expands the variables
try_report() {
	step "gamebook report, as another user, on an empty volume"
	local volume
	volume=$(new_volume 1234)
	run -- bash -c '! find "$GOCACHE" -mindepth 2 ! -newermt "+10 years" | grep -m 3 .' ||
		fail "Go would trim its cache in an old image"
	time run --user 1234:1234 --volume "$volume:/work" -- gamebook report 2>&1 | tee "$work/report.log"
	! grep -E 'building|compiling' "$work/report.log" || fail "the caches are not warm"
	grep -q 'ege-21.ipynb: ran' "$work/report.log" || fail "the notebook was not run"
	grep -q 'Task 21 answer: 30' "$volume/site/ege-21.html" || fail "the page lacks its answer"
	[[ -s $volume/site/index.html ]] || fail "no gallery"
}

try_kernel() {
	step "the installed kernel, under an empty home folder"
	run --volume "$(new_volume 1000):/home/gamebook" -- \
		jupyter nbconvert --execute --to markdown --stdout notebooks/ege-21.ipynb | grep 'Task 21 answer: 30'
}

get() { curl --silent --show-error --noproxy '*' "$@"; }

try_lab() {
	step "the default command, on an empty volume"
	local volume command api=http://127.0.0.1:8888/api token=stand-in
	volume=$(new_volume 1000)
	mapfile -t command < <(config Cmd)
	run --env "JUPYTER_TOKEN=$token" --volume "$volume:/work" -- "${command[@]}" &
	get --retry 120 --retry-delay 1 --retry-connrefused "$api" 2>/dev/null || fail "JupyterLab did not start"
	ss -Hltn | grep 0.0.0.0:8888 || fail "a published port would not reach JupyterLab"
	[[ $(get -o /dev/null -w '%{http_code}' "$api/contents") == 403 ]] || fail "JupyterLab answers without the token"
	get "$api/kernelspecs?token=$token" | grep -o '"default": "gamebook"'
	get "$api/contents/notebooks?token=$token" | grep -o '"name": "ege-21.ipynb"'
	get -X POST "$api/shutdown?token=$token"
	wait $!
}

# The image is tried by a second run of this script, in a network of its own
# that has only loopback. What that run starts ends with it.
if [[ ${1-} == --offline ]]; then
	work=$2 container=$3
	ip link set lo up
	try_programs
	try_report
	try_kernel
	try_lab
	exit
fi

((EUID == 0)) || fail "debootstrap needs root"
for program in buildah debootstrap go micromamba curl ip ss unshare; do
	type -P "$program" >/dev/null || fail "$program is not installed"
done
if [[ -n ${KEEP-} ]]; then
	mkdir -p "$KEEP"
	work=$(realpath "$KEEP")
else
	work=$(mktemp -d)
	trap 'rm -rf --one-file-system "$work"' EXIT
fi
chmod 755 "$work"

built micromamba || make_stand_ins
built gamebook || build_image
container=$(buildah from localhost/gamebook)
buildah config --volume /work- "$container" # or buildah mounts its own volume over ours
unshare --net --pid --fork --kill-child --mount-proc "$0" --offline "$work" "$container"
buildah rm "$container" >/dev/null
step "the image works"
