import random
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.family import FAMILY
from canfield_qt.engine.game import Game
from canfield_qt.engine.packing import pack
from canfield_qt.engine.reading import read_game
from canfield_qt.engine.replay import Stop
from canfield_qt.engine.rules import DRAW, legal_moves
from canfield_qt.storage import saved_game
from canfield_qt.storage.attempt import Attempt, DealKind, Ending
from canfield_qt.storage.ready_deals import ReadyDeal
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
    attempt = Attempt(read_game(case.read_text(encoding="utf-8")), kind=DealKind.FILE)
    attempt.game.settle(Assists())
    attempt.ending = Ending.WON if attempt.game.position.is_won else None
    assert store.save(attempt)
    assert reopened(path) == (state(attempt), Records())


@pytest.mark.parametrize("seed", range(3))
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
        ended(7, kind=DealKind.FILE),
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


@pytest.mark.parametrize("kind", [DealKind.FILE, DealKind.PRACTICE])
def test_a_deal_first_played_off_the_record_sets_no_bests(open_store, kind):
    open_store().save(played(deal=7, kind=kind), left=Attempt(Game.dealt(8, 3), kind=kind))
    store = open_store()
    assert (store.resume().kind, store.records(3)) == (kind, Records())
    store.save(ended(7, seconds=5))
    store.save(ended(8, seconds=60))
    assert (store.records(3).won, store.records(3).best_seconds) == (2, 60)


def test_a_result_keeps_its_game_and_what_is_known_of_it(open_store):
    day = date(2026, 12, 1)
    attempt = played(30, kind=DealKind.DAILY, level="hard", daily_date=day)
    attempt.game.play_all([DRAW] * 3, Assists())
    open_store().save(attempt)
    assert state(open_store().resume()) == state(attempt)
    attempt.ending = Ending.WON
    open_store().save(played(deal=3), left=attempt)
    (result,) = open_store().records(3).recent
    assert (result.kind, result.level, result.daily_date) == (DealKind.DAILY, "hard", day)
    assert (result.moves, result.restarts) == (33, 0)
    assert result.finished_on == date.fromtimestamp(result.finished_at)
    game = open_store().finished_game(result.attempt)
    assert (game.turns, game.splits) == (attempt.game.turns, attempt.game.splits)
    assert (game.position, result.cards_up) == (attempt.game.position, sum(game.position.up))


@pytest.mark.parametrize("assists", [Assists(), Assists(autoplay=False)])
def test_a_restart_can_be_undone_after_a_quit(open_store, assists):
    attempt = played(40, deal=65)
    before = state(attempt)
    attempt.game.restart(assists)
    open_store().save(attempt)
    resumed = open_store().resume()
    assert state(resumed) == state(attempt)
    resumed.game.undo()
    assert state(resumed) == before


@pytest.mark.parametrize("ending", [Ending.LOST, Ending.SOLVED])
def test_a_game_left_after_a_restart_counts_as_far_as_it_got(open_store, ending):
    attempt = played(85)
    furthest = attempt.game.position
    attempt.game.restart(Assists())
    attempt.game.play(DRAW, Assists())
    open_store().save(attempt)
    store = open_store()
    attempt = store.resume()
    attempt.ending = ending
    store.save(played(deal=3), left=attempt)
    (result,) = store.records(3).recent
    assert (result.moves, result.cards_up, result.restarts) == (85, sum(furthest.up), 1)
    assert store.finished_game(result.attempt).position == furthest


@pytest.mark.parametrize("quits", [False, True])
def test_two_windows_that_end_the_same_game_both_record_it(open_store, quits):
    one = open_store()
    one.save(mine := played())
    other = open_store()
    theirs = other.resume()
    theirs.ending = Ending.LOST
    assert other.save(ended(3), left=theirs)
    if quits:
        one.save(mine)
        mine = (one := open_store()).resume()
    mine.ending = Ending.WON
    assert one.save(mine) and one.save(mine)
    assert (other.records(3).played, other.records(3).won) == (3, 2)


