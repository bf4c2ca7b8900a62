"""Whole games, and what players stored with the earlier releases."""

import csv
import random
import shutil
import sqlite3
import tempfile
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from canfield_qt.engine.family import RELATIVES
from canfield_qt.solver.dealer import proven_deal
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.schema import FORMAT_VERSION
from tests.tour.explorer import Explorer, save_as
from tests.tour.visitor import RELEASE_2, SPARE_KEYS, STORED

pytestmark = pytest.mark.tour
PLAIN = {"welcomed": True, "language": "en", "reduce_motion": True}


def win_by_the_hints(visitor):
    for _ in range(1000):
        before = visitor.attempt()
        if before.game.position.is_won:
            visitor.settle()
            return before
        visitor.run("play_hint")
        await_change(visitor, before.game.done)
    pytest.fail("the hints go on for ever")


def await_change(visitor, done):
    """Returns how many turns are done now."""

    def changed():
        time.sleep(0.03)
        attempt = visitor.attempt()
        return attempt and attempt.game.done != done

    visitor.wait_for(changed, "a move")
    return visitor.attempt().game.done


def results_in(folder):
    """Read with no code of ours, from a copy: the format's version, and each result."""
    with tempfile.TemporaryDirectory() as copy:
        for file in folder.glob("games.sqlite3*"):
            shutil.copy(file, copy)
        with closing(sqlite3.connect(Path(copy, "games.sqlite3"))) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            columns = "attempt, ending, deal, helped, moves, ms, finished_ms"
            return version, db.execute(f"SELECT {columns} FROM results ORDER BY serial").fetchall()


def restore(visitor, backup):
    visitor.answer("restore")
    visitor.choose_file(backup)
    visitor.wait_for(lambda: visitor.settle() or len(visitor.windows) == 2, "the question")
    visitor.use(next(control for control in visitor.controls if "Restore" in control.name))
    visitor.quit()


@pytest.mark.parametrize("rules", RELATIVES)
def test_each_relative_is_won(visitor, rules):
    number = proven_deal(rules, rng=random.Random(1), seconds_a_deal=2).number
    visitor.take_profile(**PLAIN)
    visitor.start("--rules", rules, "--deal", str(number))
    assert win_by_the_hints(visitor).rules.key == rules
    visitor.quit()
    assert visitor.stored(lambda store: store.records(rules).won) == 1


def test_todays_deal_is_won_and_all_that_follows_opens(visitor, tmp_path):
    visitor.take_profile(**PLAIN)
    visitor.start("--daily", "--draw", "1")
    won = win_by_the_hints(visitor)
    assert (won.ending, bool(won.daily_date)) == (Ending.WON, True)
    visitor.quit()
    profile = shutil.copytree(visitor.folders.data, tmp_path / "won")

    def resume():
        visitor.take_profile(profile)
        visitor.start()

    resume()
    explorer = Explorer(visitor)
    explorer.explore(lambda: None, resume)
    assert explorer.pressed


@pytest.mark.parametrize("stored", [[STORED / "release-1"], RELEASE_2], ids=["1", "2"])
def test_the_profile_of_an_earlier_release_opens_whole(visitor, stored):
    visitor.take_profile(*stored)
    settings, (_, results) = visitor.settings(), results_in(visitor.folders.data)
    visitor.start()
    visitor.press("Z")  # Its player had given that key to Undo.
    assert await_change(visitor, 11) == 10
    for done in (10, 11):
        visitor.run("redo")
        assert await_change(visitor, done) == done + 1
    visitor.quit()
    assert results_in(visitor.folders.data) == (FORMAT_VERSION, results)
    assert visitor.attempt().game.deal_number == 2
    del settings["version"], settings["window_geometry"]
    assert settings.items() <= visitor.settings().items()
    assert not list(visitor.folders.data.glob("*damaged*"))


def test_the_backup_of_the_second_release_opens_whole(visitor, tmp_path):
    with zipfile.ZipFile(backup := STORED / "release-2" / "backup.zip") as archive:
        archive.extractall(tmp_path)
    visitor.take_profile(**PLAIN)
    visitor.start("--deal", "5")
    restore(visitor, backup)
    assert results_in(visitor.folders.data) == (FORMAT_VERSION, results_in(tmp_path)[1])
    game, settings = visitor.attempt().game, visitor.settings()
    assert (game.deal_number, game.done, len(game.turns)) == (2, 11, 12)
    assert (settings["theme"], settings["keys"]) == ("grün", {"undo": ["Z", "Ctrl+Z"]})
    theme = Path("themes", "grün.json")
    assert (visitor.folders.config / theme).read_bytes() == (tmp_path / theme).read_bytes()


def test_a_game_of_the_second_release_is_won_reviewed_exported_backed_up_and_restored(visitor):
    visitor.take_profile(*RELEASE_2, keys=SPARE_KEYS)
    _, earlier = results_in(visitor.folders.data)
    visitor.start()
    won = win_by_the_hints(visitor)

    end_card = visitor.controls
    assert visitor.answer("review")
    visitor.wait_for(lambda: visitor.settle() or visitor.controls != end_card, "the review")
    visitor.escape()

    visitor.answer("records")
    visitor.use(next(control for control in visitor.controls if "Export" in control.name))
    with save_as(visitor, "export").open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file)
    assert sum(str(won.game.move_count) in row and "2" in row for row in rows) == 1
    assert len(rows) == len(earlier) + 1
    visitor.close_dialogs()

    visitor.answer("back_up")
    backup = save_as(visitor, "backup")
    visitor.quit()
    _, results = results_in(visitor.folders.data)
    assert (results[:-1], results[-1][:3]) == (earlier, (won.id, "won", 2))

    visitor.take_profile(**PLAIN)
    visitor.start("--deal", "5")
    restore(visitor, backup)
    assert results_in(visitor.folders.data) == (FORMAT_VERSION, results)
    assert visitor.stored(lambda store: store.finished_game(won.id)).turns == won.game.turns
    assert visitor.settings()["theme"] == "grün"
    assert (visitor.folders.themes / "grün.json").exists()
