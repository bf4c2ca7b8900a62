"""The game in progress and the records."""

import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from canfield_qt.engine.game import Game
from canfield_qt.engine.packing import pack, unpack
from canfield_qt.storage import records, saved_game, schema
from canfield_qt.storage.attempt import Attempt, Ending, new_id
from canfield_qt.storage.database import Database, Job, T, UnavailableError
from canfield_qt.storage.notices import Notice
from canfield_qt.storage.ready_deals import ReadyDeal
from canfield_qt.storage.records import RESET, Entry, Records


class Store:
    """One SQLite file. No fault of the file or the disk makes a method raise, unless it says so."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path)
        self._unsaved: list[Entry] = []
        self._unsaved_deals: set[int] = set()  # Played, but not for the records.
        self._open: set[str] = set()  # Attempts that this window has held without a result.
        self._ended: set[str] = set()  # Attempts whose result is saved or in `_unsaved`.
        # Attempts that another one may replace.
        self._replaces = self._database.read(saved_game.ids_to_resume)

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. Any other method can add to it."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def resume(self) -> Attempt | None:
        """The game in progress, with all its history."""
        self._replaces = set()

        def read(db: sqlite3.Connection) -> tuple[Attempt | None, bool]:
            self._replaces |= saved_game.ids_to_resume(db)  # Even if it proves to be garbled.
            return saved_game.read_attempt(db)

        attempt, recorded = self._database.read(read)
        if attempt:
            (self._ended if recorded else self._open).add(attempt.id)
        return attempt

    def save(self, attempt: Attempt, left: Attempt | None = None) -> bool:
        """Make this the game in progress, and record its result and that of the game `left`.

        False if nothing could be written. The results then wait in memory for the next call.
        """
        for each in filter(None, (left, attempt)):
            self._note(each)
            self._replaces.add(each.id)
        recorded = attempt.id in self._ended
        saved = self._write(
            lambda db: saved_game.write_attempt(db, attempt, self._replaces, recorded=recorded)
        )
        if saved:
            self._replaces = {attempt.id}
        return saved

    def note_played(self, deal_number: int) -> None:
        """From now on this deal sets no bests. `save` does this for a file or for practice."""
        self._unsaved_deals.add(deal_number)

    def query(self, job: Job[T]) -> T:
        """Run a job that only reads. It sees the results that are not yet saved, too."""

        def on_a_copy(db: sqlite3.Connection) -> T:
            with closing(schema.in_memory(db.serialize())) as copy:
                self._add_unsaved(copy)
                return job(copy)

        return self._database.read(on_a_copy if self._unsaved else job)

    def records(self, draw: int) -> Records:
        """The records of one mode, results that are not yet saved included."""
        return self.query(lambda db: records.read_records(db, draw))

    def finished_game(self, attempt_id: str) -> Game | None:
        """The game of a result, at its last move. Version 1 kept none."""

        def read(db: sqlite3.Connection) -> Game | None:
            query = "SELECT game FROM results JOIN finished_games USING (serial) WHERE attempt = ?"
            row = db.execute(query, [attempt_id]).fetchone()
            with schema.decoding():
                return unpack(row[0]) if row else None

        return self.query(read)

    def reset_records(self, draw: int) -> bool:
        """Erase one mode's results. False, with nothing changed, if that cannot be saved."""
        reset = Entry(new_id(), draw, RESET, finished_ms=_now_ms())
        if not self._write(lambda db: records.add_entries(db, [reset]), flush=True):
            return False
        for version in range(1, schema.FORMAT_VERSION):
            with suppress(OSError):
                self._database.copy_before_migration(version).unlink()
        return True

    def ready_deals(self) -> list[ReadyDeal]:
        query = f"SELECT {', '.join(ReadyDeal._fields)} FROM ready_deals ORDER BY draw, level"
        return self._database.read(lambda db: [ReadyDeal(*row) for row in db.execute(query)])

    def keep_ready_deal(self, deal: ReadyDeal) -> None:
        """It takes the place of any other for the same mode and level."""
        self._write(lambda db: schema.insert(db, "ready_deals", **deal._asdict()))

    def drop_ready_deal(self, draw: int, level: str) -> None:
        statement = "DELETE FROM ready_deals WHERE draw = ? AND level = ?"
        self._write(lambda db: db.execute(statement, (draw, level)).rowcount)

    def snapshot(self) -> bytes:
        """The bytes of the whole database, unsaved results included. Raises OSError."""
        with closing(schema.in_memory(self._database.image())) as copy:
            self._add_unsaved(copy)
            return copy.serialize()

    def restore(self, image: bytes) -> None:
        """Replace everything by a snapshot of this or an older version. Call `resume` next.

        Raises DamageError, NewerError or OSError.
        """
        self._database.replace(image)
        self._unsaved, self._unsaved_deals = [], set()
        self._open, self._ended, self._replaces = set(), set(), set()

    def close(self) -> None:
        """Try once more to write what is unsaved, bring the backup up to date, and let go."""
        if self._unsaved or self._unsaved_deals:
            self._write(lambda _: None)
        self._database.close(back_up=True)

    def _write(self, job: Job[object], *, flush: bool = False) -> bool:
        def write(db: sqlite3.Connection) -> None:
            self._add_unsaved(db)
            job(db)

        try:
            self._database.write(write, flush=flush or bool(self._unsaved))
        except UnavailableError:
            return False
        self._unsaved, self._unsaved_deals = [], set()
        return True

    def _add_unsaved(self, db: sqlite3.Connection) -> None:
        for entry in self._unsaved:
            # Another window has ended the same game in its own way, which must not hide this end.
            is_taken = entry.attempt in self._open and records.knows(db, entry.attempt)
            records.add_entries(db, [entry._replace(attempt=new_id()) if is_taken else entry])
        records.note_played(db, self._unsaved_deals)

    def _note(self, attempt: Attempt) -> None:
        game = attempt.game
        if not attempt.in_records:
            if game.deal_number and (game.turns or attempt.begun or attempt.helped):
                self.note_played(game.deal_number)
        elif attempt.ending is None:
            self._open.add(attempt.id)
        elif attempt.id not in self._ended:
            self._ended.add(attempt.id)
            self._unsaved.append(_entry(attempt, attempt.ending))


def _entry(attempt: Attempt, ending: Ending) -> Entry:
    """A game that was not won counts as far as it ever got, whatever was undone or restarted."""
    line = attempt.game.line() if ending is Ending.WON else attempt.game.furthest()
    return Entry(
        attempt=attempt.id,
        draw=line.start.draw,
        ending=ending,
        deal=line.deal_number,
        helped=attempt.helped,
        moves=line.move_count,
        ms=round(attempt.seconds * 1000),
        finished_ms=_now_ms(),
        level=attempt.level or None,
        cards_up=sum(line.position.up),
        restarts=attempt.restarts,
        kind=attempt.kind or None,
        daily_date=attempt.daily_date.isoformat() if attempt.daily_date else None,
        finished_on=date.today().isoformat(),
        game=pack(line),
    )


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
