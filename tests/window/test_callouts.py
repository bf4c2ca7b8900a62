import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication, QLabel

from canfield_qt.engine.position import Pile
from canfield_qt.model.place import Place
from canfield_qt.window.actions.ask import MENU as ASK
from tests.support.player import SILENT_WORKER


@pytest.fixture
def player(launch):
    return launch(2, 3, reduce_motion=True, worker=SILENT_WORKER)


def test_a_move_is_put_in_words_only_for_those_who_want_it(player):
    player.press("3")
    assert not player.area.message.isVisible()
    assert player.area.callout.text == ""
    player.set(show_messages=True)
    assert player.area.message.isVisible()
    assert player.message.startswith("10 of clubs to column 2.")


def test_with_the_transcript_no_message_is_shown_twice(launch):
    player = launch(2, 3, reduce_motion=True, show_messages=True)
    callout = player.area.callout
    assert player.ask("H").startswith(("Move", "Draw", "Play"))
    assert shown(callout) == []
    assert all(callout.rect().contains(each.geometry()) for each in callout.buttons[:2])
    player.push("Play the hint")
    assert player.game.done
    assert player.press("Shift+U") == "There is nothing to redo."
    assert callout.isHidden()


def test_a_listener_brings_the_transcript_and_the_focus_ring(player, monkeypatch):
    speech = player.window.speech
    monkeypatch.setattr(type(speech), "has_listener", True)
    speech.listener_changed.emit()
    assert player.area.message.isVisible()
    assert player.view.table_scene.marks


@pytest.mark.parametrize("language", ["en", "ar"])
def test_callouts_share_one_place_under_the_reserve_and_move_no_card(launch, language):
    player = launch(2, 3, worker=SILENT_WORKER, language=language)
    told, table = player.drag("9S", "6H"), player.view.table
    callout = QRectF(player.area.callout.geometry())
    assert player.area.callout.text == told
    assert callout.top() > table.top_rect(Pile.RESERVE).bottom()
    player.press("T")
    answer = QRectF(player.area.callout.geometry())
    assert (answer.bottomLeft(), answer.width()) == (callout.bottomLeft(), callout.width())
    assert player.view.table.placements == table.placements
    filled = [pile for pile in Pile if player.position.cards(pile)]
    assert not any(callout.intersects(table.rect(Place(pile))) for pile in filled)
    player.click(Pile.STOCK)
    assert player.area.callout.text == ""


def test_every_answer_is_seen_without_the_transcript(player):
    player.press("Space")
    for action in ASK.actions():
        told = len(player.log)
        player.choose(action.id)
        if player.dialog:
            player.press("Esc")
        elif len(player.log) > told:
            assert player.area.callout.text == player.log[-1], action.id
            assert player.view.rect().contains(player.area.callout.geometry())
    player.press("T", "Esc")
    assert player.area.callout.text == ""


def test_the_end_of_an_idle_pass_is_seen(player):
    player.press(*["Space"] * 13)
    assert player.area.callout.text.endswith("There is still a useful move.")


def test_a_hint_is_played_from_its_callout_by_mouse_or_by_keys(launch):
    player = launch(2, 3, reduce_motion=True)
    assert player.ask("H") == player.area.callout.text
    player.push("Play the hint")
    done = player.game.done
    assert done
    player.ask("H")
    player.press(*["Tab"] * 5)
    assert QApplication.focusWidget() is player.area.callout.buttons[0]
    player.press("Enter")
    assert player.game.done > done
    assert player.window.access.spots.has_focus()


def win_at_once(player):
    """The window is shown only the last move."""
    game = player.game
    for move in player.winning_moves():
        game.play(move, player.session.assists)
    game.undo()
    player.session.play(move)
    player.attend()


def shown(banner):
    return [label.text() for label in banner.findChildren(QLabel) if label.isVisible()]


def test_the_win_card_shows_the_result_the_streak_and_a_new_best(launch):
    player = launch(2, 3, reduce_motion=True)
    banner = player.area.game_banner
    player.session.attempt.seconds = 600
    win_at_once(player)
    assert shown(banner)[:3] == ["You won!", str(player.game.move_count), "Moves"]
    assert shown(banner)[-2:] == ["1", "Streak"]
    assert "New best" not in shown(banner)
    player.model.dealer.deal_number(3, 3)
    player.session.attempt.seconds = 300
    win_at_once(player)
    assert shown(banner)[-4:] == ["Time", "New best", "2", "Streak"]
    assert "Your best time yet. 2 win" in player.log[-1]
    assert player.view.rect().contains(banner.geometry())
    player.push("Next game")
    player.await_solver()
    assert (banner.text, player.game.done) == ("", 0)


def test_the_status_names_a_level_only_if_it_was_chosen_or_the_game_is_over(launch):
    player = launch(2, 3, reduce_motion=True, level="gentle")
    player.model.dealer.deal_number(2, 3, "hard")
    assert player.area.status.text().split("\u2003")[:2] == ["Draw 3", "Deal 2"]
    win_at_once(player)
    assert player.area.status.text().split("\u2003")[:3] == ["Draw 3", "Hard", "Deal 2"]
    player.press("F2")
    player.await_solver()
    assert player.area.status.text().split("\u2003")[1] == "Gentle"


def test_a_daily_win_can_be_copied(launch):
    player = launch(2, 3, reduce_motion=True)
    player.press("Ctrl+D")
    win_at_once(player)
    assert shown(player.area.game_banner)[-2:] == ["1", "Daily streak"]
    assert [button.text for button in player.area.game_banner.offers][-1].startswith("Copy")


def test_a_hint_is_taken_down_when_auto_play_changes(launch):
    player = launch(2, 3)
    player.ask("H")
    player.set(theme="dark")
    assert player.area.callout.isVisible()
    player.set(autoplay=False)
    assert player.area.callout.isHidden()


def test_the_cards_of_a_why_follow_the_look(launch):
    player = launch(2, 3)
    player.ask("H")
    player.press("H")
    before = player.area.callout.grab().toImage()
    player.set(four_colours=True)
    assert player.area.callout.grab().toImage() != before
