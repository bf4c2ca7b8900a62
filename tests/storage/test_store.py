import random
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.reading import read_game
from canfield_qt.engine.rules import DRAW, legal_moves
from canfield_qt.storage.attempt import Attempt, Ending
from canfield_qt.storage.records import Entry, Records, add_entries
from tests.storage.games import ended, play_on, played, reopened, state

CASES = sorted((Path(__file__).parents[1] / "cases" / "games").glob("*.txt"))


def test_a_first_start_has_nothing(store):
    assert (store.resume(), store.records(1), store.take_notices()) == (None, Records(), [])


def test_a_game_resumes_with_its_history_clock_and_flags(store, path):
    attempt = played(80, seconds=61.25, helped=True)
    attempt.game.go_to(33)
    assert store.save(attempt)
    resumed = store.resume()
    assert reopened(path)[0] == state(resumed) == state(attempt)
    for done in range(81):
        assert resumed.game.position_after(done) == attempt.game.position_after(done)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_game_from_a_file_resumes(store, path, case):
    attempt = Attempt(read_game(case.read_text(encoding="utf-8")), counts=False)
    attempt.game.settle(Assists())
    attempt.ending = Ending.WON if attempt.game.position.is_won else None
    assert store.save(attempt)
    assert reopened(path) == (state(attempt), Records())


@pytest.mark.parametrize("seed", range(5))
def test_any_play_may_lie_between_two_saves(store, path, seed):
    choices, attempt = random.Random(seed), played(0, deal=seed + 1, draw=1)
    for step in range(150):
        game = attempt.game
        match choices.choice("ppppuss"):
            case "p":
                game.play(choices.choice([*legal_moves(game.position)]), Assists(False, False))
            case "u":
                game.go_to(choices.randint(max(0, game.done - 4), len(game.turns)))
            case "s":
                game.settle(Assists(autofinish=False))
        if choices.random() < 0.3:
            assert store.save(attempt)
            assert reopened(path)[0] == state(attempt)
            if step % 5 == 0:
                attempt = store.resume()


def test_the_records_count_each_mode_apart(store, path):
    before = time.time()
    games = [
        ended(1, seconds=90, turns=5),
        ended(2, seconds=70, turns=8),
        ended(3, seconds=5, helped=True),
        ended(4, Ending.LOST, seconds=1),
        ended(5, Ending.SOLVED, seconds=1),
        ended(6, Ending.LOST, draw=1),
        ended(6, seconds=2),
        ended(7, counts=False),
    ]
    for attempt in games:
        assert store.save(attempt)
    records = reopened(path)[1]
    assert records == Records(6, 4, 4 / 6, 1, 3, 70, 5, records.recent)
    assert [(r.deal_number, r.ending, r.helped, r.repeat) for r in records.recent[:4]] == [
        (6, Ending.WON, False, True),
        (5, Ending.SOLVED, False, False),
        (4, Ending.LOST, False, False),
        (3, Ending.WON, True, False),
    ]
    assert before - 1 <= records.recent[0].finished_at <= time.time()
    assert store.records(1) == Records(1, 0, 0.0, recent=store.records(1).recent)
    assert store.save(ended(7))
    assert not store.records(3).recent[0].repeat


def test_a_win_counts_once_as_it_first_was(open_store):
    attempt, store = ended(1, seconds=30, turns=4), open_store()
    store.save(attempt)
    first = store.records(3)
    attempt.ending, attempt.seconds = None, 10
    attempt.game.undo()
    store.save(attempt)
    store.close()

    store = open_store()
    attempt = store.resume()
    attempt.ending, attempt.helped = Ending.WON, True
    assert store.records(3) == first
    store.save(attempt)
    assert store.records(3) == first
    assert (first.played, first.best_seconds, first.fewest_moves) == (1, 30, 4)


def test_a_reset_clears_one_mode_for_good(open_store):
    store, won = open_store(), ended(2)
    store.save(won, left=ended(1, draw=1))
    assert store.reset_records(3)
    assert open_store().save(won)
    assert (store.records(3), store.records(1).played) == (Records(), 1)
    store.save(ended(2))
    assert (store.records(3).won, store.records(3).best_seconds) == (1, None)


def test_leaving_a_game_records_it_and_starts_the_next(store, path):
    old, new = played(), played(0, deal=3)
    store.save(old)
    old.ending, new.begun = Ending.LOST, False
    assert store.save(new, left=old)
    game, records = reopened(path)
    assert (game, records.played, records.won) == (state(new), 1, 0)


def test_two_windows_on_one_file_never_mix_their_turns(open_store, path):
    one, other = open_store(), open_store()
    one.save(mine := played())
    theirs = other.resume()
    theirs.game.go_to(2)
    assert other.save(play_on(theirs, 20, seed=1))
    assert one.save(play_on(mine, 1))
    assert reopened(path)[0] == state(mine)


@pytest.fixture
def work(monkeypatch):
    """Counts the instructions that SQLite runs for an action."""
    connections, connect = [], sqlite3.connect

    def watch(db, steps):
        with suppress(sqlite3.ProgrammingError):  # It is closed.
            db.set_progress_handler(steps and (lambda: steps.append(1)), 1)

    def connect_and_watch(*arguments, **options):
        connections.append(connect(*arguments, **options))
        watch(connections[-1], counting)
        return connections[-1]

    def work(action):
        nonlocal counting
        counting = steps = [1]
        for db in connections:
            watch(db, steps)
        action()
        counting = None
        for db in connections:
            watch(db, None)
        return len(steps)

    counting = None
    monkeypatch.setattr(sqlite3, "connect", connect_and_watch)
    return work


def test_a_move_in_a_game_of_50_000_costs_what_it_does_in_a_short_one(work, open_store, path):
    store, costs = open_store(), []
    for draws in (0, 49_900):
        attempt = played(100)
        for _ in range(draws):
            attempt.game.append(DRAW, new_turn=True)
        store.save(attempt)
        attempt.game.go_to(attempt.game.done - 3)
        costs.append(work(partial(store.save, play_on(attempt, 2))))
    assert 10 < costs[1] < 1.2 * costs[0]
    assert reopened(path)[0] == state(attempt)


def test_100_000_results_cost_what_200_do(work, open_store, path):
    def add_results(numbers):
        with closing(sqlite3.connect(path)) as db, db:
            add_entries(db, (Entry(f"{n:024}", 3, "won", n, moves=n) for n in numbers))

    def use():
        store = open_store()
        assert store.save(ended(1), left=store.resume())
        assert (store.records(1).played, len(store.records(3).recent)) == (0, 100)
        store.close()

    open_store().save(played())
    add_results(range(1, 201))
    few = work(use)
    add_results(range(201, 100_001))
    assert 10 < work(use) < 1.2 * few
    assert reopened(path)[1].best_streak == 100_002
