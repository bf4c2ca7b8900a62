"""Today's deal, the calendar, and copying a result."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield_qt.instance import LaunchRequest
from canfield_qt.output.control_names import value_of
from canfield_qt.solver.daily import daily_deal
from canfield_qt.storage.attempt import DealKind, Ending
from tests.support import switches
from tests.support.dialogs import record, texts
from tests.support.player import SILENT_WORKER, Player, write_settings

TODAY = date(2027, 3, 3)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(day):
        fixed = type("FixedDate", (date,), {"today": staticmethod(lambda: day)})
        monkeypatch.setattr("canfield_qt.model.calendar.date", fixed)

    set_to(TODAY)
    return set_to


@pytest.fixture
def player(launch):
    return launch(2, 3, worker=SILENT_WORKER)


@pytest.fixture
def end_daily(player, set_date):
    def end(days_ago, ending=Ending.WON, late=False, **fields):
        day = TODAY - timedelta(days_ago)
        set_date(TODAY if late else day)
        record(player, daily_deal(day, 3), ending, kind=DealKind.DAILY, daily_date=day, **fields)
        set_date(TODAY)

    return end


def after(player, *keys):
    player.press(*keys)
    return value_of(QApplication.focusWidget())


def streak(player):
    player.choose("calendar")
    summary = player.dialog.calendar.month.accessibleName()
    player.press("Esc")
    return int(summary.split()[3])


def test_todays_deal_is_that_of_the_mode_and_the_date_and_outlasts_a_restart(launch, player):
    player.press("Ctrl+D", "Space")
    attempt = launch(worker=SILENT_WORKER).session.attempt
    assert attempt.game.deal_number == daily_deal(TODAY, 3)
    assert (attempt.kind, attempt.daily_date) == (DealKind.DAILY, TODAY)


def test_a_daily_deal_is_named_when_dealt_resumed_and_asked_about(launch, player):
    name = "Daily deal of Wednesday, March 3, 2027."
    assert player.press("Ctrl+D").startswith(f"New game, Draw 3. {name}")
    assert name in player.press("Space", "I")
    assert name in launch(worker=SILENT_WORKER).message


def test_the_command_line_deals_it_once_and_then_resumes_it(launch):
    write_settings(launch.folders, {})
    for opening in "New game, Draw 1.", "Game resumed, Draw 1, 1 move.":
        player = Player(launch.folders, LaunchRequest(draw=1, daily=True), SILENT_WORKER)
        said, dialog, number = list(player.log), player.dialog, player.game.deal_number
        player.press("Space")
        player.quit()
        assert (len(said), dialog, number) == (1, None, daily_deal(TODAY, 1))
        assert said[0].startswith(opening)


def test_new_game_offers_it_in_the_chosen_mode_with_no_second_question(player):
    player.press("Space", "Ctrl+N", "Down")
    player.push("Today's deal")
    assert (player.dialog, player.game.deal_number) == (None, daily_deal(TODAY, 1))


def test_it_asks_nothing_and_never_leaves_itself(player):
    player.press("Space", "Ctrl+D")
    assert player.press("Space", "Ctrl+D").startswith("Game resumed, Draw 3, 1 move.")
    player.press("Ctrl+N")
    player.push("Today's deal")
    assert (player.game.move_count, player.records().played) == (1, 0)


def test_each_day_speaks_its_date_and_what_became_of_it(player, end_daily):
    end_daily(1, turns=3, seconds=61)
    end_daily(2, helped=True)
    end_daily(3, Ending.LOST)
    end_daily(4, late=True)
    player.choose("calendar")
    assert after(player) == "Wednesday, March 3, 2027: Today, not won yet."
    assert after(player, "Left").startswith("Tuesday, March 2, 2027: Won on the day. 3 move")
    assert "March 1, 2027: Won on the day, with help." in after(player, "Left")
    assert "February 28, 2027: Played, but not won." in after(player, "Left")
    assert "February 2027" in texts(player)
    assert "February 27, 2027: Won on another day." in after(player, "Left")
    assert "February 20, 2027: Not played." in after(player, "Up")
    assert "January 20, 2027" in after(player, "PgUp")
    assert "December 1, 2026" in after(player, "Home", "Left")
    assert "March 3, 2027" in after(player, "End", "Right", "Down", "PgDown")


def test_an_earlier_day_is_played_by_key_and_by_pointer_but_no_later_one(player):
    player.choose("calendar")
    player.press("Up", "Enter")
    assert player.session.attempt.daily_date == date(2027, 2, 24)
    player.choose("calendar")
    month = player.dialog.calendar.month
    for item in month.item(month.currentRow() - 1), month.item(month.currentRow() + 1):
        place = month.visualItemRect(item).center()
        QTest.mouseClick(month.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.push("Play this deal")
    assert player.game.deal_number == daily_deal(date(2027, 3, 2), 3)


def test_any_day_is_played_by_switch(player):
    player.set(switches=2)
    player.choose("calendar")
    switches.choose(player, "Earlier month")
    switches.choose(player, "Calendar", "Go left")
    switches.choose(player, "Choose this one")
    assert player.session.attempt.daily_date == date(2027, 2, 2)


def test_only_a_win_on_the_day_extends_the_streak(player, end_daily):
    for days_ago in 4, 2, 1:
        end_daily(days_ago)
    end_daily(3, late=True)
    end_daily(0, Ending.LOST)
    assert streak(player) == 2
    end_daily(0, helped=True)
    assert streak(player) == 3


@pytest.mark.parametrize("is_second_try", [False, True])
def test_a_deal_begun_on_its_day_extends_the_streak_whenever_it_is_won(
    launch, player, end_daily, set_date, is_second_try
):
    end_daily(1)
    if is_second_try:
        end_daily(0, Ending.LOST)
    else:
        player.press("Ctrl+D", "Space")
    set_date(TODAY + timedelta(1))
    player = launch(worker=SILENT_WORKER)
    player.press("Ctrl+D")
    player.choose("calendar")
    assert ("not finished yet" in after(player, "Left")) != is_second_try
    player.press("Enter", "Space")
    player.session.attempt.ending = Ending.WON
    player.app.autosave.save_all()
    assert streak(player) == 2
    player.choose("calendar")
    assert "March 3, 2027: Begun on the day, and won later." in after(player, "Left")


def test_an_open_calendar_moves_on_at_midnight(player, set_date):
    player.choose("calendar")
    set_date(TODAY + timedelta(1))
    player.model.calendar.look()
    assert after(player) == "Thursday, March 4, 2027: Today, not won yet."
    assert after(player, "Left").endswith("March 3, 2027: Missed.")
    assert after(player, "Left").endswith("March 2, 2027: Not played.")


def test_a_changed_clock_loses_nothing(player, end_daily, set_date):
    for days_ago in 2, 1, 0:
        end_daily(days_ago)
    set_date(TODAY - timedelta(1))  # As after a flight to the west.
    assert streak(player) == 3
    set_date(date(2001, 1, 1))
    player.choose("calendar")
    assert player.dialog.calendar.month.last == TODAY
    player.press("Esc")
    set_date(TODAY + timedelta(400))
    assert streak(player) == 0
    set_date(TODAY)
    assert streak(player) == 3


def test_a_result_is_copied_from_the_calendar(player, end_daily):
    end_daily(0, turns=12, seconds=370, helped=True)
    player.choose("calendar")
    player.push("Copy result")
    line = QApplication.clipboard().text()
    assert line.startswith("Canfield 2027-03-03, Draw 3: won in 12 move")
    assert line.endswith(", 6:10, with help.")


def test_a_daily_deal_is_won_and_its_result_copied(launch):
    player = launch(2, 1)
    player.press("Ctrl+D")
    assert not player.parts.dispatcher.is_enabled("copy_result")
    player.win()
    player.choose("copy_result")
    line = QApplication.clipboard().text()
    assert line.startswith(f"Canfield 2027-03-03, Draw 1: won in {player.game.move_count} move")
    assert line.endswith("without help.")
    player.press("U")
    player.session.attempt.seconds += 100
    player.win()
    player.choose("copy_result")
    assert QApplication.clipboard().text() == line
    assert streak(player) == 1


def test_the_deal_number_is_copied(player):
    assert player.press("Ctrl+C") == "Deal number 2 is copied."
    assert QApplication.clipboard().text() == "2"
