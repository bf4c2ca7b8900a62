"""The Records dialog: figures, charts, the list of games, the export and the reset."""

import csv
import io
import shutil
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.records import fill
from canfield_qt.output.control_names import value_of
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Ending
from canfield_qt.wording.region import long_date
from canfield_qt.wording.spreadsheet import results_csv
from tests.support.dialogs import (
    keep_files_in,
    listen,
    name_of,
    record,
    rows,
    tab_round,
    tab_to,
    texts,
)
from tests.support.player import SILENT_WORKER, wait_until

VERSION_1 = Path(__file__).parents[1] / "storage" / "fixtures" / "games-1.sqlite3"


@pytest.fixture
def player(launch):
    return launch(2, 3, worker=SILENT_WORKER)


@pytest.fixture
def some_games(player):
    record(player, 11, turns=5, seconds=370, level="hard")
    record(player, 12, turns=2, seconds=20, helped=True, level="gentle")
    record(player, 13, Ending.LOST, turns=3, seconds=3700, level="hard")
    record(player, 14, Ending.SOLVED, draw=1)
    player.press("Ctrl+E")


def turn_to(player, name):
    tabs = player.dialog.tabs
    tabs.setCurrentIndex([tabs.tabText(page) for page in range(tabs.count())].index(name))
    player.attend()


def focus_games(player):
    turn_to(player, "Games")
    tab_to(player, player.dialog.games.list)


def heard():
    return value_of(QApplication.focusWidget())


def figures(player):
    return {each.label: each.value for each in player.dialog.figures.figures}


def test_each_mode_has_its_own_figures(player, some_games):
    assert figures(player) == {
        "Win rate": "67%",
        "Won without help": "33%",
        "Wins in a row": "0",
        "Best time": "6:10",
        "Fewest moves": "5",
    }
    player.press("Down")
    assert list(figures(player).values()) == ["0%", "0%", "0", "–", "–"]


def test_a_relative_is_listed_once_it_is_played_and_has_no_calendar(player, some_games):
    def listed():
        return [player.dialog.mode.itemText(row) for row in range(player.dialog.mode.count())]

    assert listed() == ["Draw 3", "Draw 1"]
    record(player, 15, draw="rainbow", turns=4)
    player.press("Esc", "Ctrl+E")
    turn_to(player, "Daily deals")
    player.dialog.mode.setCurrentIndex(2)
    player.attend()
    assert (listed()[2:], figures(player)["Fewest moves"]) == (["Rainbow"], "4")
    assert player.dialog.games.list.isVisible() and player.dialog.games.list.count() == 1
    player.push("Play again")
    assert (player.position.rules.key, player.game.deal_number) == ("rainbow", 15)


def test_the_arrows_go_through_the_figures_and_each_says_what_it_counts(player, some_games):
    player.press("Tab")
    assert heard().startswith("Win rate: 67%. 2 of 3 finished game")
    player.press("Down", "Right", "Down")
    assert heard() == (
        "Best time: 6 minutes 10 seconds. Of wins without help, on a deal not played before."
    )


def test_every_empty_page_says_what_will_appear_to_the_ear_too(player):
    player.press("Ctrl+E")
    dialog = player.dialog
    for name, page in (
        ("Win rate", dialog.win_rate),
        ("Cards up", dialog.cards_up),
        ("Levels", dialog.levels),
        ("Games", dialog.games),
    ):
        turn_to(player, name)
        tab_to(player, dialog.tabs.tabBar())
        player.press("Tab")
        assert page.placeholder.hasFocus()
        assert " will " in page.placeholder.text()


