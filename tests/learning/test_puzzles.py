"""The shipped puzzles, the player's own, and the records of errors."""

import json
from collections import Counter

import pytest
from PySide6.QtWidgets import QLabel

from canfield_qt import cli
from canfield_qt.engine.assists import Assists
from canfield_qt.engine.outcome import outcome_of
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import is_legal, play
from canfield_qt.model.activities.puzzles import Headway
from canfield_qt.solver.plain_player import obvious_move, plain_game
from canfield_qt.solver.puzzles.goal import way_to_free
from canfield_qt.solver.puzzles.shipped import shipped_puzzles
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict
from canfield_qt.storage import practice
from canfield_qt.storage.practice import OwnError
from canfield_qt.window.actions import openers
from canfield_qt.wording.moves import choice
from tests.support.dialogs import record, texts
from tests.support.switches import choose, offers

ASSISTS = Assists(autoplay=True, autofinish=False)


def test_there_are_300_in_five_themes_of_30(capsys):
    assert cli.main(["puzzles", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert list(rows[0]) == ["id", "theme", "position", "trap", "solution"]
    assert len({row["id"] for row in rows}) == len({row["position"] for row in rows}) >= 300
    assert sum(count >= 30 for count in Counter(row["theme"] for row in rows).values()) >= 5


@pytest.mark.parametrize("every", [40, pytest.param(1, marks=pytest.mark.soak)])
def test_the_obvious_move_loses_and_the_solution_wins(every):
    for puzzle in shipped_puzzles()[::every]:
        start, (trap,) = read_game(puzzle.position).position, read_moves(puzzle.trap)
        after = outcome_of(start, trap, ASSISTS).after
        assert trap == obvious_move(start)
        assert solve(after, autoplay=True, seconds=20).verdict is Verdict.UNWINNABLE
        assert way_to_free(after) is None and way_to_free(start)
        for move in read_moves(puzzle.solution):
            start = play(start, move).position
        assert start.is_won


def shown(player):
    labels = player.area.panel.findChildren(QLabel)
    return " ".join(label.text() for label in labels if label.isVisible())


def activity(player):
    return player.model.activities.current


def solve_it(player):
    while not activity(player).is_decided:
        player.press(*player.keys_for(way_to_free(player.position)[0]))


@pytest.fixture
def puzzler(launch):
    player = launch(2, 3, reduce_motion=True)
    player.press("3")
    player.choose("puzzles")
    return player


def test_the_right_idea_is_acknowledged_and_the_game_waits_untouched(puzzler):
    assert "Free the reserve card" in shown(puzzler)
    solve_it(puzzler)
    assert "That is the right idea. Keep going." in puzzler.log
    assert puzzler.log[-1].startswith("Well done, the ")
    puzzler.press("Enter")
    assert "Puzzle 2 (solved so far: 1)" in shown(puzzler)
    puzzler.push("Leave")
    assert (puzzler.game.deal_number, puzzler.game.done, puzzler.records().played) == (2, 1, 0)


def test_the_trap_gets_a_why_and_the_puzzle_comes_back_later(puzzler, launch):
    start = puzzler.position
    puzzler.play(shipped_puzzles()[0].trap)
    assert " loses the game." in puzzler.message
    assert puzzler.area.callout.isVisible() and "can never leave" in shown(puzzler)
    puzzler.push("Try again")
    assert puzzler.position == start
    solve_it(puzzler)
    player = launch()
    player.choose("puzzles")
    met = []
    for _ in range(6):
        met.append(activity(player).puzzle.id)
        solve_it(player)
        player.press("Enter")
    assert met == ["2", "3", "4", "5", "6", "1"]


def test_hints_name_the_idea_and_then_each_move(puzzler):
    puzzler.press("H")
    assert activity(puzzler).shown_move is None
    puzzler.press("H")
    assert puzzler.log[-1].startswith("Try this: ")
    while not activity(puzzler).is_decided:
        puzzler.press("Shift+H")
    assert activity(puzzler).headway is Headway.SOLVED
    assert "solved so far: 0" in shown(puzzler)


def test_the_cards_to_draw_are_told_in_their_threes(puzzler):
    told = puzzler.press("Shift+S").partition("Next pass through the stock.")[2]
    cards = len(puzzler.position.waste + puzzler.position.stock)
    assert told.count(" of ") == cards and told.count(".") == -(-cards // 3)


def test_two_switches_solve_a_puzzle(puzzler):
    puzzler.set(switches=2)
    while not activity(puzzler).is_decided:
        choose(puzzler, choice(puzzler.position, way_to_free(puzzler.position)[0]))
    choose(puzzler, "Next puzzle")
    assert activity(puzzler).puzzle.id == "2"


def test_after_a_wrong_move_only_the_ways_on_are_offered(puzzler):
    puzzler.play(shipped_puzzles()[0].trap)
    puzzler.press("?")
    assert puzzler.log[-1].endswith("Try again: press Enter.")
    puzzler.set(switches=2)
    assert set(offers(puzzler)) == {"Try again.", "Skip.", "Leave.", "More choices."}


def test_escape_closes_the_why_and_then_leaves_the_puzzles(puzzler):
    puzzler.play(shipped_puzzles()[0].trap)
    puzzler.press("Esc")
    assert puzzler.area.callout.isHidden() and puzzler.area.panel
    puzzler.press("Esc")
    assert (puzzler.area.panel, puzzler.game.deal_number) == (None, 2)


def test_a_pad_plays_the_move_that_it_was_shown(plug_in, puzzler):
    pad = plug_in(puzzler)
    pad.press("Y", "Y")
    move = activity(puzzler).shown_move
    pad.press("Y")
    assert next(iter(puzzler.game.moves())) == move


def test_a_mistake_in_draw_1_has_its_cards_laid_out_too(launch):
    player = launch(2, 1, reduce_motion=True)
    player.press("3")
    error = OwnError(player.session.attempt.id, 0, "other_move", 0.4, "draw")
    openers.own_puzzle(player.parts, error)
    assert "Next pass" in shown(player)
    assert player.press("Shift+S").startswith("No card that you have seen")


@pytest.fixture
def loser(launch):
    """A player who has just lost a deal by plain play, with a clear error on the way."""
    player = launch(2, 3, reduce_motion=True)
    player.await_solver()
    for move in plain_game(player.game.start).moves:
        if not player.session.stuck and is_legal(player.position, move):
            player.session.play(move)
    player.await_solver()
    return player


def test_a_lost_game_offers_its_costliest_moment_again(loser):
    end = loser.position
    loser.push("Try that moment again")
    loser.await_solver()
    own = activity(loser).puzzle.own
    assert "Find a better move" in shown(loser)
    loser.session.play(own.played)
    loser.await_solver()
    assert activity(loser).headway is Headway.WRONG
    loser.press("Enter")
    loser.session.play(*own.better)
    loser.await_solver()
    assert activity(loser).headway is Headway.SOLVED
    loser.push("Leave")
    assert (loser.position, loser.records().played) == (end, 0)


def test_a_game_too_long_to_read_gives_no_puzzle_and_holds_nothing_up(loser, monkeypatch):
    for module in "model.reviewer", "window.panels.review":
        monkeypatch.setattr(f"canfield_qt.{module}._MOST_MOVES", 3)
    loser.choose("try_again")
    assert "too long" in loser.message
    assert not loser.model.keeps_player_waiting


def test_a_finished_game_is_reviewed_in_the_background_and_gives_a_puzzle(loser):
    loser.press("F2")
    loser.await_solver(review=True)
    assert loser.app.store.query(practice.next_unreviewed) is None
    loser.choose("puzzles")
    assert "A moment from one of your games" in shown(loser)


def open_errors(player):
    player.choose("records")
    tabs = player.dialog.tabs
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index("Mistakes"))
    player.attend()


def test_the_records_chart_the_cost_of_errors_once_there_are_enough_games(player):
    open_errors(player)
    assert any(text.startswith("There are too few games for a chart.") for text in texts(player))
    player.press("Esc")
    for deal in range(11, 21):
        record(player, deal)
        attempt = player.records().recent[0].attempt
        errors = [OwnError(attempt, 999, "split_column", 0.4 if deal < 16 else 0.1, "draw")]
        player.app.store.change(lambda db, a=attempt, e=errors: practice.add_review(db, a, e))
    open_errors(player)
    (told,) = [text for text in texts(player) if "mistakes cut" in text]
    assert "10 percentage points" in told and "was 40" in told and "Split a column" in told
    player.push("Practise it with puzzles")
    assert activity(player).puzzle.theme == "split_column"


def test_the_chart_of_errors_counts_the_games_that_it_no_longer_shows(player, monkeypatch):
    monkeypatch.setattr("canfield_qt.storage.practice._MOST_POINTS", 2)
    for deal in range(11, 23):
        record(player, deal)
        attempt = player.records().recent[0].attempt
        player.app.store.change(lambda db, a=attempt: practice.add_review(db, a, []))
    open_errors(player)
    assert player.dialog.errors.chart.plot.labels == ["3 to 7", "8 to 12"]
