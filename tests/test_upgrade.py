"""Playing on with what earlier releases stored. Their own windows wrote the fixtures.

In each, deal 3 was won, then 12 moves of deal 2 were made and one undone. SIGTERM ended the first
release, which left the log beside the database. The second also has a theme, deal 53002 lost with
auto-play off, three daily deals, and a backup of it all.
"""

import shutil
from pathlib import Path

from canfield_qt.engine.reading import read_game
from canfield_qt.engine.writing import write_game
from tests.support.player import SILENT_WORKER

FIXTURES = Path(__file__).parent / "storage" / "fixtures"


def test_a_game_that_the_first_release_began_is_won(launch):
    folders = launch.folders
    shutil.copytree(FIXTURES / "release-1", folders.data)
    folders.config.mkdir()
    (folders.data / "settings.json").rename(folders.settings_file)
    player = launch()
    assert (player.game.deal_number, player.game.done, len(player.game.turns)) == (2, 11, 12)
    assert (player.view.look.theme.id, player.area.notice_banner.text) == ("dark", "")
    player.press("Shift+U", *["Z"] * 12)  # Its player had moved Undo to that key.
    assert player.game.done == 0
    player.win()
    moves = player.game.move_count
    assert read_game(write_game(player.game)).move_count == moves

    player = launch()
    new, old = player.records().recent
    assert (player.position.is_won, player.records().streak) == (True, 2)
    assert (old.deal_number, old.moves, old.seconds) == (3, 138, 17.664)
    assert (new.deal_number, new.moves, new.helped) == (2, moves, False)
    assert player.app.store.finished_game(new.attempt).turns == player.game.turns


def test_all_that_the_second_release_stored_is_there(launch):
    shutil.copytree(FIXTURES / "release-2", launch.folders.data.parent, dirs_exist_ok=True)
    player = launch(worker=SILENT_WORKER)
    assert (player.game.deal_number, player.game.done, len(player.game.turns)) == (2, 11, 12)
    assert (player.view.look.theme.name, player.model.settings.volume) == ("Grün", 30)
    three, one = player.records(3).recent, player.records(1).recent
    assert [each.moves for each in (*three, *one)] == [2, 15, 138, 57, 80]
    assert [(each.daily_date.day, each.helped) for each in one] == [(30, True), (29, False)]
    assert player.app.store.finished_game(three[1].attempt).deal_number == 53002
    assert player.app.store.take_notices() == []
