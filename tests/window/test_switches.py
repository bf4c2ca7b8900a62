from datetime import date, timedelta

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.writing import write_position
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.choices import distinct_moves
from canfield_qt.window.switches.scan_ring import ScanRing
from canfield_qt.window.switches.switch_trial import SwitchTrial
from tests.support.dialogs import DIALOGS, FILE_DIALOGS, keep_files_in, listen, record
from tests.support.games import table
from tests.support.player import CASES, LEFT, PLAIN, SILENT_WORKER, pause, wait_until
from tests.support.switches import choose, let_a_step_pass, offer, offers, reach, win

TEN = "10 of clubs to column 2."
DRAW_ON = "Draw until a card can be played."

pytestmark = pytest.mark.qt_log_ignore("does not support grabbing", extend=True)


@pytest.fixture(autouse=True)
def no_waiting_for_a_reader(monkeypatch):
    for name in "GAP_MS", "SETTLE_MS":
        monkeypatch.setattr(f"canfield_qt.output.speech.{name}", 1)


@pytest.fixture
def player(launch):
    return launch(2, 3, switches=2, reduce_motion=True)


@pytest.fixture
def one(launch):
    """Has one switch."""
    return launch(2, 3, switches=1, scan_ms=10_000, reduce_motion=True)


def end_trial(player):
    """The time to keep a change is up."""
    if (timer := player.window.findChild(SwitchTrial).findChild(QTimer)).isActive():
        timer.start(0)
        wait_until(lambda: not timer.isActive())


def test_two_switches_win_a_game_undo_and_start_another(launch):
    player = launch(55, 3, switches=2, reduce_motion=True)
    win(player)
    assert player.records().won == 1
    assert choose(player, "Undo").startswith("Undone.")
    choose(player, "More choices", "Play, menu", "Redo", "Next game")
    wait_until(lambda: not player.position.is_won)


def test_the_commonest_things_are_nearest(player):
    assert offers(player) == [
        "10 of clubs to column 2.",
        DRAW_ON,
        "Draw.",
        "Hint.",
        "More choices.",
    ]
    choose(player, "Draw.")
    assert offers(player)[:3] == [DRAW_ON, "10 of clubs to column 2.", "Draw."]
    choose(player, DRAW_ON)
    assert offer(player) == "9 of diamonds to column 3."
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

    choose(player, "Draw.")
    reached, dispatcher = set(texts(player.parts.scanner.choices)), player.parts.dispatcher
    wanted = [a for a in dispatcher.actions.values() if dispatcher.is_enabled(a.id)]
    missed = [a.id for a in wanted if not any(text.startswith(a.name) for text in reached)]
    assert missed == ["switch_next", "switch_choose"]


def test_a_switch_asks_what_is_on_the_table_and_can_ask_again(player):
    told = choose(player, "More choices", "Accessibility", "Ask", "Foundations")
    assert "7" in told
    assert offer(player) == "Foundations and base rank."


def test_an_offered_move_is_shown_in_words_and_on_the_cards(player):
    offer(player)
    marks = list(player.view.table_scene.marks)
    assert player.area.offer.text() == "10 of clubs to column 2."
    player.press("Space")
    assert marks not in (player.view.table_scene.marks, [])