def test_each_chart_has_a_sentence_and_its_numbers(player, some_games):
    dialog, up = player.dialog, player.records().recent[0].cards_up
    assert [[row[0], *row[2:]] for row in rows(dialog.win_rate.table)] == [
        ["1", "100%", "100%"],
        ["1 to 2", "100%", "50%"],
        ["1 to 3", "67%", "33%"],
    ]
    assert [line.values[-1] for line in dialog.win_rate.chart.plot.lines] == [2 / 3, 1 / 3]
    assert dialog.win_rate.table.accessibleName().startswith("You won 67% of your last 3")
    turn_to(player, "Cards up")
    assert [row[3] for row in rows(dialog.cards_up.table)] == ["none", "none", str(up)]
    assert f"{up} of the 52 cards" in dialog.cards_up.table.accessibleName()
    turn_to(player, "Levels")
    assert rows(dialog.levels.table) == [["Gentle", "1", "100%", "0%"], ["Hard", "2", "50%", "50%"]]
    assert "Your win rate at each level. Gentle: 100%. Hard: 50%." in texts(player)


def test_a_chart_and_its_table_point_at_the_same_games(player, some_games):
    page = player.dialog.win_rate
    assert page.chart.current == 2
    QTest.mouseClick(page.chart, Qt.MouseButton.LeftButton, pos=QPoint(5, 50))
    assert (page.chart.current, page.table.currentRow()) == (0, 0)


def test_a_game_speaks_its_whole_row(player, some_games):
    focus_games(player)
    assert heard().startswith(f"Lost. {player.records().recent[0].cards_up} card")
    assert heard().endswith(f"1 hour 1 minute. {long_date(date.today())}. A hard deal. Deal 13.")
    player.press("Down")
    assert heard().startswith("Won with help. 2 move")


def test_the_keys_go_on_across_the_pages_of_many_games(launch):
    fill(launch.folders.database, 230)
    player = launch(2, 3, worker=SILENT_WORKER)
    player.press("Ctrl+E")
    focus_games(player)
    player.press("End")
    page = player.dialog.games
    assert (int(page.list.current.attempt), page.page.text()) == (0, "5 of 5")
    player.press("Home", "End", *["PgUp"] * 3)
    while page.list.currentRow():
        player.press("Up")
    at = int(page.list.current.attempt)
    for key, game in ("Up", at + 1), ("Down", at), ("Home", 229):
        player.press(key)
        assert int(page.list.current.attempt) == game
    tab_to(player, page.page)
    player.press("Up")
    assert int(page.list.current.attempt) == 179


def test_a_reader_is_given_the_rows_of_another_page_or_mode(launch):
    def row_for_a_reader():
        face = QAccessible.queryAccessibleInterface(games)
        return face.child(games.currentRow()).text(QAccessible.Text.Name)

    fill(launch.folders.database, 100)
    player = launch(2, 3, worker=SILENT_WORKER)
    record(player, 14, draw=1)
    player.press("Ctrl+E")
    focus_games(player)
    games = player.dialog.games.list
    QAccessible.setActive(True)
    try:
        for key in "End", "Up", "Home":
            row_for_a_reader()
            player.press(key)
            assert row_for_a_reader() == heard()
        player.dialog.mode.setCurrentIndex(1)
        assert row_for_a_reader().endswith("Deal 14.")
    finally:
        QAccessible.setActive(False)


def test_tab_goes_from_the_pages_through_the_page_to_the_buttons(player, some_games):
    for page, controls in (
        ("Games", ["Your games, newest first", "Play again", "Review", "Copy number"]),
        ("Daily deals", ["Calendar", "Play this deal"]),
    ):
        turn_to(player, page)
        tab_to(player, player.dialog.tabs.tabBar())
        names = [name_of(each).partition(".")[0] for each in tab_round(player)]
        names = [name for name in names if not name.endswith(" month")]
        assert names[1 : len(controls) + 1] == controls
        assert "Close" in names[len(controls) + 1 :]


def test_enter_plays_a_game_again_at_its_level(player, some_games):
    focus_games(player)
    player.press("Down", "Enter")
    assert (player.dialog, player.game.deal_number) == (None, 12)
    assert player.session.attempt.level == "gentle"


