"""Take the pictures in docs/images from the real window: `python packaging/make_pictures.py`.

It needs the game installed, as it is in `.venv`, and no display.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from canfield_qt.app import Canfield
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import is_legal
from canfield_qt.instance import LaunchRequest
from canfield_qt.paths import Folders
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.storage.settings import SettingsFile

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (1366, 720)
DEAL = 10
# These lead to the middle of a game that can be won.
MOVES = (
    f"4S-2 draw JD-4 3C-3 {'draw ' * 8} TH-F {'draw ' * 6} 7S-1 draw 3H-2 draw draw JS-F draw draw"
    f" JH-F draw draw 2S-2 AD-2 {'draw ' * 6} TC-F draw draw KC-2 {'draw ' * 9} QD-2"
    f" {'draw ' * 3} 6D-1 {'draw ' * 7} JC-F"
)
SECONDS_PLAYED = 154
PICTURES: dict[str, dict[str, Any]] = {
    "classic": {"theme": "classic"},
    "large-print": {"theme": "high-contrast-dark", "large_print": True},
    "low-vision": {"theme": "high-contrast-dark", "zoom": 300, "text_scale": 200},
}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The game did not answer within a minute.")
        QApplication.processEvents()
        time.sleep(0.01)


def take(file: Path, look: dict[str, Any], home: Path) -> None:
    """Play to the middle of the game, ask for a hint and save what the window shows."""
    folders = Folders(home, home, home)
    quiet = Settings(language="en", welcomed=True, sound=False, reduce_motion=True, **look)
    SettingsFile(folders.settings_file).save(quiet)
    app = Canfield(folders, LaunchRequest(deal=DEAL, draw=3))
    window, session = app.window, app.model.session
    window.resize(*SIZE)
    for move in read_moves(MOVES):
        if is_legal(session.position, move):  # Auto-play has made the others.
            session.play(move)
    session.attempt.seconds = SECONDS_PLAYED
    window.status.refresh()
    window.parts.dispatcher.run("hint")
    wait_until(lambda: app.model.coach.hint)
    # The peak that marks the last move is only for those who have turned motion off.
    app.model.preferences.change(reduce_motion=False)
    settled = time.monotonic() + 0.5
    wait_until(lambda: time.monotonic() > settled)
    window.grab().save(str(file))
    app.close()
    app.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication(["pictures", "-style", "fusion"])
    for name, look in PICTURES.items():
        with tempfile.TemporaryDirectory() as home:
            take(FOLDER / f"{name}.png", look, Path(home))


if __name__ == "__main__":
    main()