@pytest.mark.parametrize("action", [*DIALOGS, *FILE_DIALOGS, "find_card", "back_up", "restore"])
def test_every_dialog_is_scanned_and_has_a_way_back(player, action, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    record(player, 7)
    choose(player, "Draw.")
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
    ways_out = ("Close", "Cancel", "Just play")
    choose(player, next(text for text in texts if text.startswith(ways_out)))
    assert (player.dialog, offer(player)) == (None, DRAW_ON)


def test_switches_work_each_kind_of_control(player):
    choose(player, "More choices", "Settings", "Show the clock")
    assert offer(player) == "Show the clock. Off."
    choose(player, "Moving", "Ignore repeated", "Raise it.", "Raise it.", "Go back")
    assert offer(player) == "Ignore repeated presses, milliseconds. 200."
    player.set(cooldown_ms=0)
    choose(player, "Close", "More choices", "New game", "Level", "Gentle", "Deal number")
    assert player.dialog.level.currentText().startswith("Gentle")
    choose(player, "Type a character from 0", "5", "5", "Go back", "Go back", "Deal.")
    assert player.game.deal_number == 55


def test_a_switch_reads_the_help_by_paragraph(player):
    choose(player, "More choices", "How to play", "Help text")
    spoken = listen(player)
    choose(player, "Next paragraph", "Next paragraph")
    paragraph = player.dialog.text.document().findBlockByNumber(2).text()
    wait_until(lambda: spoken[-2:] == [paragraph, "Next paragraph."])


def test_a_banner_that_arrives_by_itself_comes_next_and_then_waits_behind_the_moves(player):
    reach(player, DRAW_ON)
    player.parts.notices.show(lambda: "A notice.")
    wait_until(lambda: "Close." in offers(player))
    assert offer(player) == DRAW_ON
    player.press("Space")
    assert offer(player) == "Close."
    choose(player, "Draw.")
    assert offer(player) == DRAW_ON
    choose(player, "Close")
    assert player.area.notice_banner.isHidden()


def test_the_offer_stays_when_a_banner_before_it_goes_by_itself(player):
    player.parts.notices.show(notice := lambda: "A notice.")
    reach(player, "Close.")
    reach(player, DRAW_ON)
    player.parts.notices.withdraw(notice)
    wait_until(lambda: "Close." not in offers(player))
    assert offer(player) == DRAW_ON


def test_no_offer_piles_up_behind_a_dialog(player):
    spoken = listen(player)
    player.choose("settings")
    for switches in 1, 2, 1, 2:
        player.set(switches=switches)
    spoken.clear()
    player.press("Esc")
    wait_until(lambda: TEN in spoken and not player.window.speech.is_speaking)
    assert spoken.count(TEN) == 1


def test_an_offer_follows_the_result_and_in_braille_keeps_it_on_the_line(player):
    spoken = listen(player)
    result = choose(player, "10 of clubs")
    wait_until(lambda: spoken[-2:] == [result, offer(player)])
    player.set(verbosity="braille")
    result = choose(player, "Draw.")
    wait_until(lambda: spoken[-1] == f"{result} {offer(player)}")


def test_one_switch_scans_by_time_and_the_clock_rests_with_it(launch):
    player = launch(2, 3, switches=1, scan_ms=300)
    scanner, clock = player.parts.scanner, player.session.clock
    choose(player, TEN)
    wait_until(lambda: scanner.text == "Draw.")
    wait_until(lambda: scanner.resting or let_a_step_pass(player))
    assert not clock.runs
    player.press("Space")
    assert (scanner.resting, clock.runs, player.game.done) == (False, True, 1)


def test_a_click_anywhere_is_the_switch(player):
    player.set(pointer_switch=True)
    handle, corner = player.window.windowHandle(), QPoint(40, 50)  # On the toolbar.
    offer(player)
    for _ in range(2):
        QTest.mouseClick(handle, LEFT, PLAIN, corner)
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, PLAIN, corner)
    assert (player.dialog, [str(move) for move in player.game.moves()]) == (None, ["draw"])


@pytest.mark.parametrize("where", ["TC", QPoint(40, 50)])
def test_a_touch_anywhere_is_the_switch(one, where):
    one.set(pointer_switch=True)
    offer(one)
    handle, screen = one.window.windowHandle(), QTest.createTouchDevice()
    QTest.touchEvent(handle, screen).press(0, one.point(where), handle).commit()
    QTest.touchEvent(handle, screen).release(0, one.point(where), handle).commit()
    assert (one.dialog, [str(move) for move in one.game.moves()]) == (None, ["TC-2"])


