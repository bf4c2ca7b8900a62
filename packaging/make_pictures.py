"""Take the pictures in docs/images from the real window: `python packaging/make_pictures.py`.

It needs the game installed, as it is in `.venv`, and no display. Name pictures to take only those.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from canfield_qt.app import Canfield
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import Move, is_legal
from canfield_qt.instance import LaunchRequest
from canfield_qt.paths import Folders
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.storage.settings import SettingsFile

ROOT = Path(__file__).resolve().parent.parent
SIZE = (1366, 720)
JPEG_QUALITY = 80  # As a PNG, the weave of the cloth takes five times the room.
SECONDS_PLAYED = 154
# These lead to the middle of deal 10, which can then still be won.
MID_GAME = read_moves(
    f"4S-2 draw JD-4 3C-3 {'draw ' * 8} TH-F {'draw ' * 6} 7S-1 draw 3H-2 draw draw JS-F draw draw"
    f" JH-F draw draw 2S-2 AD-2 {'draw ' * 6} TC-F draw draw KC-2 {'draw ' * 9} QD-2"
    f" {'draw ' * 3} 6D-1 {'draw ' * 7} JC-F"
)
LOST = read_game((ROOT / "tests/cases/faults/losing-move.txt").read_text("utf-8"))


class Picture(NamedTuple):
    actions: Sequence[str]
    deal: int | None = 10
    moves: Sequence[Move] = MID_GAME
    rules: int | str = 3
    look: Mapping[str, Any] = {"theme": "classic"}


PICTURES = {
    "table": Picture(["hint"]),
    "why": Picture(["hint", "why"]),
    "review": Picture(["review"], LOST.deal_number, list(LOST.moves())),
    "puzzle": Picture(["puzzles"]),
    "settings": Picture(["settings"]),
    "superior": Picture(["draw", *["play_hint"] * 5], moves=(), rules="superior"),
    "low-vision": Picture(
        ["hint"], look={"theme": "high-contrast-dark", "zoom": 300, "text_scale": 200}
    ),
}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 300
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The game did not answer within five minutes.")
        QApplication.processEvents()
        time.sleep(0.01)


def take(picture: Picture, file: Path, home: Path) -> None:
    """Make the picture's moves, run its actions and save what the window in front then shows."""
    folders = Folders(home, home, home)
    quiet = Settings(language="en", welcomed=True, sound=False, reduce_motion=True, **picture.look)
    SettingsFile(folders.settings_file).save(quiet)
    app = Canfield(folders, LaunchRequest(deal=picture.deal, draw=picture.rules))
    window, session = app.window, app.model.session
    window.resize(*SIZE)
    for move in picture.moves:
        if is_legal(session.position, move):  # Auto-play has made the others.
            session.play(move)
    session.attempt.seconds = SECONDS_PLAYED
    window.status.refresh()
    for action in picture.actions:
        window.parts.dispatcher.run(action)
        wait_until(lambda: app.model.solver.is_idle)
    # Show the defaults, in which no peak marks the last move.
    app.model.preferences.change(reduce_motion=False, sound=True)
    settled = time.monotonic() + 1
    wait_until(lambda: time.monotonic() > settled)
    (QApplication.activeModalWidget() or window).grab().save(str(file), quality=JPEG_QUALITY)
    app.close()
    app.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication(["pictures", "-style", "fusion"])
    for name in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as home:
            take(PICTURES[name], ROOT / "docs" / "images" / f"{name}.jpg", Path(home))


if __name__ == "__main__":
    main()
