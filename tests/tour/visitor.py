"""Uses the real program from outside: by its keys, and as assistive technology does.

A probe appends the program's announcements and changes of focus to the file `events`. When
`events.request` appears empty, it lists in `events.answer` the windows, and the controls of the
active one: a kind and a name on each line. A request that holds such a line presses that control.
"""

import json
import shutil
import string
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from canfield_qt.paths import Folders
from canfield_qt.storage.store import Store
from canfield_qt.window.actions.menu_bar import ACTIONS
from tests.support.orca_desktop import find, poll

STORED = Path(__file__).parents[1] / "storage" / "fixtures"
RELEASE_2 = (STORED / "release-2" / "config", STORED / "release-2" / "data")
PATIENCE = 180  # Seconds. Wine is slow to start a program on a busy machine.
CLICK_SECONDS = 0.12  # Qt holds a pressed button down for 0.1 s before it acts.
X_NAMES = {"Esc": "Escape", "Enter": "Return", "Space": "space", "PgUp": "Prior", "PgDown": "Next"}


def spare_keys():
    """A key for each action that has none, as a player would set it."""
    used = {key for action in ACTIONS.values() for key in action.keys}
    chords = [f"Ctrl+Shift+{key}" for key in string.ascii_uppercase]
    chords += [f"{held}+F{number}" for held in ("Shift", "Ctrl") for number in range(1, 10)]
    free = (chord for chord in chords if chord not in used)
    return {id: [next(free)] for id, action in ACTIONS.items() if not action.keys}


SPARE_KEYS = spare_keys()


class Control(NamedTuple):
    window: str
    kind: str  # button, page, option, item or field.
    name: str


