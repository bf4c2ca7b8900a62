"""What holds for every dialog; New game, the two lists, the records, the help and About."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QRadioButton, QTabBar, QTabWidget, QWidget

from canfield_qt import __version__
from canfield_qt.output.speech import Speaker
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.commands import COMMANDS
from canfield_qt.window.dialogs.base import Dialog
from tests.support.dialogs import (
    DIALOGS,
    lines,
    name_of,
    record,
    rows,
    tab_round,
    tab_to,
    texts,
    type_text,
)
from tests.support.player import LEFT, case, wait_until


def pages(player):
    """Shows each page of the dialog in turn."""
    tabs = player.dialog.findChild(QTabWidget)
    for index in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(index)
        yield index


def controls(dialog):
    def takes_tab(widget):
        if isinstance(widget, QRadioButton):
            return widget.isChecked()  # Arrows reach the others.
        is_part = widget.focusProxy() or isinstance(widget.parent(), QTabBar)
        return widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not is_part

    widgets = dialog.findChildren(QWidget)
    return {each for each in widgets if each.isVisible() and each.isEnabled() and takes_tab(each)}


def listen(player):
    spoken = []
    player.dialog.findChild(Speaker).sent.connect(spoken.append)
    return spoken


@pytest.mark.parametrize("command", DIALOGS)
def test_tab_reaches_every_control_and_each_has_a_name_of_its_own(player, command):
    record(player, 7)
    player.press("Space")
    player.choose(command)
    assert player.dialog.windowTitle()
    for _ in pages(player):
        forwards = list(tab_round(player))
        assert set(forwards) == controls(player.dialog)
        assert list(tab_round(player, "Shift+Tab"))[1:] == forwards[:0:-1]
        names = [name_of(control) for control in forwards]
        assert all(names)
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("command", DIALOGS)
def test_escape_changes_nothing_and_returns_to_the_cursor(player, command):
    player.press("Space", "Right", "Right")
    before = (player.position, player.model.settings, list(player.log), QApplication.focusWidget())
    player.choose(command)
    formats = {each.textFormat() for each in player.dialog.findChildren(QLabel) if each.text()}
    assert formats <= {Qt.TextFormat.PlainText}
    player.press("Esc")
    wait_until(lambda: not player.window.findChildren(Dialog))
    after = (player.position, player.model.settings, list(player.log), QApplication.focusWidget())
    assert after == before


def test_a_question_with_no_spaces_in_it_is_still_given_to_the_reader(launch):
    player = launch(2, 3, language="ja")
    player.press("Space")
    player.choose("show_me")
    assert player.dialog.accessibleDescription() == texts(player)[-1]


class TestNewGame:
    def test_it_offers_the_present_mode_and_an_arrow_the_other(self, player):
        assert player.press("Ctrl+N", "Down", "Enter").startswith("New game, Draw 1.")
        assert player.press("Ctrl+N", "Enter").startswith("New game, Draw 1.")
        assert player.press("Ctrl+N", "Up", "Enter").startswith("New game, Draw 3.")

    def test_a_level_is_kept_only_by_dealing(self, player):
        player.press("Ctrl+N", "Tab", "Down", "Esc")
        assert (player.model.settings.level, player.game.deal_number) == ("any", 2)
        player.press("Ctrl+N", "Tab", "Down", "Enter")
        wait_until(lambda: player.game.deal_number != 2, seconds=90)
        assert player.model.settings.level == "gentle"
        player.press("Ctrl+N")
        assert player.dialog.level.currentText().startswith("Gentle")

    @pytest.mark.parametrize(
        ("typed", "number"), [(" 17 ", 17), ("999,999,999", 999_999_999), ("１２", 12), ("١٢", 12)]
    )
    def test_a_deal_by_number(self, player, typed, number):
        player.press("Ctrl+N", "Down", "Tab", "Tab")
        QApplication.focusWidget().insert(typed)
        assert not player.dialog.level.isEnabled()
        player.press("Enter")
        assert (player.game.deal_number, player.position.draw) == (number, 1)

    @pytest.mark.parametrize("typed", ["0", "1000000000", "-3", "1.5", "<b>seven"])
    def test_a_bad_number_is_shown_and_said_and_can_be_mended(self, player, typed):
        complaint = "A deal number is a whole number from 1 to 999999999."
        player.press("Ctrl+N", "Tab", "Tab")
        spoken = listen(player)
        type_text(typed)
        player.push("Deal")
        assert complaint in texts(player)
        wait_until(lambda: spoken == [complaint])
        player.press("Ctrl+A", "5", "Enter")
        assert player.game.deal_number == 5

    def test_restarting_is_no_loss(self, player):
        start = player.position
        player.press("3", "Ctrl+N")
        player.push("Restart this deal")
        assert (player.position, player.records().played) == (start, 0)

    def test_only_a_begun_game_gets_the_warning(self, player):
        warning = "Leaving the game in progress counts as a loss."
        player.press("Ctrl+N")
        assert warning not in texts(player)
        player.press("Esc", "Space", "Ctrl+N")
        assert warning in texts(player)


class TestLists:
    def test_a_legal_move_is_played_with_enter(self, player):
        player.press("M")
        assert lines(player.dialog.list) == [
            "10 of clubs onto jack of hearts in column 2.",
            "Draw.",
        ]
        assert texts(player) == ["2 moves"]
        assert player.press("Down", "Enter").startswith("4 of diamonds.")
        assert (player.dialog, player.game.done) == (None, 1)

    def test_a_legal_move_is_played_with_a_double_click(self, player):
        player.press("M")
        view = player.dialog.list
        point = view.viewport().mapTo(player.dialog, view.visualItemRect(view.item(0)).center())
        QTest.mouseDClick(player.dialog.windowHandle(), LEFT, pos=point)
        assert player.message.startswith("10 of clubs to column 2.")
        assert player.game.done == 1

    def test_a_won_game_has_no_move_to_play(self, launch):
        player = launch(file=case("win-draw-3"))
        player.press("M")
        assert texts(player) == ["0 moves"]
        player.press("Enter", "Esc")
        assert (player.dialog, player.position.is_won) == (None, True)

    def test_the_log_has_the_newest_message_first(self, player):
        said = [player.message, player.press("3"), player.press("B")]
        player.press("Ctrl+L")
        assert lines(player.dialog.list) == said[::-1]


class TestRecords:
    @pytest.fixture(autouse=True)
    def some_games(self, player):
        record(player, 11, turns=5, seconds=370)
        record(player, 12, turns=2, seconds=20, helped=True)
        record(player, 13, Ending.LOST, turns=3, seconds=3700)
        record(player, 14, Ending.SOLVED, draw=1)
        player.press("Ctrl+E")

    def test_each_mode_has_its_own_figures(self, player):
        assert dict(rows(player.dialog.summary)) == {
            "Games played": "3",
            "Games won": "2",
            "Win rate": "67%",
            "Current streak": "0",
            "Best streak": "2",
            "Best time": "6:10",
            "Fewest moves": "5",
        }
        assert [row[1:] for row in rows(player.dialog.games)] == [
            ["13", "Lost", "3", "1:01:40"],
            ["12", "Won with help", "2", "0:20"],
            ["11", "Won", "5", "6:10"],
        ]
        player.press("Down")
        figures = [value for _, value in rows(player.dialog.summary)]
        assert figures == ["1", "0", "0%", "0", "0", "None yet", "None yet"]
        assert [row[1:3] for row in rows(player.dialog.games)] == [["14", "Lost, solution shown"]]

    def test_enter_plays_a_recent_game_again(self, player):
        tab_to(player, player.dialog.games)
        player.press("Down", "Enter")
        assert (player.dialog, player.game.deal_number, player.position.draw) == (None, 12, 3)

    def test_playing_again_asks_before_it_leaves_a_game(self, player):
        player.press("Esc", "Space", "Ctrl+E", "Down")
        player.push("Play this deal again")
        assert player.game.deal_number == 2
        player.push("Leave the game")
        assert (player.game.deal_number, player.position.draw) == (14, 1)

    def test_resetting_asks_first_and_spares_the_other_mode(self, player):
        spoken = listen(player)
        player.push("Reset…")
        assert "All records and recent games of Draw 3 will be erased for good." in texts(player)
        player.press("Enter")
        assert player.records(3).played == 3
        player.push("Reset…")
        player.push("Erase them")
        assert (player.records(3).played, player.records(1).played) == (0, 1)
        assert rows(player.dialog.games) == []
        assert not player.dialog.again.isEnabled()
        assert "The records are reset." in texts(player)
        wait_until(lambda: spoken == ["The records are reset."])


class TestHelp:
    def test_it_has_the_rules_the_tips_and_every_key(self, player):
        player.press("F1")
        text = player.dialog.text.toPlainText()
        assert "Move all 52 cards to the four foundations." in text
        assert "Empty the reserve first." in text
        assert "\nUndo: U, Ctrl+Z\n" in text
        assert [c.id for c in COMMANDS.values() if c.keys and f"\n{c.name}: " not in text] == []

    def test_h_goes_round_the_headings_and_the_contents_follow(self, player):
        player.press("F1")
        text, contents = player.dialog.text, player.dialog.contents
        first, *rest = lines(contents)
        for heading in [*rest, first]:
            player.press("H")
            assert text.textCursor().block().text() == contents.currentItem().text() == heading
            assert text.viewport().rect().contains(text.cursorRect())

    def test_shift_h_goes_to_the_heading_above_and_says_it(self, player):
        player.press("F1", "H", "Down", "Down")
        spoken = listen(player)
        for heading in "Making moves", "The game", "Keys: Help":
            player.press("Shift+H")
            wait_until(lambda heading=heading: spoken[-1:] == [heading])

    def test_the_contents_lead_into_the_text(self, player):
        player.press("F1", "Shift+Tab", "Down", "Down", "Down", "Enter")
        assert player.dialog.text.hasFocus()
        assert player.dialog.text.textCursor().block().text() == "Tips for winning"

    def test_typing_cannot_change_it(self, player):
        player.press("F1")
        before = player.dialog.text.toPlainText()
        player.press("X", "Del", "Ctrl+A", "Ctrl+X")
        assert player.dialog.text.toPlainText() == before


def test_about_gives_the_version_and_says_who_translated(player):
    player.choose("about")
    text = player.dialog.text.toPlainText()
    assert text.startswith(f"Canfield {__version__}\n")
    assert "model-made and not yet reviewed by native speakers" in text
