import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider

from canfield_qt.engine.reading import read_game
from canfield_qt.look.art.marks import Mark
from canfield_qt.window.panels.review import open_review
from canfield_qt.window.panels.review_chart import ReviewChart
from canfield_qt.window.widgets.why_view import WhyView
from tests.support import switches
from tests.support.player import CASES, SILENT_WORKER, case, let_layouts_settle, wait_until
from tests.window.test_clipping import clipped

LOSING_MOVE = CASES / "faults" / "losing-move.txt"
ERROR = (
    "Move 51 was a mistake: 2 of diamonds to its foundation. "
    "Better: 2 of diamonds onto 3 of spades in column 3. It cut your chance from about "
)


def verdict(player):
    wait_until(lambda: player.model.activities.current.timeline.proof, seconds=90)
    return player.area.panel.scroll_area.accessibleDescription()


def tab_stops(player, count):
    for _ in range(count):
        player.press("Tab")
        let_layouts_settle()
        control = QApplication.focusWidget()
        assert not control.visibleRegion().isEmpty()
        yield control.accessibleName() or control.text()


def test_a_lost_game_opens_on_its_costliest_error_which_can_be_heard_seen_and_explained(launch):
    player = launch(file=str(LOSING_MOVE), size=(1366, 730))
    own = player.game
    player.press("V")
    assert "Before move 51, a player who knew every card could still win." in verdict(player)
    worst = player.game.done + 1
    assert f" mistake was move {worst}. It cut your chance from about " in player.message
    player.area.panel.findChild(QSlider).setValue(50)
    assert player.position == own.position_after(50)
    assert player.marks(Mark.HINT) and not player.marks(Mark.FITS)

    assert player.press("Left") == "After move 49 of 51. Next: 8 of spades to column 2."
    assert not player.marks(Mark.HINT)
    assert player.press("H") == "The review has no mistake to explain here."
    assert ERROR in player.press("Right")
    assert "would have no place" in player.press("H")
    assert player.area.callout.findChild(WhyView).isVisible()
    assert player.press("Right").endswith("That was a mistake.")
    player.area.panel.findChild(QSlider).setValue(7)
    assert player.position == own.position_after(7)
    while not player.press("Down").startswith(ERROR):
        assert "no other" not in player.message
    QTest.mouseClick(player.area.panel.findChild(ReviewChart), Qt.MouseButton.LeftButton)
    assert 0 < player.game.done < 50

    for text_scale in 100, 200:
        player.set(text_scale=text_scale)
        player.parts.access.spots.focus()
        names = list(tab_stops(player, 3))
        assert names[:2] == ["Verdict", f"Why was move {worst} a mistake?"]
        assert not clipped(player.area.panel)
    player.set(switches=2)
    switches.choose(player, "Why was move 51 a mistake?")
    assert player.position == own.position_after(50)


def test_practice_is_kept_until_the_player_agrees_to_end_it(launch):
    player = launch(file=str(LOSING_MOVE), worker=SILENT_WORKER)
    own = player.game
    player.press("V", "Left")
    assert player.press("Enter").startswith("Practice from move 51.")
    player.press("Shift+W", "3")
    practised = player.position
    player.push("Back to the review")
    assert player.position == own.position_after(50)
    player.press("Left")
    player.push("Close")
    assert player.dialog.windowTitle() == "Close the review?"
    player.press("Esc")
    player.push("Continue your practice")
    assert player.position == practised
    player.press("V", "V")
    player.push("Close the review")
    assert (player.game, own.done, player.area.panel) == (own, 51, None)


def test_reviewing_a_deal_is_help_with_that_deal_alone(player):
    assert player.press("V") == "There is no move to review yet."
    player.press("3")
    attempt, position = player.session.attempt, player.position
    open_review(player.parts.panels, player.model, read_game(LOSING_MOVE.read_text()))
    player.press("Left", "W")  # A move tried is practice.
    assert player.model.activities.current.practice
    assert player.press("P") == "That cannot be done just now."
    player.press("U", "V", "V")
    assert (player.session.attempt, player.position, attempt.helped) == (attempt, position, False)
    assert not player.records().recent

    player.press("V")
    assert verdict(player).endswith("This game can still be won.")
    assert attempt.helped


def test_a_stored_game_that_does_not_say_how_auto_play_was_set_is_told_so(player):
    game = read_game((CASES / "faults" / "review-without-auto-play.txt").read_text())
    open_review(player.parts.panels, player.model, game)
    said = verdict(player)
    assert "After move 11, not even a player" in said and "is true either way" in said
    assert "never" not in said


def test_a_won_game_has_a_chart_that_ends_in_certainty(launch):
    player = launch(file=case("win-draw-1"))
    player.press("V")
    assert "could" not in verdict(player)
    assert (
        player.area.panel.findChild(ReviewChart)
        .accessibleDescription()
        .endswith("100% with 0 cards.")
    )


def test_a_relative_is_told_only_where_it_could_be_won(launch):
    player = launch(file=str(CASES / "family" / "games" / "storehouse-stuck.txt"))
    player.press("V")
    assert verdict(player).startswith("This game could never be won.")
    assert player.area.panel.findChild(ReviewChart).isHidden()


@pytest.mark.parametrize("text_scale", [100, 200])
def test_every_control_is_named_in_view_and_reached_by_tab(launch, text_scale):
    player = launch(
        file=str(LOSING_MOVE), worker=SILENT_WORKER, size=(1280, 720), text_scale=text_scale
    )
    player.press("V")
    assert list(tab_stops(player, 6)) == [
        *("Verdict", "Previous move", "Moves played", "Next move"),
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
    assert player.model.activities.current.practice
    player.choose("review")
    switches.choose(player, "Close")
    assert player.model.activities.is_ordinary_play