class Visitor:
    def __init__(self, command, environment, home):
        self.home, self._command = home, command
        self.is_windows = str(command[-1]).endswith(".exe")
        self._events, self._output = home / "events", home / "output"
        self._profile = home / "Zoë 山田"
        own = self._profile / "canfield-qt"
        self.folders = Folders(own, own, own / ("Logs" if self.is_windows else "log"))
        self.environment = environment | {
            **{f"XDG_{kind}_HOME": str(self._profile) for kind in ("CONFIG", "DATA", "STATE")},
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": self.path(self._profile),
            "UIA_LOG": self.path(self._events),
            "LOADED_MODULES": str(home / "modules"),
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "PYTHONWARNINGS": "error",
            "PYTHONPATH": "",
        }
        self._program = None
        self.windows, self.controls = [], []  # The window in front is the last.
        self.steps = []  # Since the start, for the message of a failure.

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\") if self.is_windows else str(path)

    def take_profile(self, *folders, **settings):
        """Begin with the files of these folders. Settings, if given, bring the spare keys."""
        self.stop()
        shutil.rmtree(self._profile, ignore_errors=True)
        self.folders.data.mkdir(parents=True)
        for folder in folders:
            shutil.copytree(folder, self.folders.data, dirs_exist_ok=True)
        if settings:
            stored = self.settings() if folders else {"version": 1}
            changed = stored | {"keys": SPARE_KEYS} | settings
            self.folders.settings_file.write_text(json.dumps(changed))

    def settings(self):
        return json.loads(self.folders.settings_file.read_bytes())

    def stored(self, question):
        """Asks a copy of the database, which the program may have open."""
        with tempfile.TemporaryDirectory() as folder:
            for file in self.folders.data.glob("games.sqlite3*"):
                with suppress(FileNotFoundError):  # A save's journal is gone as soon as it ends.
                    shutil.copy(file, folder)
            with closing(Store(Path(folder, "games.sqlite3"))) as store:
                return question(store)

    def attempt(self):
        """The game on the table, as it was last saved."""
        return self.stored(Store.resume)

    def start(self, *arguments, **variables):
        self.stop()
        self.steps, self.windows = [], []
        self._note(" ".join(["start", *arguments]))
        self._events.write_text("")
        with self._output.open("w") as output:
            self._program = subprocess.Popen(
                [find("setpriv"), "--pdeathsig", "KILL", *self._command, *arguments],
                cwd=self.home,
                env=self.environment | variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self.wait_for(lambda: time.sleep(0.2) or self._look(), "a window")
        self.settle()

    @property
    def is_running(self):
        return self._program is not None and self._program.poll() is None

    def stop(self):
        if self._program:
            self._end()
            self.check_log()

    def _end(self):
        program, self._program = self._program, None
        if program:
            program.terminate()
            program.wait(60)

    def quit(self):
        self.close_dialogs()
        self.run("quit")
        assert self._program.wait(60) == 0
        self.stop()

    def check_log(self):
        logs = (self.folders.log_file, self._output)
        lines = "".join(log.read_text("utf-8", "replace") for log in logs if log.exists())
        if lines:  # They fail one test, and not the next one too.
            self._end()
            self._output.unlink()
            self.folders.log_file.unlink(missing_ok=True)
        assert not lines, f"after {self.steps[-12:]}:\n{lines}"

    def wait_for(self, condition, what):
        has_come = poll(lambda: not self.is_running or condition(), PATIENCE) and self.is_running
        self.check_log()
        assert has_come, f"waited in vain for {what}, after {self.steps[-12:]}: {self.windows}"

    @property
    def events(self):
        lines = self._events.read_text("utf-8", "replace").splitlines()
        return [line for line in lines if line.startswith(("NOTIFY", "FOCUS"))]

    @property
    def said(self):
        return [event for event in self.events if event.startswith("NOTIFY")]

    def run(self, action_id):
        """Press the action's key."""
        self._note(action_id)
        self.press((ACTIONS[action_id].keys or SPARE_KEYS[action_id])[0])

    def answer(self, action_id, seconds=10):
        """Run an action. Returns whether anything was said, focused or opened in that time."""
        before, windows = len(self.events), self.windows
        self.run(action_id)
        answered = poll(lambda: len(self.events) > before or not self.is_running, seconds)
        self._await_dialog(ACTIONS[action_id].source, windows)
        self.await_solver()
        return answered or self.windows != windows  # Windows' own file dialog raises no event.

    def press(self, chord):
        held, _, key = chord[:-1].rpartition("+")
        key += chord[-1]
        name = hex(ord(key.lower())) if len(key) == 1 else X_NAMES.get(key, key)
        self._xdotool("key", f"{held}+{name}".lstrip("+"))

    def type(self, text):
        self._xdotool("type", "--delay", "3", text)

    def use(self, control):
        self._note(control.name)
        windows = self.windows
        self._ask(f"{control.kind} {control.name}")
        time.sleep(CLICK_SECONDS)
        self._await_dialog(control.name, windows)
        self.await_solver()

    def choose_file(self, path):
        """In the file dialog that is open."""
        self._note(path.name)
        chooser = self.windows[-1]
        self._xdotool("key", "Home", "shift+End")  # Wine does not select the offered name.
        self.type(self.path(path))
        self.press("Enter")
        self.wait_for(lambda: self._look() and chooser not in self.windows, f"{path} to be taken")
        self.settle()

    def escape(self):
        """Close the dialog in front."""
        self._note("Escape")
        self.press("Esc")
        time.sleep(CLICK_SECONDS)
        self.settle()

    def close_dialogs(self):
        for _ in range(10):
            if len(self.windows) > 1:
                self.escape()

    def await_solver(self):
        """What it is working out may open a panel, or add to one."""
        poll(lambda: time.sleep(0.05) or not self._solver_is_busy(), 20)
        self.settle()

    def _await_dialog(self, label, windows):
        """An ellipsis promises one. It can come late, above all Windows' own file dialog."""
        if label.endswith("…"):
            gap, seconds = (0.2, 60) if self.is_windows else (0.02, 10)
            poll(lambda: time.sleep(gap) or (self._look() and self.windows != windows), seconds)

    def _solver_is_busy(self):
        """Its process is known by its folder, as under Wine it is no child of the program."""
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has ended meanwhile, or is somebody else's.
                is_ours = (process / "cwd").readlink() == self.home
                if is_ours and b"--worker" in (process / "cmdline").read_bytes():
                    threads = process.glob("task/*/status")
                    return any("R (running)" in thread.read_text() for thread in threads)
        return False

    def settle(self):
        """Look until the window in front is active and has stopped changing."""
        last, deadline = None, time.monotonic() + PATIENCE
        while self.is_running and not (self._look() and last == (self.windows, self.controls)):
            assert time.monotonic() < deadline, f"no rest after {self.steps[-12:]}: {self.windows}"
            last = self.windows, self.controls
            time.sleep(0.02)
        if not self.is_running:
            self.windows, self.controls = [], []
        self.check_log()
        assert not self._program.returncode, f"it ended after {self.steps[-12:]}"

    def _note(self, step):
        print(time.strftime("%M:%S"), *self.windows[1:], ">", step, flush=True)
        self.steps.append(step)

    def _look(self):
        """Returns whether the window in front is active."""
        lines = [line.partition(" ")[::2] for line in self._ask("")]
        titles = [name for kind, name in lines if kind in ("window", "active")]
        active = [name for kind, name in lines if kind == "active"]
        if not titles:
            return False
        older = [title for title in self.windows if title in titles]
        # Of windows that have opened together, the active one is in front.
        self.windows = older + sorted(set(titles) - set(older), key=active.__contains__)
        self.controls = [
            Control(self.windows[-1], kind, name)
            for kind, name in lines
            if kind not in ("window", "active")
        ]
        return active == self.windows[-1:]

    def _ask(self, line):
        request, answer = (self._events.with_suffix(end) for end in (".request", ".answer"))
        answer.write_text(line, encoding="utf-8")
        answer.rename(request)  # So that the probe never reads half of it.
        deadline = time.monotonic() + PATIENCE
        while request.exists() and self.is_running:
            assert time.monotonic() < deadline, f"it hangs after {self.steps[-12:]}"
            time.sleep(0.005)
        return answer.read_text("utf-8").splitlines() if self.is_running else []

    def _xdotool(self, *arguments):
        run = partial(subprocess.run, env=self.environment)
        xdotool = find("xdotool")
        # Wine can refuse the keyboard while its file dialog closes, and X then gives it to nobody.
        name_the_active = [xdotool, "getactivewindow", "getwindowname"]
        if self.is_windows and run(name_the_active, capture_output=True).returncode:
            front = ("search", "--onlyvisible", "--name", f"^{self.windows[-1]}$")
            run([xdotool, *front, "windowactivate", "--sync"], check=True, timeout=PATIENCE)
        run([xdotool, *arguments], check=True)
