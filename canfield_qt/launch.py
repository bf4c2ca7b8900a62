"""From the command line to the window, or to one sentence on why there can be none."""

import argparse
import ctypes
import gc
import importlib
import io
import linecache
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from canfield_qt import __version__, preflight
from canfield_qt.engine.deal import LAST_DEAL
from canfield_qt.engine.family import MODES, RELATIVES
from canfield_qt.engine.reading import read_deal_number
from canfield_qt.paths import Folders

# A module that brings in most of each large layer.
_WITHOUT_QT = ["storage.store", "storage.settings", "solver.protocol", "solver.coach.advice"]
_WITH_QT = ["model.app_model", "table.presenter", "window.actions.menu_bar", "app"]


def _deal_number(text: str) -> int:
    if number := read_deal_number(text):
        return number
    raise argparse.ArgumentTypeError(f"a deal is a number from 1 to {LAST_DEAL}, not {text!r}")


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="canfield-qt", description="Canfield solitaire in which every deal can be won."
    )
    game = parser.add_mutually_exclusive_group()
    game.add_argument("file", nargs="?", metavar="FILE", help="a game file to open")
    game.add_argument("--deal", type=_deal_number, metavar="N", help="play this deal")
    game.add_argument("--daily", action="store_true", help="play today's deal")
    game.add_argument("--lesson", action="store_true", help="learn to play")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument("--draw", type=int, choices=sorted(MODES), help="cards to a draw")
    rules.add_argument(
        "--rules",
        dest="draw",
        type=str.lower,
        choices=RELATIVES,
        help="play a relative of Canfield",
    )
    parser.add_argument("--language", metavar="CODE", help="for this run, such as de or pt_BR")
    parser.add_argument("--voice", action="store_true", help="speak aloud, for this run")
    parser.add_argument(
        "--switches", type=int, choices=(1, 2), help="play with one or two switches, for this run"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_args(arguments)
    if options.file and options.draw:
        parser.error("a game file has its own deal and draw")
    if options.daily and options.draw in RELATIVES:
        parser.error("only Canfield has a daily deal")
    return options


def main(arguments: Sequence[str]) -> int:
    with _console_or_message_box():
        options = _parse(arguments)
        # It stays off until the window is up: loading makes many objects and no garbage.
        gc.disable()
        _load(_WITHOUT_QT)
        if preflight.obstacle():
            print(_obstacle_in(options.language or ""), file=sys.stderr)
            return 1
    _reach_fcitx()
    _load(_WITH_QT)
    from canfield_qt import app
    from canfield_qt.instance import LaunchRequest

    options.file = str(Path(options.file).absolute()) if options.file else None
    # The token is read before Qt starts, which takes it out of the environment.
    request = LaunchRequest(**vars(options), activation_token=os.getenv("XDG_ACTIVATION_TOKEN"))
    return app.run(request, Folders.of_user())


def _load(entrances: Sequence[str]) -> None:
    """Once loaded, PySide reads the source of each new module, which would pile up to 4 MB."""
    for entrance in entrances:
        importlib.import_module(f"canfield_qt.{entrance}")
        linecache.clearcache()


def _reach_fcitx() -> None:
    """PySide has no plugin for this input method, but Fcitx also answers as IBus's portal."""
    for name in ("QT_IM_MODULE", "QT_IM_MODULES"):
        if "fcitx" in (plugins := os.getenv(name, "")):
            os.environ.update({name: re.sub("fcitx5?", "ibus", plugins), "IBUS_USE_PORTAL": "1"})


@contextmanager
def _console_or_message_box() -> Iterator[None]:
    """The windowed program for Windows has no console, so a box shows what it prints."""
    if sys.platform == "win32" and sys.stderr is None:
        with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
            try:
                yield
            finally:
                if text := printed.getvalue():
                    ctypes.windll.user32.MessageBoxW(None, text, "Canfield", 0)
    else:
        yield


def _obstacle_in(code: str) -> str | None:
    """The obstacle in the player's language, if enough of Qt loads for that."""
    with suppress(ImportError):
        from PySide6.QtCore import QCoreApplication

        from canfield_qt.wording.language import Language

        application, language = QCoreApplication(["canfield-qt"]), Language()
        language.use(code)
        sentence = preflight.obstacle()
        application.shutdown()
        return sentence
    return preflight.obstacle()