def test_a_held_switch_chooses_once(player):
    offer(player)
    for repeats in False, True, True:
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN, "", repeats)
        QApplication.sendEvent(player.window.windowHandle(), event)
        pause(0)
    assert player.game.done == 1


def test_a_switch_ends_a_pause(player):
    choose(player, "Draw.", "More choices", "Game, menu", "Pause")
    assert player.message == "The game is paused. Press your switch to go on."
    assert not player.session.clock.runs
    player.press("Space")
    assert (player.session.clock.runs, offer(player), player.game.done) == (True, DRAW_ON, 1)


def test_switches_from_the_command_line_hold_for_that_run(launch):
    player = launch(2, 3)
    player.app.take_over(LaunchRequest(switches=2))
    assert offer(player) == TEN
    player.set(volume=30)
    settings = launch().model.settings
    assert (settings.switches, settings.volume) == (0, 30)


def test_one_switch_reviews_an_earlier_game_from_the_records(one):
    record(one, 7)
    record(one, 8)
    choose(one, "More choices", "Records", "Games, page", "Your games", "Go down", "Go back")
    choose(one, "Copy number")
    assert QApplication.clipboard().text() == "7"
    choose(one, "Review")
    assert (one.dialog, one.game.deal_number) == (None, 7)
    choose(one, "Close")
    assert (one.game.deal_number, offer(one)) == (2, TEN)


def test_one_switch_reaches_any_day_of_the_calendar(one, monkeypatch):
    monkeypatch.setattr("canfield_qt.window.records.month.FIRST_DAY", date(2000, 1, 1))
    choose(one, "More choices", "Game, menu", "Calendar", "Calendar", "Go up", "Go left")
    assert one.dialog.calendar.month.day == date.today() - timedelta(8)
    choose(one, "Go right", *["Go down"] * 2, "Choose this one")
    wait_until(lambda: one.session.attempt.daily_date == date.today())


def test_one_switch_works_the_review(one):
    choose(one, "10 of clubs", "Draw.", "More choices", "Coach, menu", "Review this game")
    one.await_solver()
    spoken = listen(one)
    choose(one, "Moves played", "Lower it.")
    wait_until(lambda: spoken[-2:] == [one.log[-1], "Lower it."])
    assert one.log[-1].startswith("After move 1 of 2.")
    choose(one, "Go back")
    choose(one, "Previous move", "Play on from here", "Draw.", "Back to the review", "Close")
    choose(one, "Close the review")
    assert (one.model.activities.is_ordinary_play, one.game.done) == (True, 2)


def test_any_press_pauses_show_me_and_its_controls_follow(one):
    one.set(show_me_ms=10_000)
    choose(one, "More choices", "Coach, menu", "Show me the solution", "Show me")
    wait_until(lambda: offers(one) == ["Pause."])
    choose(one, "Pause", "Faster")
    done = one.game.done
    choose(one, "One move")
    wait_until(lambda: one.game.done > done)
    choose(one, "Go on", "Pause", "Stop")
    assert (one.model.activities.is_ordinary_play, one.model.settings.show_me_ms) == (True, 6000)


def test_one_switch_takes_the_lesson_and_leaves_it(one):
    choose(one, "More choices", "Help, menu", "Learn to play", "Start")
    done = one.game.done
    choose(one, offer(one))
    assert one.game.done == done + 1
    choose(one, "Leave the lesson")
    assert one.game.deal_number == 2


def test_one_switch_picks_a_cloth_and_a_suit_colour(one):
    choose(one, "More choices", "Settings", "Seeing", "Cloth")
    choose(one, offers(one)[-1], "Choose the colour of each suit", "Hearts")
    choose(one, offers(one)[-1], "Close")
    assert one.model.settings.cloth
    assert one.model.settings.suit_colours


