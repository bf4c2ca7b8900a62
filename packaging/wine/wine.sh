#!/usr/bin/env bash
# Runs the Windows build under Debian 12's Wine, as the user "Zoë 山田", on a private X server.
#
#   wine.sh needs              list the Debian packages that it needs
#   wine.sh setup              install Wine, a Windows Python and the wheels; needs root and micromamba
#   wine.sh check              the short job of CI
#   wine.sh test [ARGUMENTS]   run pytest
#   wine.sh play KEY...        press keys in deal 2, and print what is raised to UI Automation
#   wine.sh package            empty dist/, and build the bundle and the installer there
#   wine.sh check-installer    install, play, resume and uninstall
#   wine.sh tour [ARGUMENTS]   install, and take the tour with the pytest of $PYTHON
#   wine.sh run PROGRAM...     run any Windows program; `python` is on its PATH
#
# All else that it makes, ImageMagick's screenshot after `play` included, is in $CANFIELD_WINE.
set -Eeuo pipefail
trap 'echo "wine.sh: line $LINENO failed" >&2' ERR
here=$(cd "$(dirname "$0")" && pwd)
checkout=${here%/packaging/wine}
work=${CANFIELD_WINE:-/var/tmp/canfield-wine}
events=$work/events.log
PACKAGES=(wine wine64 nsis gcc-mingw-w64-x86-64-win32 xvfb openbox xdotool fonts-dejavu-core)
PATIENCE=180 # Seconds. Wine is slow to start a program on a busy machine.

export USER='Zoë 山田' LC_ALL=C.UTF-8 WINEPREFIX=$work/prefix WINEDEBUG=${WINEDEBUG:--all}
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winealsa.drv=;mscms,uiautomationcore=n'
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin" PYTHONPATH="Z:$checkout" PYTHONUTF8=1
programs=$WINEPREFIX/drive_c/users/$USER/AppData/Local/Programs
profile=$WINEPREFIX/drive_c/users/$USER/AppData/Local/canfield-qt

# Windows Python needs real pipes for its standard streams. Don't wait for their end: the console
# of a process that a test has killed can hold them open until Wine itself is ended.
wine() { /usr/lib/wine/wine64 "$@" </dev/null &> >(cat); }

wait_for() {
    local deadline=$((SECONDS + PATIENCE))
    until "$@"; do
        if ((SECONDS > deadline)); then echo "wine.sh: waited in vain for: $*" >&2 && return 1; fi
        sleep 0.2
    done
}

start_desktop() {
    local session
    mkdir -p "$WINEPREFIX"
    if ! /usr/lib/wine/wineserver -p &>/dev/null; then
        echo "wine.sh: another run is using $work" >&2 && exit 1
    fi
    session=$(mktemp -d)
    Xvfb -displayfd 3 -screen 0 1400x950x24 -nolisten tcp -noreset 3>"$session/display" &>/dev/null &
    # shellcheck disable=SC2064
    trap "/usr/lib/wine/wineserver -k || true; kill $!; rm -r '$session'" EXIT
    wait_for test -s "$session/display"
    DISPLAY=:$(<"$session/display") && export DISPLAY
    openbox --startup "touch '$session/ready'" &>/dev/null &
    wait_for test -e "$session/ready"
    # Wine's services start here: they would otherwise hold the first pipe open for ever.
    /usr/lib/wine/wine64 wineboot </dev/null &>/dev/null
    cd "$checkout"
}

setup() {
    if ! dpkg --status "${PACKAGES[@]}" &>/dev/null; then
        DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 \
            install --yes --no-install-recommends "${PACKAGES[@]}" >/dev/null
    fi
    rm -rf "${work:?}"/{python,icu,fonts,prefix} && mkdir -p "$work/fonts" && cd "$work"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf fonts
    install_python
    start_desktop
    wine winecfg -v win10
    install_stand_ins
    wine python -c 'from PySide6 import QtWidgets, __version__; print("PySide6", __version__, "loads")'
}

install_python() {
    local create=(micromamba create -qy --platform win-64 --override-channels -c conda-forge)
    CONDA_OVERRIDE_WIN=10 "${create[@]}" -p "$work/python" python=3.11
    CONDA_OVERRIDE_WIN=10 "${create[@]}" -p "$work/icu" --no-deps icu=78
    mv python/lib/python3.11/site-packages/{pip,setuptools,_distutils}* python/Lib/site-packages
    rm -r python/lib python/bin # Linux's layout, and `lib` would hide `Lib`.
    cp python/LICENSE_PYTHON.txt python/LICENSE.txt # Where notices.py looks.
    grep -Ev '^(macholib|mypy|ruff|librt|ast_serialize|numpy)' "$here/../constraints.txt" >pins.txt
    PYTHONPATH='' "${PYTHON:-python3}" -m pip install -qq --no-deps --no-compile -r pins.txt \
        --only-binary=:all: --platform win_amd64 --python-version 3.11 --target python/Lib/site-packages
}

