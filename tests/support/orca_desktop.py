"""A private desktop (X server, buses, home folder) with a real Orca to listen to.

Orca has its default settings, except that key echo is off and a braille message fades sooner.
It needs no audio device. Debian packages: orca xvfb xdotool openbox dbus at-spi2-core procps
x11-xkb-utils; also locales for `locale`, weston and xwayland for `wayland`, and
imagemagick for screenshots.
"""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.orca_recorder import ORCA_CUSTOMIZATIONS, Recorder

ROOT = Path(__file__).parents[2]
SYSTEM_PYTHON = "/usr/bin/python3"
TREE_SCRIPT = str(Path(__file__).with_name("orca_tree.py"))
SEARCH_PATH = os.pathsep.join([*os.get_exec_path(), "/usr/libexec", "/usr/lib/at-spi2-core"])
PROGRAMS = ["orca", "Xvfb", "xdotool", "openbox", "dbus-daemon", "dbus-send", "pgrep"]
PROGRAMS += ["at-spi-bus-launcher", "setxkbmap", "setpriv"]
# The variables that would tie a program to the developer's own desktop.
OUTSIDE = ("XDG_", "DBUS_", "AT_SPI_", "WAYLAND_", "PULSE_", "LC_", "LANGUAGE", "DISPLAY")
OUTSIDE += ("XAUTHORITY", "SESSION_MANAGER", "NO_AT_BRIDGE")

BURST_GAP_MS = 60
BRAILLE_FLASH_MS = 1500
# All in seconds.
CLICK_TIME = 0.08
SPEECH_TIMEOUT = 25
TIMEOUT = 60

