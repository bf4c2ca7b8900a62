"""Building a sound database from whatever rows a damaged one still holds."""

import sqlite3
from collections import defaultdict
from contextlib import suppress

from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.storage.attempt import new_id
from canfield_qt.storage.pages import table_rows
from canfield_qt.storage.records import RESET, Entry, Totals
from canfield_qt.storage.saved_game import GameRow, replay, turn_key, write_turns
from canfield_qt.storage.schema import DamageError, Row, create_tables, is_sealed, put


def rebuild(image: bytes | bytearray = b"") -> sqlite3.Connection:
    """A database in memory with all that survives in the image. From no image, an empty one."""
    turns: dict[int, object] = {}
    by_width: defaultdict[int, list[Row]] = defaultdict(list)
    for row in table_rows(image):
        if len(row) == 2:
            turns[row[0]] = row[1]
        elif len(row) > 2 and is_sealed(row):
            by_width[len(row) - 1].append(row[:-1])

    db = sqlite3.connect(":memory:", isolation_level=None)
    create_tables(db)
    db.execute("BEGIN")
    _restore_records(
        db,
        {row[0]: Entry(*row[1:]) for row in by_width[1 + len(Entry._fields)]},
        {row[0]: Totals(*row) for row in by_width[len(Totals._fields)]},
    )
    for row in {row[0]: GameRow(*row) for row in by_width[len(GameRow._fields)]}.values():
        with suppress(DamageError):
            game = replay(row, (turns.get(turn_key(row.slot, n)) for n in range(row.turns)))
            put(db, "games", row._replace(turns=len(game.turns), done=game.done))
            write_turns(db, row.slot, game.turns, 0)
    db.execute("COMMIT")
    return db


def _restore_records(db: sqlite3.Connection, log: dict[int, Entry], old: dict[int, Totals]) -> None:
    for survivor in old.values():
        if survivor.since:
            log.setdefault(survivor.since, Entry(new_id(), survivor.draw, RESET))
    totals = {draw: Totals(draw) for draw in DRAW_MODES}
    for serial, entry in sorted(log.items()):
        put(db, "results", (serial, *entry))
        totals[entry.draw] = totals[entry.draw].after(entry, serial)
    for draw, counted in totals.items():
        # Totals that survived still count the results that did not.
        best = max(old.get(draw, counted), counted, key=lambda each: (each.since, each.played))
        put(db, "totals", best._replace(listed=counted.listed))