# Three libraries of Windows that Qt needs and Wine lacks.
install_stand_ins() {
    local system=$WINEPREFIX/drive_c/windows/system32 link=(x86_64-w64-mingw32-gcc -shared -o)
    cd "$work"
    # Windows has ICU under plain names; conda-forge's end in _78.
    cp icu/Library/bin/icu{uc,dt}78.dll "$system"
    echo EXPORTS >icuuc.def
    x86_64-w64-mingw32-objdump -p python/Lib/site-packages/PySide6/Qt6Core.dll |
        grep -oiE '\bucnv_\w+' | sed 's/.*/& = icuuc78.&_78/' >>icuuc.def
    "${link[@]}" "$system/icuuc.dll" -nostdlib -Wl,-e,0 icuuc.def
    # Wine aborts in WcsCreateIccProfile, and Qt then has no screen.
    printf '__declspec(dllexport) void *%s(void) { return 0; }\n' OpenColorProfileW \
        CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile >mscms.c
    "${link[@]}" "$system/mscms.dll" mscms.c
    "${link[@]}" "$system/uiautomationcore.dll" "$here/uia_logger.c" -loleaut32
}

# Qt's offscreen platform finds no font on Windows. Wine passes QT_* on only as WINEQT_*.
pytest() { WINEQT_QPA_FONTDIR=Z:$work/fonts wine python -m pytest -p no:cacheprovider "$@"; }

new_profile() {
    rm -rf "$profile" && mkdir -p "$profile"
    echo '{"version": 1, "welcomed": true, "language": "en"}' >"$profile/settings.json"
}

launch() {
    : >"$events"
    { trap - ERR && UIA_LOG=Z:$events wine "$@"; } &
    game=$!
    hear NOTIFY
}

hear() { wait_for grep -q "$1" "$events" || { cat "$events" && return 1; }; }

# Presses a key, and waits for an event that matches.
press() {
    : >"$events"
    xdotool key "$1"
    hear "$2"
    echo "$1: $(grep -m1 "$2" "$events")"
}

quit() {
    xdotool key ctrl+q
    wait_for test ! -e "/proc/$game"
    wait "$game"
}

play() {
    new_profile
    launch pythonw -m canfield_qt --deal 2 --draw 3
    for key; do
        echo "-- $key" >>"$events"
        xdotool key "$key"
        sleep "${PAUSE:-1.5}"
    done
    if command -v import >/dev/null; then import -window root "$work/screen.png"; fi
    cat "$events"
}

play_the_opening() {
    new_profile
    launch "$@" --deal 2 --draw 3
    press 3 'NOTIFY .*10 of clubs to column 2'
    press k 'NOTIFY .*can still be won' # From the solver's process.
    press ctrl+plus 'NOTIFY .*125'
    press ctrl+minus 'NOTIFY .*100'
    press ctrl+comma 'FOCUS .*"General'
    press Escape 'FOCUS .*"Stock'
    quit
}

check() {
    pytest --collect-only -qq >"$work/collected.log" || { cat "$work/collected.log" && return 1; }
    pytest -q tests/input/test_key_names.py tests/output/test_system_reader.py \
        tests/storage/test_settings.py tests/solver/test_worker.py
    play_the_opening pythonw -m canfield_qt
}

package() {
    rm -rf dist build # Wine cannot remove the links of a Linux build.
    wine python packaging/make_packages.py
    local version
    version=$(wine python -c 'import canfield_qt; print(canfield_qt.__version__, end="")')
    # Wine has no 32-bit half here, so the installer itself is made a 64-bit program.
    makensis -V2 -INPUTCHARSET UTF8 '-XTarget amd64-unicode' -DVERSION="$version" -DROOT="$checkout" \
        -DOUTPUT="$checkout/dist/canfield-qt-$version-windows-amd64-setup.exe" \
        packaging/windows/canfield.nsi
    du -h --apparent-size --si dist/*.exe
}

check_installer() {
    unset WINEPATH PYTHONPATH PYTHONUTF8
    local entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\canfield-qt'
    wine dist/*-setup.exe /S
    wine reg query "$entry" /v DisplayVersion
    find "$WINEPREFIX/drive_c/users" -name Canfield.lnk | grep .
    cd /
    wine "$programs/Canfield/canfield-cli.exe" solve --deal 2 --draw 3 --json | grep -o '"winnable"'
    play_the_opening "$programs/Canfield/canfield-qt.exe"
    wine "$checkout"/dist/*-setup.exe /S # As an upgrade would.
    launch "$programs/Canfield/canfield-qt.exe"
    hear 'NOTIFY .*resumed'
    press u 'NOTIFY .*10 of clubs back'
    quit
    wine "$programs/Canfield/uninstall.exe" /S
    wait_for test ! -e "$programs/Canfield"
    wait_for is_unregistered "$entry"
    test -z "$(find "$WINEPREFIX/drive_c/users" -name Canfield.lnk)"
    test -e "$profile/games.sqlite3"
    echo "Uninstalled. The player's games are still there."
}

tour() {
    unset WINEPATH PYTHONPATH PYTHONUTF8
    wine dist/*-setup.exe /S
    # The tour types its folder into file dialogs, so that must not be named after the user.
    WINELOADER=/usr/lib/wine/wine64 "${PYTHON:-python3}" -m pytest -m tour tests/tour \
        --basetemp="$work/tour" --program="$programs/Canfield/canfield-qt.exe" "$@"
}

is_unregistered() { ! wine reg query "$1" >/dev/null; }

command=${1:-}
case $command in
    needs) printf '%s\n' "${PACKAGES[@]}" ;;
    setup) setup ;;
    check | play | package | check-installer | tour) start_desktop; "${command/-/_}" "${@:2}" ;;
    test) start_desktop; pytest "${@:2}" ;;
    run) start_desktop; wine "${@:2}" ;;
    *) sed -n '2,14s/^# \?//p' "$0" && exit 2 ;;
esac