# No service folders, so that this bus never starts a program by itself.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:path={path}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>
<allow own="*"/></policy></busconfig>"""

# Orca uses pgrep to find its other copies. This shows it only its own processes.
PGREP = '#!/bin/sh\nexec {pgrep} -s 0 "$@"\n'


class DesktopError(RuntimeError):
    """Part of the private desktop is missing or did not work."""


@dataclass
class Node:
    """One object of the accessibility tree. `extents` is x, y, width, height on the screen."""

    role: str
    name: str
    description: str
    states: list[str]
    actions: list[str]
    extents: list[int] | None
    children: list["Node"]

    @property
    def centre(self):
        x, y, width, height = self.extents
        return x + width // 2, y + height // 2

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()


class Desktop:
    """Get one from `desktop()`.

    Each action returns a `Step`, once what it awaits has come and Orca has then gone quiet.
    `until` says what to await: True for any speech, False for nothing, or a piece of text. If
    that never comes, the step is returned all the same, for the test's assertion to show.
    """

    def __init__(self, home, cleanup, quiet):
        self.home, self.quiet, self._cleanup = home, quiet, cleanup
        self.program = self._orca = self.window_manager = None
        self._program_env = {}
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(OUTSIDE)}
        self.env.update(
            HOME=str(home),
            XDG_RUNTIME_DIR=str(home),
            XDG_SESSION_TYPE="x11",
            DBUS_SESSION_BUS_ADDRESS=f"unix:path={home}/bus",
            LANG="C.UTF-8",
            SPEECHD_ADDRESS=f"unix_socket:{home}/speech",
            GSETTINGS_BACKEND="memory",
            QT_QPA_PLATFORM="xcb",
            GDK_BACKEND="x11",
        )
        self.recorder = cleanup.enter_context(Recorder(home / "speech"))
        threading.Thread(target=self.recorder.serve_forever, args=[0.05], daemon=True).start()
        cleanup.callback(self.recorder.shutdown)

    def start(self):
        """Start the X server, the buses and the window manager."""
        display = self._write("display", "")
        with display.open("r+") as file:
            options = f"-displayfd {file.fileno()} -noreset -nolisten tcp -screen 0 1280x800x24"
            self._service(
                ["Xvfb", *options.split()],
                lambda: display.read_text().endswith("\n"),
                pass_fds=[file.fileno()],
            )
        self.env["DISPLAY"] = ":" + display.read_text().strip()
        config = self._write("bus.conf", BUS_CONFIG.format(path=self.home / "bus"))
        self._service(
            ["dbus-daemon", "--nofork", f"--config-file={config}"], (self.home / "bus").exists
        )
        self._service(
            ["at-spi-bus-launcher", "--launch-immediately"],
            lambda: "org.a11y.Bus" in self._ask_bus("org.freedesktop.DBus", "ListNames"),
        )
        self.window_manager = self._service(
            ["openbox", "--startup", f"touch '{self.home}/ready'"], (self.home / "ready").exists
        )
        self.run("xdotool", "key", "Shift_L")  # The first key resets the layout.

    def start_wayland(self):
        """Nest Weston in the X server. Programs then open in it, and it hands them the keys."""
        options = "--backend=x11-backend.so --use-pixman --width=1270 --height=770 --socket=nested"
        self._service(["weston", *options.split(), "--xwayland"], self._xwayland_display)
        self._program_env = {
            "QT_QPA_PLATFORM": "wayland",
            "XDG_SESSION_TYPE": "wayland",
            "WAYLAND_DISPLAY": "nested",
            "DISPLAY": self._xwayland_display(),
        }

    def start_orca(self, locale=None):
        """Start Orca, in a locale such as "de_DE", and listen to its greeting."""
        self._write(".local/share/orca/orca-customizations.py", ORCA_CUSTOMIZATIONS)
        self._write("bin/pgrep", PGREP.format(pgrep=find("pgrep"))).chmod(0o700)
        env = {**self.env, "PATH": f"{self.home}/bin:/usr/bin:/bin"}
        env["BRAILLE_FLASH_MS"] = str(BRAILLE_FLASH_MS)
        if locale:
            env |= self.locale_env(locale)
        step = self.recorder.begin("(Orca)")
        self._orca = self._service(["orca"], lambda: step.speech, env=env)
        return self._listen(step, until=True)

    def stop_orca(self):
        _end(self._orca)

    def locale_env(self, locale):
        """The variables that put a program in a locale such as "de_DE", installed or not."""
        compiled = self.home / "locales" / f"{locale}.UTF-8"
        if not compiled.exists():
            compiled.parent.mkdir(exist_ok=True)
            self.run("localedef", "-i", locale, "-f", "UTF-8", str(compiled))
        return {"LOCPATH": str(compiled.parent), "LANG": compiled.name}

    def set_layout(self, layout):
        """Switch the keyboard layout; `layout` holds the arguments of setxkbmap, such as "fr"."""
        self.run("setxkbmap", *layout.split())

    def launch(self, command, *, env=None, until=True):
        """Start a program in the checkout, with its output on stderr, and listen to it opening."""
        step = self.recorder.begin("(start)")
        env = self.env | self._program_env | (env or {})
        self.program = self._spawn(command, stdout=2, cwd=ROOT, env=env)
        _wait_for(f"a window from {command[0]}", self.program, self.window_title)
        return self._listen(step, until, quiet=max(1.5, self.quiet))

    def close_program(self):
        """End the program that was launched last. Its files stay, and so does Orca."""
        _end(self.program)
        self.listen(until=False)

    def press(self, *keys, until=True, gap_ms=BURST_GAP_MS):
        """Press a key, or several in a quick burst. Keys are xdotool's names or X key codes."""
        step = self.recorder.begin(",".join(keys))
        self.run("xdotool", "key", "--delay", str(gap_ms), *keys)
        return self._listen(step, until)

    def click(self, x, y, *, times=1, button=1, until=True):
        """Click at a point of the screen, holding the button as long as a hand does."""
        step = self.recorder.begin(f"click:{x}:{y}")
        once = f" sleep {CLICK_TIME} mousedown {button} sleep {CLICK_TIME} mouseup {button}"
        self.run("xdotool", *f"mousemove {x} {y}{once * times}".split())
        return self._listen(step, until)

    def drag(self, start, end, *, until=True):
        step = self.recorder.begin(f"drag:{start}:{end}")
        middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        first, *rest = (f"mousemove {x} {y} sleep {CLICK_TIME}" for x, y in (start, middle, end))
        self.run("xdotool", *f"{first} mousedown 1 {' '.join(rest)} mouseup 1".split())
        return self._listen(step, until)

    def act(self, name, action="Press", *, until=True):
        """Do an AT-SPI action, as voice control would, on the first name that starts so."""
        step = self.recorder.begin(f"{action}:{name}")
        self.run(SYSTEM_PYTHON, TREE_SCRIPT, name, action)
        return self._listen(step, until)

    def listen(self, *, until=True):
        """Do nothing, and listen."""
        return self._listen(self.recorder.begin("(wait)"), until)

    def braille_at_rest(self):
        """The line on the braille display once any message has faded."""
        time.sleep(max(0, self.recorder.last_speech + BRAILLE_FLASH_MS / 1000 - time.monotonic()))
        last = self.recorder.step.said[-1:]
        time.sleep(self.quiet)
        poll(lambda: [self.recorder.braille] != last, self.quiet)
        return self.recorder.braille

    def tree(self):
        """The root `Node` of every program except Orca."""
        return json.loads(self.run(SYSTEM_PYTHON, TREE_SCRIPT), object_hook=lambda o: Node(**o))

    def nodes(self, role=None):
        """Every `Node`, or those of one role, in reading order."""
        return [node for root in self.tree() for node in root.walk() if role in (None, node.role)]

    def window_title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname", check=False).strip()

    def orca_version(self):
        return int(re.search(r"\d+", self.run("orca", "--version"))[0])

    def screenshot(self, path):
        self.run("import", "-window", "root", str(path))

    def run(self, *command, check=True):
        """Run a short command on this desktop and return its output."""
        done = subprocess.run(
            [find(command[0]), *command[1:]],
            env=self.env,
            text=True,
            capture_output=True,
            timeout=TIMEOUT,
            check=False,
        )
        if check and (done.returncode or "No such key name" in done.stderr):
            raise DesktopError(f"{command[0]} failed: {done.stderr.strip()}")
        return done.stdout

    def _listen(self, step, until, quiet=None):
        if until:
            awaited = "" if until is True else until
            poll(lambda: any(awaited in text for text in step.heard), SPEECH_TIMEOUT)
        began, quiet = time.monotonic(), quiet or self.quiet
        poll(lambda: time.monotonic() > max(began, self.recorder.last_speech) + quiet, TIMEOUT)
        return step

    def _xwayland_display(self):
        found = re.search(r"listening on display (:\d+)", (self.home / "weston.log").read_text())
        return found and found[1]

    def _ask_bus(self, name, method):
        command = ["dbus-send", "--print-reply", f"--dest={name}", "/", f"{name}.{method}"]
        return self.run(*command, check=False)

    def _write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def _spawn(self, command, **options):
        process = subprocess.Popen(
            # Even a test run that is killed leaves nothing behind.
            [find("setpriv"), "--pdeathsig", "TERM", find(command[0]), *command[1:]],
            start_new_session=True,
            stdin=subprocess.DEVNULL,
            **{"env": self.env, **options},
        )
        self._cleanup.callback(_end, process)
        return process

    def _service(self, command, ready, **options):
        log = self._write(f"{command[0]}.log", "")
        with log.open("w") as file:
            process = self._spawn(command, stdout=file, stderr=file, **options)
        try:
            _wait_for(command[0], process, ready)
        except DesktopError as error:
            raise DesktopError(f"{error}\n{log.read_text()[-2000:]}") from None
        return process


