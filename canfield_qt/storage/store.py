"""The game in progress, the unfinished games that are set aside, and the records."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path

from canfield_qt.engine.family import Rules, RulesName, rules_of
from canfield_qt.engine.game import Game
from canfield_qt.engine.packing import pack, unpack
from canfield_qt.storage import records, recovery, saved_game, schema
from canfield_qt.storage.attempt import Attempt, Ending, Slot, new_id
from canfield_qt.storage.database import Database, DatabaseJob, T, UnavailableError
from canfield_qt.storage.notices import Notice
from canfield_qt.storage.ready_deals import ReadyDeal
from canfield_qt.storage.records import RESET, Entry, Records
from canfield_qt.storage.schema import DamageError, NewerError, as_text


@dataclass
class _Unsaved:
    """What waits in memory until a write succeeds."""

    entries: list[Entry] = field(default_factory=list)
    games: dict[str, Attempt] = field(default_factory=dict)  # By id. The last is in progress.
    played: set[int] = field(default_factory=set)  # Deals, played but not for the records.
    helped: set[int] = field(default_factory=set)


class Store:
    """One SQLite file. No fault of the file or the disk makes a method raise, unless it says so."""

    def __init__(self, path: Path, today: Callable[[], date] = date.today) -> None:
        self._database, self._today = Database(path), today
        self._unsaved = _Unsaved()
        self._open: set[str] = set()  # Attempts that this window has held without a result.
        self._ended: set[str] = set()  # Attempts whose result is saved or in `_unsaved`.
        self._database.read(schema.version_of)  # Opens the file, or makes it.

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. Any other method can add to it."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def resume(self) -> Attempt | None:
        """The game in progress, with all its history."""
        return self._take_up(saved_game.in_progress)

    def unfinished(self, slot: Slot) -> Attempt | None:
        """The game of this slot that is begun and has no result."""
        return self._take_up(partial(saved_game.unfinished, slot=slot))

    def save(self, attempt: Attempt, left: Attempt | None = None) -> bool:
        """Make this the game in progress, and record its result and that of the game `left`.

        A game that it replaces is set aside if it is unfinished. False if nothing could be
        written: all then waits in memory for the next call.
        """
        for each in filter(None, (left, attempt)):
            self.note_game(each)
        return self.change(lambda _: None)

    def note_game(self, attempt: Attempt) -> None:
        """Have the next save take in this game as it stands, and its result if it has one."""
        self._unsaved.games.pop(attempt.id, None)
        self._unsaved.games[attempt.id] = attempt
        game = attempt.game
        if game.deal_number and attempt.helped:
            self.note_help(game.deal_number)
        if not attempt.in_records:
            if game.deal_number and (game.turns or attempt.begun or attempt.helped):
                self.note_played(game.deal_number)
        elif attempt.ending is None:
            self._open.add(attempt.id)
        elif attempt.id not in self._ended:
            self._ended.add(attempt.id)
            self._unsaved.entries.append(_entry(attempt, attempt.ending, self._today()))

    def note_played(self, deal_number: int) -> None:
        """From now on this deal sets no bests. `save` does this for a file or for practice."""
        self._unsaved.played.add(deal_number)

    def note_help(self, deal_number: int) -> None:
        """From now on a win of this deal is a win with help."""
        self._unsaved.helped.add(deal_number)

    def note_level(self, deal_number: int, rules: Rules, level: str) -> bool:
        """Give their level to the results that lack it. False if that cannot be saved."""
        statement = "UPDATE results SET level = ? WHERE deal = ? AND +rules = ? AND +level IS NULL"
        return self.change(lambda db: db.execute(statement, (level, deal_number, rules.key)))

    def was_played(self, deal_number: int) -> bool:
        return self.query(partial(records.was_played, deal=deal_number))

    def was_helped(self, deal_number: int) -> bool:
        is_saved = self._database.read(partial(records.was_helped, deal=deal_number))
        return is_saved or deal_number in self._unsaved.helped

    def query(self, job: DatabaseJob[T]) -> T:
        """Run a job that only reads. It sees the games and results that are not yet saved, too."""

        def on_a_copy(db: sqlite3.Connection) -> T:
            with closing(schema.in_memory(db.serialize())) as copy:
                self._add_unsaved(copy)
                return job(copy)

        return self._database.read(on_a_copy if self._unsaved.games else job)

    def change(self, job: DatabaseJob[object], *, flush: bool = False) -> bool:
        """Run a job that writes, in one transaction with all that is unsaved. False if it fails."""

        def write(db: sqlite3.Connection) -> None:
            self._add_unsaved(db)
            job(db)

        try:
            self._database.write(write, flush=flush or bool(self._unsaved.entries))
        except UnavailableError:
            return False
        self._unsaved = _Unsaved()
        return True

    def records(self, draw: RulesName) -> Records:
        """The records of Draw 3 or Draw 1, given as 3 or 1, or of a relative such as "strict"."""
        return self.query(partial(records.read_records, rules=rules_of(draw)))

    def finished_game(self, attempt_id: str) -> Game | None:
        """The game of a result, at its last move. Version 1 kept none."""

        def read(db: sqlite3.Connection) -> Game | None:
            query = "SELECT game FROM results JOIN finished_games USING (serial) WHERE attempt = ?"
            row = db.execute(query, [attempt_id]).fetchone()
            with schema.decoding():
                return unpack(row[0]) if row else None

        return self.query(read)

    def reset_records(self, draw: RulesName) -> bool:
        """Erase one game's results. False, with nothing changed, if that cannot be saved."""
        day = as_text(self._today())
        reset = Entry(new_id(), rules_of(draw).key, RESET, finished_ms=_now_ms(), finished_on=day)
        if not self.change(lambda db: records.add_entries(db, [reset]), flush=True):
            return False
        for version in range(1, schema.FORMAT_VERSION):
            with suppress(OSError):
                self._database.copy_before_migration(version).unlink()
        return True

    def ready_deals(self) -> list[ReadyDeal]:
        query = f"SELECT {', '.join(ReadyDeal._fields)} FROM ready_deals ORDER BY rules, level"
        return self._database.read(lambda db: [ReadyDeal(*row) for row in db.execute(query)])

    def keep_ready_deal(self, deal: ReadyDeal) -> None:
        """It takes the place of any other for the same rules and level."""
        self.change(lambda db: schema.insert(db, "ready_deals", **deal._asdict()))

    def drop_ready_deal(self, rules: RulesName, level: str) -> None:
        statement = "DELETE FROM ready_deals WHERE rules = ? AND level = ?"
        self.change(lambda db: db.execute(statement, (rules_of(rules).key, level)))

    def copy_to(self, draft: Path) -> None:
        """Write the whole database, with all that is unsaved, to a new file. Raises OSError."""
        try:
            self._database.copy_to(draft)
            with closing(recovery.open_draft(draft)) as copy:
                schema.migrate(copy)
                self._add_unsaved(copy)
        except (sqlite3.Error, DamageError, NewerError, BlockingIOError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)) from error
            raise UnavailableError from error

    def replace_by(self, other: Path) -> None:
        """Rename a sound database over this one. Call `resume` next. Raises OSError."""
        self._database.replace_by(other)
        self._unsaved, self._open, self._ended = _Unsaved(), set(), set()

    def close(self) -> None:
        """Try once more to write what is unsaved, bring the backup up to date, and let go."""
        if self._unsaved != _Unsaved():
            self.change(lambda _: None)
        self._database.close(back_up=True)

    def _take_up(self, find: DatabaseJob[saved_game.SavedRow | None]) -> Attempt | None:
        def read(db: sqlite3.Connection) -> Attempt | None:
            if (row := find(db)) is None:
                return None
            attempt = saved_game.attempt_from(row)
            (self._ended if row["recorded"] else self._open).add(attempt.id)
            return attempt

        return self.query(read)

    def _add_unsaved(self, db: sqlite3.Connection) -> None:
        unsaved = self._unsaved
        for entry in unsaved.entries:
            # Another window has ended the same game in its own way, which must not hide this end.
            is_taken = entry.attempt in self._open and records.knows(db, entry.attempt)
            records.add_entries(db, [entry._replace(attempt=new_id()) if is_taken else entry])
        records.note_deals(db, unsaved.played, unsaved.helped)
        for attempt in unsaved.games.values():
            saved_game.write_attempt(db, attempt, recorded=attempt.id in self._ended)
        today = as_text(self._today())
        schema.insert(db, "profile", unless_there=True, name="first_day", value=today)


def _entry(attempt: Attempt, ending: Ending, today: date) -> Entry:
    """A game that was not won counts as far as it ever got, whatever was undone or restarted."""
    line = attempt.game.line() if ending is Ending.WON else attempt.game.furthest()
    return Entry(
        attempt=attempt.id,
        rules=attempt.rules.key,
        ending=ending,
        deal=line.deal_number,
        helped=attempt.helped,
        moves=line.move_count,
        ms=round(attempt.seconds * 1000),
        finished_ms=_now_ms(),
        level=attempt.level or None,
        cards_up=sum(line.position.up),
        restarts=attempt.game.restarts,
        kind=attempt.kind or None,
        daily_date=as_text(attempt.daily_date),
        finished_on=as_text(today),
        begun_on=as_text(attempt.begun_on),
        game=pack(line),
    )


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
