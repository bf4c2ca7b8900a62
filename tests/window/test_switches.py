import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.position import COLUMNS
from canfield_qt.engine.rules import Move
from canfield_qt.instance import LaunchRequest
from canfield_qt.window.scan_ring import ScanRing
from tests.support.dialogs import DIALOGS, FILE_DIALOGS, keep_files_in, record
from tests.support.player import LEFT, PLAIN, pause, wait_until
from tests.support.switches import choose, offer, offers


@pytest.fixture
def player(launch):
    return launch(2, 3, switches=2, reduce_motion=True)


def spoken_by(player):
    spoken = []
    player.window.speech.sent.connect(spoken.append)
    return spoken


def test_two_switches_win_a_game_undo_and_start_another(launch):
    player = launch(55, 3, switches=2, reduce_motion=True)
    for move in player.winning_moves():
        if move.column and not player.position.cards(move.column):  # The first stands for them all.
            move = Move(move.card, next(c for c in COLUMNS if not player.position.cards(c)))
        choose(player, move)
    assert player.records().won == 1
    assert choose(player, "Undo").startswith("Undone.")
    assert choose(player, "More choices", "New game", "Draw 1", "Deal.").startswith(
        "New game, Draw 1."
    )


def test_the_commonest_things_are_nearest(player):
    assert offers(player) == ["Draw.", "10 of clubs to column 2.", "Hint.", "More choices."]
    choose(player, "Draw")
    assert offer(player) == "Draw."
    assert "Undo." in offers(player)
    choose(player, "More choices")
    assert offers(player)[:6] == [
        "Go back.",
        "New game.",
        "Settings.",
        "Records.",
        "How to play.",
        "Quit.",
    ]
    choose(player, "Go back")
    assert offer(player) == "More choices."


def test_every_action_that_is_enabled_is_in_reach(player):
    def texts(choices):
        for choice in choices:
            yield from texts(choice.opens()) if choice.opens else [choice.text]

    choose(player, "Draw")
    reached, dispatcher = set(texts(player.parts.scanner.choices)), player.parts.dispatcher
    wanted = [a for a in dispatcher.actions.values() if dispatcher.is_enabled(a.id)]
    missed = [a.id for a in wanted if not {a.name, f"{a.name}."} & reached]
    assert missed == ["switch_next", "switch_choose"]


def test_a_switch_asks_what_is_on_the_table_and_can_ask_again(player):
    told = choose(player, "More choices", "Ask, menu", "Base rank")
    assert "7" in told
    assert offer(player) == "Base rank."


def test_an_offered_move_is_shown_in_words_and_on_the_cards(player):
    before = list(player.view.table_scene.marks)
    player.press("Space")
    assert player.area.offer.text() == "10 of clubs to column 2."
    assert player.view.table_scene.marks not in (before, [])


@pytest.mark.qt_log_ignore("This plugin does not support grabbing", extend=True)
@pytest.mark.parametrize("action", DIALOGS + FILE_DIALOGS)
def test_every_dialog_is_scanned_and_has_a_way_back(player, action, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    record(player, 7)
    choose(player, "Draw")
    player.choose(action)
    texts = offers(player)
    assert all(texts)
    for index, choice in enumerate(player.parts.scanner.choices):
        assert player.dialog.findChild(ScanRing).isVisible()
        if choice.opens:
            player.press("Enter")
            assert offer(player) == "Go back."
            player.press("Enter")
        assert offer(player) == texts[index]
        player.press("Space")
    choose(player, next(text for text in texts if text.startswith(("Close", "Cancel"))))
    assert (player.dialog, offer(player)) == (None, "Draw.")


def test_switches_work_each_kind_of_control(player):
    choose(player, "More choices", "Settings", "Show the clock")
    assert offer(player) == "Show the clock. Off."
    choose(player, "Controls", "Seconds per timed step", "Raise it.", "Raise it.", "Go back")
    assert offer(player) == "Seconds per timed step. 1.7."
    choose(player, "Close", "More choices", "New game", "Level", "Gentle", "Deal number")
    assert player.dialog.level.currentText().startswith("Gentle")
    choose(player, "Type a character from 0", "5", "5", "Go back", "Go back", "Deal.")
    assert player.game.deal_number == 55


def test_a_switch_reads_the_help_by_paragraph(player):
    choose(player, "More choices", "How to play", "Help text")
    spoken = spoken_by(player)
    choose(player, "Next paragraph", "Next paragraph")
    paragraph = player.dialog.text.document().findBlockByNumber(2).text()
    wait_until(lambda: spoken[-2:] == [paragraph, "Next paragraph."])


def test_a_new_banner_comes_first_and_then_waits_behind_the_moves(player):
    offer(player)
    player.parts.notices.show(lambda: "A notice.")
    wait_until(lambda: offer(player) == "Close.")
    choose(player, "Draw")
    assert offer(player) == "Draw."
    choose(player, "Close")
    assert player.area.notice_banner.isHidden()


def test_no_offer_piles_up_behind_a_dialog(player):
    spoken = spoken_by(player)
    player.choose("settings")
    for switches in 1, 2, 1, 2:
        player.set(switches=switches)
    spoken.clear()
    player.press("Esc")
    wait_until(lambda: "Draw." in spoken and not player.window.speech.is_speaking)
    assert spoken.count("Draw.") == 1


def test_an_offer_follows_the_result_and_in_braille_keeps_it_on_the_line(player):
    spoken = spoken_by(player)
    result = choose(player, "10 of clubs")
    wait_until(lambda: spoken[-2:] == [result, "Draw."])
    player.set(verbosity="braille")
    result = choose(player, "Draw")
    wait_until(lambda: spoken[-1] == f"{result} Draw.")


def test_one_switch_scans_by_time_and_the_clock_rests_with_it(launch):
    player = launch(2, 3, switches=1, scan_ms=300)
    scanner, clock = player.parts.scanner, player.session.clock
    choose(player, "Draw")
    wait_until(lambda: scanner.resting, seconds=90)
    assert not clock.runs
    player.press("Space")
    assert (scanner.resting, clock.runs, player.game.done) == (False, True, 1)


def test_a_click_anywhere_is_the_switch(player):
    player.set(pointer_switch=True)
    handle, corner = player.window.windowHandle(), QPoint(40, 50)  # On the toolbar.
    QTest.mouseClick(handle, LEFT, PLAIN, corner)
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, PLAIN, corner)
    assert (player.dialog, [str(move) for move in player.game.moves()]) == (None, ["TC-2"])


def test_a_held_switch_chooses_once(player):
    offer(player)
    for repeats in False, True, True:
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN, "", repeats)
        QApplication.sendEvent(player.window.windowHandle(), event)
        pause(0)
    assert player.game.done == 1


def test_a_switch_ends_a_pause(player):
    choose(player, "Draw", "More choices", "Game, menu", "Pause")
    assert not player.session.clock.runs
    player.press("Space")
    assert (player.session.clock.runs, offer(player), player.game.done) == (True, "Draw.", 1)


def test_switches_from_the_command_line_hold_for_that_run(launch):
    player = launch(2, 3)
    player.app.take_over(LaunchRequest(switches=2))
    assert offer(player) == "Draw."
    player.set(volume=30)
    settings = launch().model.settings
    assert (settings.switches, settings.volume) == (0, 30)
