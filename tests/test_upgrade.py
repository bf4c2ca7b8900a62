"""Playing on with what the first release stored.

Its own window wrote the fixture: deal 3 was won, then 12 moves of deal 2 were made and one undone,
and SIGTERM ended it, which left the log beside the database.
"""

import shutil
from pathlib import Path

from canfield_qt.engine.reading import read_game
from canfield_qt.engine.writing import write_game

STORED = Path(__file__).parent / "storage" / "fixtures" / "release-1"


def test_a_game_that_the_first_release_began_is_won(launch):
    folders = launch.folders
    shutil.copytree(STORED, folders.data)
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
