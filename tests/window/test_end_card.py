"""The one card at the end of a game, won or lost."""

import pytest
from PySide6.QtWidgets import QLabel

from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import is_legal
from canfield_qt.solver.plain_player import plain_game


@pytest.fixture
def lost(launch):
    """A deal that can be won, played plainly into a dead end."""
    player = launch(2, 3, reduce_motion=True)
    player.await_solver()
    for move in plain_game(player.game.start).moves:
        if not player.session.stuck and is_legal(player.position, move):
            player.session.play(move)
    assert player.session.stuck
    player.await_solver()
    return player


def buttons(player):
    return [offer.text for offer in player.area.game_banner.offers]


def test_a_dead_end_tells_how_far_the_game_got_and_leads_back(lost):
    card = lost.area.game_banner
    shown = [label.text() for label in card.findChildren(QLabel) if label.isVisible()]
    assert shown == ["No useful move is left.", f"Cards up: {sum(lost.position.up)} of 52."]
    assert buttons(lost) == ["Back to where I could win", "Try that moment again", "Next game"]
    assert card.buttons[0].isDefault()
    assert "No useful move is left." in lost.press("L") and "Your choices" in lost.message
    lost.push("Back to where I could win")
    lost.await_solver()
    assert card.isHidden() and not lost.session.stuck


def test_a_game_that_is_over_is_left_without_a_question(lost):
    lost.press("F2")
    assert lost.dialog is None
    lost.await_solver()
    assert (lost.game.done, lost.records().played, lost.records().won) == (0, 1, 0)


def test_f2_asks_what_to_deal_while_the_game_can_go_on(player):
    player.press("3", "F2")
    assert player.dialog.windowTitle() == "New game"


def test_the_card_of_a_dead_end_hides_no_pile_and_can_be_closed(lost):
    lost.resize(1366, 730)
    card = lost.area.game_banner
    for look in {}, {"zoom": 300, "text_scale": 200}:
        lost.set(**look)
        lost.settle()
        assert all(lost.view.table.top_rect(pile).bottom() <= card.y() for pile in Pile)
    lost.press("Esc")
    assert card.isHidden()


def test_a_resumed_dead_end_tells_the_choices_that_its_card_has(lost, launch):
    lost.choose("puzzles")
    told = len(lost.log)
    lost.press("Esc")
    lost.await_solver()
    (choices,) = [text for text in list(lost.log)[told:] if "Your choices" in text]
    assert "Back to where I could win" in choices
    player = launch()
    player.await_solver()
    assert player.log[-1] == choices


def test_a_dead_end_is_left_without_a_question_from_a_puzzle_too(lost):
    lost.choose("puzzles")
    lost.parts.starter.deal(3, 3)
    assert (lost.dialog, lost.game.deal_number) == (None, 3)


def test_a_win_says_what_can_be_done_next_and_cannot_be_paused(launch):
    player = launch(2, 3, reduce_motion=True)
    player.win()
    choices = "Next game (F2), Review this game (V), Records (Ctrl+E)"
    assert player.log[-1] == f"Your choices are: {choices}."
    assert player.press("L") == " ".join(list(player.log)[-2:])
    assert "You won!" in player.message
    assert player.press("P") == "This game is already won."
    assert player.area.game_banner.text.startswith("You won!")
