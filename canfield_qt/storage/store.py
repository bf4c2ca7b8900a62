"""The game in progress and the records."""

import sqlite3
import time
from pathlib import Path

from canfield_qt.storage.attempt import Attempt, new_id
from canfield_qt.storage.database import Database, UnavailableError
from canfield_qt.storage.notices import Notice
from canfield_qt.storage.records import RESET, Entry, Records, add_entries, read_records
from canfield_qt.storage.saved_game import (
    GameRow,
    Stored,
    read_attempt,
    row_to_resume,
    write_attempt,
)


class Store:
    """One SQLite file. No fault of the file or the disk makes a method raise."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path)
        self._stored: Stored | None = None
        self._unsaved: list[Entry] = []
        self._ended: set[str] = set()  # Attempts whose result is saved or in `_unsaved`.
        row = self._database.read(row_to_resume)
        self._replaces = {row.attempt} if row else set()  # Attempts that another one may replace.

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. Any other method can add to it."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def resume(self) -> Attempt | None:
        """The game in progress, with all its history."""
        found = self._database.read(read_attempt)
        if found is None:
            self._replaces = set()
            return None
        attempt, self._stored = found
        self._replaces = {attempt.id}
        if attempt.ending is not None:
            self._ended.add(attempt.id)
        return attempt

    def save(self, attempt: Attempt, left: Attempt | None = None) -> bool:
        """Make this the game in progress, and record its result and that of the game `left`.

        False if nothing could be written. The results then wait in memory for the next call.
        """
        for each in (left, attempt):
            if each is not None:
                self._note_result(each)
                self._replaces.add(each.id)

        def write(db: sqlite3.Connection) -> tuple[GameRow, int]:
            add_entries(db, self._unsaved)
            return write_attempt(db, attempt, self._stored, self._replaces)

        try:
            row, kept = self._database.write(write, flush=bool(self._unsaved))
        except UnavailableError:
            return False
        turns = self._stored.turns if self._stored else []
        turns[kept:] = attempt.game.turns[kept:]
        self._stored = Stored(row, attempt.game, turns)
        self._unsaved, self._replaces = [], {attempt.id}
        return True

    def records(self, draw: int) -> Records:
        """The records of one mode, results that are not yet saved included."""
        return self._database.read(lambda db: read_records(db, draw, self._unsaved))

    def reset_records(self, draw: int) -> bool:
        """Start one mode's records again. False, with nothing changed, if it cannot be saved."""
        return self._write_results(Entry(new_id(), draw, RESET, finished_ms=_now_ms()))

    def close(self) -> None:
        """Try once more to write any unsaved results, and let go of the file."""
        if self._unsaved:
            self._write_results()
        self._database.close()

    def _write_results(self, *more: Entry) -> bool:
        try:
            self._database.write(lambda db: add_entries(db, [*self._unsaved, *more]), flush=True)
        except UnavailableError:
            return False
        self._unsaved = []
        return True

    def _note_result(self, attempt: Attempt) -> None:
        if attempt.ending is None or not attempt.counts or attempt.id in self._ended:
            return
        self._ended.add(attempt.id)
        self._unsaved.append(
            Entry(
                attempt=attempt.id,
                draw=attempt.game.start.draw,
                ending=attempt.ending.value,
                deal=attempt.game.deal_number,
                helped=attempt.helped,
                moves=attempt.game.done,
                ms=round(attempt.seconds * 1000),
                finished_ms=_now_ms(),
            )
        )


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