def test_one_switch_saves_over_a_file_and_opens_it(one, tmp_path, monkeypatch):
    (folder := tmp_path / "documents").mkdir()
    (folder / "a.txt").write_text("")
    keep_files_in(folder, monkeypatch)
    choose(one, "10 of clubs", "More choices", "Game, menu", "Share", "Save as", "File name")
    choose(one, "Type a character from a", "a.", "Go back", "Go back")
    reach(one, "Save.")

    def answer():
        question = one.dialog
        try:
            choose(one, "Yes")
        finally:
            question.close()

    QTimer.singleShot(0, answer)  # Qt asks its question in a loop of its own.
    one.press("Enter")
    wait_until(lambda: not one.dialog)
    (folder / "a.txt").rename(folder / "a.game")
    choose(
        one,
        "Draw.",
        "More choices",
        "Game, menu",
        "Share",
        "Open a game",
        "Files of type",
        "All files",
    )
    choose(one, "Files.")
    files = one.parts.scanner.choice.control
    wait_until(lambda: files.model().rowCount(files.rootIndex()))
    choose(one, "Go down", "Choose this one")
    assert [str(move) for move in one.game.moves()] == ["TC-2"]


@pytest.mark.parametrize("mode", ["Off", "Two switches"])
def test_a_change_that_would_strand_one_switch_is_taken_back(one, mode):
    spoken = listen(one)
    choose(one, "More choices", "Settings", "Moving", "Switch play", mode)
    wait_until(
        lambda: "To keep this change, press a key or button that is not your switch." in spoken
    )
    assert one.model.settings.switches != 1
    end_trial(one)
    wait_until(lambda: "Switch play. One switch, timed." in offers(one))
    choose(one, "Close", "Draw.")
    assert one.game.done == 1


def test_any_other_key_keeps_such_a_change(one):
    choose(one, "More choices", "Settings", "Moving", "Switch play", "Off")
    one.press("Tab")
    end_trial(one)
    assert one.model.settings.switches == 0


def test_a_change_that_leaves_the_switches_working_just_stands(player):
    choose(player, "More choices", "Settings", "Moving", "Switch play", "One switch")
    end_trial(player)
    assert player.model.settings.switches == 1


def test_many_moves_that_gain_nothing_wait_behind_their_piles(launch, tmp_path):
    position = table("TD 9S 8D 7S", "9H 8C 7H 6C", "KH", "", waste="2S")
    (file := tmp_path / "game.txt").write_text(write_position(position))
    player = launch(file=str(file), switches=2, autoplay=False, autofinish=False)
    assert {"Other moves from column 1.", "Other moves from column 2."} < set(offers(player))
    assert choose(player, "Other moves from column 2", "6 of clubs").startswith("6 of clubs to")
    assert "Go back." not in offers(player)


@pytest.mark.parametrize("rules", RELATIVES)
def test_every_move_of_a_relative_is_offered(launch, rules):
    deal = CASES / "family" / "games" / f"{rules}-deal.txt"
    player = launch(file=str(deal), switches=2, worker=SILENT_WORKER)  # No verdict may come first.
    choose(player, "Close")  # The first game of a relative says how it differs.
    for turn in range(1, 7):
        offer(player)
        choices = player.parts.scanner.choices
        inside = [each for choice in choices[:-1] if choice.opens for each in choice.opens()]
        offered = {choice.move for choice in [*choices, *inside]} - {None}
        assert offered == set(distinct_moves(player.position))
        player.press("Enter")
        assert player.game.done == turn, (choices[0].text, player.log[-1])


def test_a_hints_buttons_come_first(player):
    choose(player, "Hint")
    player.await_solver()
    assert offer(player) == "Play the hint."
    choose(player, "Play the hint")
    assert player.game.done == 1


def test_the_themes_are_offered_by_name(launch):
    player = launch(2, 3, switches=2)
    player.choose("settings")
    choose(player, "General", "Theme", "Dark")
    assert player.model.settings.theme == "dark"
    assert "Theme. Dark." in offers(player)
