"""How long the records take to open. Run `python -m benchmarks.records [GAMES]`."""

import gc
import os
import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QTabWidget

from benchmarks.storage import random_game, timed
from canfield_qt.app import Canfield
from canfield_qt.engine.packing import pack
from canfield_qt.instance import LaunchRequest
from canfield_qt.paths import Folders
from canfield_qt.storage.records import Entry, add_entries
from canfield_qt.storage.store import Store

_LEVELS = {"gentle": 0.3, "fair": 0.1, "hard": -0.15, None: 0}  # What each adds to the chances.


def made_up_games(count: int) -> Iterator[Entry]:
    """Draw 3 games of a player who improves, over ten years at most, ending now."""
    chance, game, last_daily = random.Random(count), pack(random_game(100)), None
    gap = min(timedelta(hours=4 if count > 50 else 20), timedelta(days=3650) / max(count, 1))
    for n in range(count):
        end, level = datetime.now() - gap * (count - 1 - n), chance.choice(list(_LEVELS))
        won = chance.random() < 0.3 + 0.35 * n / count + _LEVELS[level]
        day = end.date().isoformat()
        is_daily, last_daily = day != last_daily and chance.random() < 0.8, day
        yield Entry(
            f"{n:024}",
            "draw3",
            "won" if won else chance.choices(["lost", "solved"], [9, 1])[0],
            chance.randint(1, 999_999_999),
            helped=chance.random() < 0.3,
            moves=chance.randint(70, 160),
            ms=chance.randint(180_000, 900_000),
            finished_ms=round(end.timestamp() * 1000),
            level=level,
            cards_up=52 if won else chance.randint(2, 14 + 20 * n // count),
            restarts=0,
            kind="daily" if is_daily else "random",
            daily_date=day if is_daily else None,
            finished_on=day,
            game=game,
        )


def fill(database: Path, count: int) -> None:
    Store(database).close()
    with closing(sqlite3.connect(database)) as db, db:
        add_entries(db, made_up_games(count))
    Store(database).close()


def painted(action: Callable[[], object]) -> None:
    """Do something, and wait until the dialog has been laid out and painted."""
    action()
    dialog = QApplication.activeModalWidget()
    assert dialog
    watch = _PaintWatch(dialog)
    dialog.installEventFilter(watch)
    while not watch.has_painted:
        QApplication.processEvents()
    dialog.removeEventFilter(watch)


class _PaintWatch(QObject):
    has_painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.has_painted |= event.type() is QEvent.Type.Paint
        return False


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["benchmark", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as home:
        folders = Folders(Path(home), Path(home), Path(home))
        folders.settings_file.write_text('{"version": 1, "welcomed": true, "sound": false}')
        fill(folders.database, count)
        app = Canfield(folders, LaunchRequest(deal=2, draw=3))
        gc.freeze()  # As the game does.
        started = time.monotonic()
        while time.monotonic() < started + 1 or not app.model.solver.is_idle:
            application.processEvents()
            time.sleep(0.01)
        open_records = partial(painted, partial(app.window.parts.dispatcher.run, "records"))
        for label in "open and paint, the first time", "open and paint again":
            if dialog := QApplication.activeModalWidget():
                dialog.close()
                application.processEvents()
            timed(f"{count:,} games: {label}", open_records)
        dialog = QApplication.activeModalWidget()
        tabs = dialog.findChild(QTabWidget) if dialog else None
        assert dialog and tabs
        for page in range(1, tabs.count()):
            turn = partial(painted, partial(tabs.setCurrentIndex, page))
            timed(f"  the page {tabs.tabText(page)}", turn)
        dialog.close()
        app.close()


if __name__ == "__main__":
    main()