@contextlib.contextmanager
def desktop(*, layout=None, locale=None, orca=True, wayland=False, quiet=0.5):
    """Start a private desktop, and end everything on it afterwards.

    `quiet` is the silence, in seconds, that ends a step. Without `orca`, see `start_orca`.
    """
    with contextlib.ExitStack() as cleanup:
        home = tempfile.TemporaryDirectory(prefix="orca-", ignore_cleanup_errors=True)
        screen = Desktop(Path(cleanup.enter_context(home)), cleanup, quiet)
        screen.start()
        if layout:
            screen.set_layout(layout)
        if wayland:
            screen.start_wayland()
        if orca:
            screen.start_orca(locale)
        yield screen


def require_orca():
    """Skip the test if a program is missing; with CANFIELD_REQUIRE_ORCA=1, fail it."""
    if missing := [name for name in PROGRAMS if not shutil.which(name, path=SEARCH_PATH)]:
        give_up = pytest.fail if os.environ.get("CANFIELD_REQUIRE_ORCA") == "1" else pytest.skip
        give_up(f"listening to Orca needs {', '.join(missing)}")


def find(program):
    if found := shutil.which(program, path=SEARCH_PATH):
        return str(Path(found).absolute())
    raise DesktopError(f"{program} was not found")


def poll(ready, timeout=TIMEOUT):
    deadline = time.monotonic() + timeout
    while not (done := ready()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return done


def _wait_for(what, process, ready):
    if not poll(lambda: process.poll() is not None or ready(), TIMEOUT):
        raise DesktopError(f"waiting for {what}: nothing after {TIMEOUT} s")
    if process.returncode is not None:
        raise DesktopError(f"waiting for {what}: it ended with status {process.returncode}")


def _end(process):
    """End a process started here, and the children in the group that it leads."""
    if process.returncode is not None:
        return  # Its id may be another process's by now.
    for how, patience in (signal.SIGTERM, 1), (signal.SIGKILL, TIMEOUT):
        with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, how)
            process.wait(patience)
