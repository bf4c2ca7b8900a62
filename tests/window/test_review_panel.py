import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QSlider

from canfield_qt.engine.reading import read_game
from canfield_qt.look.art.marks import Mark
from canfield_qt.window.panels.review import open_review
from canfield_qt.window.widgets.charts import LineChart
from tests.support import switches
from tests.support.player import CASES, SILENT_WORKER, case, wait_until

LOSING_MOVE = CASES / "faults" / "losing-move.txt"


@pytest.fixture(autouse=True)
def few_points(monkeypatch):
    """Each point of the chart is thirty searches."""
    monkeypatch.setattr("canfield_qt.model.timeline._MOST_POINTS", 2)


def verdict(player):
    wait_until(lambda: player.model.activities.current.timeline.findings, seconds=90)
    return player.message


def rows(player):
    moments = player.area.panel.findChild(QListWidget)
    return [moments.item(row).text() for row in range(moments.count())]


def test_a_lost_game_opens_on_its_losing_move_and_can_be_walked_and_practised(launch):
    player = launch(file=str(LOSING_MOVE))
    own = player.game
    player.press("V")
    assert verdict(player).startswith(
        "A mistake at move 51. This move lost the game: 2 of diamonds to its foundation. It is "
        "needed in a column, to hold the ace of spades and free a reserve card. Better: move the 2 "
        "of diamonds from the waste to column 3. The cards seen by then showed it: the chances "
        "were about "
    )
    assert player.position == own.position_after(50)
    assert player.marks(Mark.HINT)
    assert not player.marks(Mark.FITS)
    assert "Move 51 lost the game: 2 of diamonds to its foundation." in rows(player)

    assert player.press("Left") == "After move 49 of 51. Next: 8 of spades to column 2."
    assert player.press("Right").startswith("Move 50: 8 of spades to column 2.")
    assert "foundation" not in player.message
    player.area.panel.findChild(QSlider).setValue(7)
    assert player.position == own.position_after(7)
    while not player.press("Down").startswith("A mistake"):
        assert "no other" not in player.message

    assert player.press("Enter").startswith("Practice from move 51.")
    assert not player.marks(Mark.FITS)
    player.press("Shift+W", "3")
    player.press("K")  # Its answer comes before the rest of the chart.
    wait_until(lambda: player.message == "Yes, this game can still be won.", seconds=90)
    player.press("Esc")
    if player.model.activities.current.is_practising:  # The first closed the answer.
        player.press("Esc")
    assert player.position == own.position_after(50)
    player.press("V")
    assert (player.game, own.done, player.area.panel) == (own, 51, None)


def test_reviewing_the_game_in_progress_is_help_and_a_finished_one_is_not(player):
    assert player.press("V") == "There is no move to review yet."
    player.press("3")
    attempt, position = player.session.attempt, player.position
    open_review(player.parts.panels, player.model, read_game(LOSING_MOVE.read_text()))
    player.press("Left", "W")  # A move tried is practice.
    assert player.model.activities.current.is_practising
    assert player.press("P") == "That cannot be done just now."
    player.push("Close")
    assert (player.session.attempt, player.position, attempt.helped) == (attempt, position, False)
    assert not player.records().recent

    player.press("V")
    assert verdict(player).startswith("This game can still be won.")
    assert attempt.helped
    player.press("Esc")
    player.await_solver()


def test_a_won_game_is_set_against_the_solver_and_its_chart_fills_in(launch):
    player = launch(file=case("win-draw-1"))
    player.press("V")
    assert player.area.panel.findChild(LineChart).plot.labels
    assert verdict(player).startswith(f"Won in {player.game.move_count} moves.")
    assert "solver" in player.message
    player.await_solver()
    chart = player.area.panel.findChild(LineChart)
    values = chart.plot.lines[0].values
    assert None not in values
    assert 0 < values[0] <= values[-1] == 1
    assert rows(player)[0].startswith("The start. By the cards seen, the chances to win were ")
    assert rows(player)[-1].endswith("won the game.")
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton)
    assert 0 < player.game.done < len(player.game.turns)


@pytest.mark.parametrize("text_scale", [100, 200])
def test_every_control_is_named_in_view_and_reached_by_tab(launch, text_scale):
    player = launch(
        file=str(LOSING_MOVE), worker=SILENT_WORKER, size=(1280, 720), text_scale=text_scale
    )
    player.press("V")
    names = []
    for _ in range(7):
        player.press("Tab")
        control = QApplication.focusWidget()
        assert not control.visibleRegion().isEmpty()
        names.append(control.accessibleName() or control.text())
    assert names == [
        *("Verdict", "Moments that mattered", "Previous move", "Moves on the table", "Next move"),
        *("Play on from here", "Close"),
    ]
    player.press("Enter")
    assert player.model.activities.is_ordinary_play


def test_switches_step_practise_and_close(launch):
    player = launch(file=str(LOSING_MOVE), worker=SILENT_WORKER, switches=2)
    player.choose("review")
    switches.choose(player, "Previous move")
    assert player.game.done == 50
    switches.choose(player, "Play on from here")
    assert player.model.activities.current.is_practising
    player.choose("review")
    switches.choose(player, "Close")
    assert player.model.activities.is_ordinary_play