def test_a_reset_leaves_no_trace_of_a_game_in_any_file(store, path):
    erased = ended(2, turns=30, level="erased-level")
    moves = pack(erased.game).encode()
    store.save(played(deal=3), left=erased)
    store.save(ended(4, draw=1))
    assert all(moves in file.read_bytes() for file in path.parent.iterdir())
    assert store.reset_records(3)
    assert store.finished_game(erased.id) is None
    files = [file.read_bytes() for file in path.parent.iterdir()]
    assert len(files) == 2
    assert not any(moves in data or b"erased-level" in data for data in files)
    assert (store.records(1).played, store.take_notices()) == (1, [])


def test_deals_found_ahead_of_time_outlive_a_quit(open_store):
    store, hard = open_store(), ReadyDeal("draw3", "hard", 9, "draw 7S-F", "hard")
    for deal in (hard._replace(number=8), hard, hard._replace(rules="strict")):
        store.keep_ready_deal(deal)
    store.drop_ready_deal("strict", "hard")
    assert open_store().ready_deals() == [hard]


def test_each_game_of_the_family_has_records_of_its_own(store):
    for wins, rules in enumerate(FAMILY, 1):
        for _ in range(wins):
            store.save(ended(wins, draw=rules))
    assert store.reset_records("rainbow")
    assert [store.records(rules).won for rules in FAMILY] == [1, 2, 3, 4, 0, 6]
    assert (store.records(3), store.records(1).won) == (store.records("draw3"), 2)
    result = store.records("storehouse").recent[0]
    assert result.rules == store.finished_game(result.attempt).start.rules == FAMILY[-1]


def test_each_slot_keeps_its_unfinished_game_and_a_file_keeps_none(open_store):
    games = [played(3, draw=rules) for rules in FAMILY]
    games += [played(3, kind=DealKind.DAILY, daily_date=date(2027, 1, day)) for day in (1, 2)]
    for attempt in (played(kind=DealKind.FILE), *games, last := Attempt(Game.dealt(9, 3))):
        open_store().save(attempt)
    store = open_store()
    assert [state(store.unfinished(each.slot)) for each in games] == [*map(state, games)]
    assert (store.resume().id, len(store.query(saved_game.rows))) == (last.id, len(games) + 1)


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


def test_a_very_long_game_is_saved_and_resumed_without_a_replay(open_store, monkeypatch):
    attempt = Attempt(read_game("Draw: 3\nDeal: 65\nMoves: " + "draw " * 9000))
    attempt.game.settle(Assists())
    store = open_store()
    store.save(attempt)
    attempt.game.go_to(5000)
    store.save(play_on(attempt, 2))
    replayed, follow = [], Stop.__getitem__
    monkeypatch.setattr(Stop, "__getitem__", lambda *step: replayed.append(1) or follow(*step))
    resumed = store.resume()
    assert store.save(resumed)
    assert 0 < len(replayed) < 4096
    assert state(resumed) == state(attempt)
    for turns in (0, 2047, 2048, 3000, 5002):
        assert resumed.game.position_after(turns) == attempt.game.position_after(turns)


@pytest.mark.parametrize("many", [3000, pytest.param(100_000, marks=pytest.mark.soak)])
def test_many_results_cost_what_200_do(work, open_store, path, many):
    def add_results(numbers):
        with closing(sqlite3.connect(path)) as db, db:
            add_entries(db, (Entry(f"{n:024}", "draw3", "won", n, moves=n) for n in numbers))
        open_store().close()  # Brings the backup up to date.

    def use():
        store = open_store()
        assert store.save(ended(1), left=store.resume())
        assert (store.records(1).played, len(store.records(3).recent)) == (0, 100)
        store.close()

    open_store().save(played())
    add_results(range(1, 201))
    few = work(use)
    add_results(range(201, many + 1))
    assert 10 < work(use) < 1.2 * few
    assert reopened(path)[1].best_streak == many + 2
