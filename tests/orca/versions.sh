#!/usr/bin/env bash
# Listens with an Orca other than the installed one. Run it as root on Debian, after `dev.py test`.
#
#   versions.sh setup VERSION             install that Orca into a Debian folder of its own
#   versions.sh test VERSION [ARGUMENTS]  run the Orca tests there, or pytest with the arguments
#   versions.sh run VERSION COMMAND...    run any command there
#
# VERSION is 43 (Debian 12), 48 (Debian 13) or 51 (its backports). Each takes about 1 GB, under
# $CANFIELD_ORCAS. The checkout, and the Python of $PYTHON or of .venv, keep their paths inside.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
command=${1:-} version=${2:-}
folder=${CANFIELD_ORCAS:-/var/tmp/canfield-orca}/$version
python=${PYTHON:-$checkout/.venv/bin/python}

usage() { sed -n '2,9s/^# \?//p' "$0"; exit 2; }
wayland=()
case $version in
    43) suite=bookworm orca_suite=bookworm ;;
    48) suite=trixie orca_suite=trixie ;;
    51) suite=trixie orca_suite=trixie-backports wayland=(weston xwayland libwayland-egl1) ;;
    *) usage ;;
esac
shift 2

# The mounts are private to the command, and end with it.
inside() {
    unshare --mount bash -ec '
        folder=$1 && shift
        while [ "$1" != -- ]; do
            mkdir -p "$folder$1" && mount --rbind "$1" "$folder$1" && shift
        done
        exec chroot "$folder" "${@:2}"' - "$folder" /dev /proc "$@"
}

setup() {
    local mirror
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    command -v debootstrap >/dev/null || apt-get install --yes debootstrap
    [ -e "$folder/etc/apt/sources.list" ] && [ ! -e "$folder/debootstrap" ] ||
        unshare --mount debootstrap --variant=minbase "$suite" "$folder" "$mirror"
    printf "deb $mirror %s main\n" "$suite" "$orca_suite" | uniq >"$folder/etc/apt/sources.list"
    printf '#!/bin/sh\nexit 101\n' >"$folder/usr/sbin/policy-rc.d" # Start no service.
    chmod +x "$folder/usr/sbin/policy-rc.d"
    local apt=(-- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Dpkg::Options::=--force-unsafe-io)
    inside "${apt[@]}" update
    # With Qt's libraries, and those that a Python from outside may be linked to.
    inside "${apt[@]}" install --no-install-recommends --target-release "$orca_suite" \
        orca xvfb xdotool openbox dbus at-spi2-core \
        procps x11-xkb-utils locales fonts-dejavu-core libegl1 libgl1 libxkbcommon-x11-0 \
        libxcb-{cursor0,icccm4,image0,keysyms1,randr0,render-util0,shape0,xkb1} \
        speech-dispatcher libspeechd2 libpulse0 libva2 libva-drm2 libsqlite3-0 libffi8 "${wayland[@]}"
    inside "${apt[@]}" clean
    inside -- dpkg-query --show orca
}

run() {
    local prefixes
    mapfile -t prefixes < <("$python" -c 'import sys; print(sys.prefix, sys.base_prefix, sep="\n")')
    if [ "${prefixes[1]}" = /usr ]; then
        echo "The system's Python cannot be taken along. Use one from pyenv or uv." >&2
        exit 1
    fi
    inside "$checkout" "${prefixes[@]}" -- env --chdir="$checkout" CANFIELD_REQUIRE_ORCA=1 "$@"
}

case $command in
    setup) setup ;;
    test) if [ $# = 0 ]; then set -- -m orca tests/orca; fi; run "$python" -m pytest "$@" ;;
    run) run "$@" ;;
    *) usage ;;
esac