def test_playing_again_asks_before_it_leaves_a_game(player, some_games):
    player.press("Esc", "Space", "Ctrl+E")
    turn_to(player, "Games")
    player.push("Play again")
    assert player.game.deal_number == 2
    player.push("Leave the game")
    assert (player.game.deal_number, player.position.draw) == (13, 3)


def test_a_review_leaves_the_game_in_progress_alone(player, some_games):
    turn_to(player, "Games")
    player.push("Review")
    assert (player.dialog, player.game.deal_number) == (None, 13)
    player.press("Esc")
    assert (player.game.deal_number, player.records().played) == (2, 3)


def test_a_deal_number_is_copied_and_pasted(player, some_games):
    turn_to(player, "Games")
    player.push("Copy number")
    player.press("Esc", "Ctrl+N", "Tab", "Tab", "Ctrl+V", "Enter")
    assert player.game.deal_number == 13


def test_games_of_version_1_show_what_is_known(launch):
    launch.folders.data.mkdir(parents=True)
    shutil.copy(VERSION_1, launch.folders.database)
    player = launch(worker=SILENT_WORKER)
    player.press("Ctrl+E")
    turn_to(player, "Levels")
    assert [row[0] for row in rows(player.dialog.levels.table)] == ["Unrated"]
    focus_games(player)
    assert "move" in heard()
    assert " up." not in heard()
    player.push("Review")
    assert "An earlier Canfield did not keep this game's moves." in texts(player)


def test_resetting_asks_first_erases_what_it_says_and_spares_the_other_mode(player, some_games):
    spoken = listen(player)
    player.push("Reset…")
    assert "the calendar of Draw 3 will be erased." in " ".join(texts(player))
    player.press("Enter")
    assert player.records(3).played == 3
    player.push("Reset…")
    player.push("Erase them")
    left = player.app.store.query(lambda db: db.execute("SELECT deal FROM results").fetchall())
    assert sorted(deal for (deal,) in left if deal) == [14]
    assert player.dialog.win_rate.placeholder.isVisible()
    wait_until(lambda: spoken == ["The records are reset."])
    record(player, 11)
    assert player.records().best_seconds is None


def test_the_export_has_every_game_and_names_it(player, some_games, tmp_path, monkeypatch):
    keep_files_in(tmp_path, monkeypatch)
    record(player, 15, draw="rainbow")
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    player.push("Export…")
    player.press("Enter")
    (file,) = tmp_path.glob("*.csv")
    games = list(csv.DictReader(io.StringIO(file.read_text(encoding="utf-8-sig"))))
    columns = "Deal", "Mode", "Level", "Result", "With help", "Seconds"
    assert [[game[name] for name in columns] for game in games] == [
        ["11", "3", "Hard", "Won", "No", "370"],
        ["12", "3", "Gentle", "Won", "Yes", "20"],
        ["13", "3", "Hard", "Lost", "No", "3700"],
        ["14", "1", "", "Lost, solution shown", "No", "0"],
        ["15", "1", "", "Won", "No", "0"],
    ]
    assert [game["Game"] for game in games] == [*["Canfield"] * 4, "Rainbow"]
    assert f"exported to {file.name}." in player.dialog.outcome.text()


@pytest.mark.parametrize(
    ("code", "region", "separator"),
    [("de", "de_DE", ";"), ("de", "de_CH", ";"), ("ja", "ja_JP", ","), ("ar", "en_US", ",")],
)
def test_a_spreadsheet_of_any_region_can_read_the_export(
    player, some_games, code, region, separator
):
    player.press("Esc")
    player.set(language=code)
    data = results_csv(player.app.store.query(history.all_games), QLocale(region))
    assert data.startswith(b"\xef\xbb\xbf")
    table = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
    assert {len(row) for row in table} == {13}
    assert (table[3][0][:10], table[3][10]) == (date.today().isoformat(), "3700")
    assert not any(cell.startswith(tuple("=+-@")) for row in table for cell in row)
