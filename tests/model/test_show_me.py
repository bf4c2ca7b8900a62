import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from canfield_qt.look.art.marks import Mark
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.dialogs.about import AboutDialog
from tests.support.dialogs import texts
from tests.support.player import pause, wait_until


def test_show_me_says_why_before_each_move_and_makes_the_game_a_loss(launch):
    player = launch(2, 3, show_me_ms=200)
    player.choose("show_me")
    assert "counts as a loss" in " ".join(texts(player))
    player.push("Show me")
    wait_until(lambda: player.game.done >= 2)
    assert player.press("Space") == "Stopped. It is your turn."
    told = list(player.log)
    reason = told.index(
        "Move the 10 of clubs from column 3 to column 2. That frees a reserve card."
    )
    assert told[reason + 1].startswith("10 of clubs to column 2.")
    done = player.game.done
    pause(0.3)
    assert (player.game.done, player.area.panel) == (done, None)
    assert not player.marks(Mark.HINT)
    assert player.session.attempt.ending is Ending.SOLVED


def test_show_me_pauses_steps_and_changes_speed_by_key_and_by_button(launch):
    player = launch(2, 3, show_me_ms=10_000)
    player.choose("show_me")
    player.push("Show me")
    wait_until(lambda: player.area.panel)
    assert player.press("P") == "Paused."
    player.ask("Right")
    player.push("One move")
    wait_until(lambda: player.game.done == 2 and player.model.coach.hint)
    assert player.press("B").startswith("The base rank is 7.")
    player.press(*["Up"] * 8)
    player.push("Slower")
    assert player.model.settings.show_me_ms == 500
    pause(0.7)
    assert player.game.done == 2
    player.press("Tab", "Space")
    wait_until(lambda: player.game.done >= 3)
    player.push("Stop")
    assert player.model.activities.is_ordinary_play
    assert player.window.access.spots.has_focus()


def test_show_me_says_why_it_draws_past_a_card_that_fits(launch):
    player = launch(65, 3, autoplay=False, show_me_ms=10_000)
    player.show_me()
    wait_until(lambda: "10 of diamonds up would lose" in player.message, seconds=90)
    assert player.game.done == 0


def test_a_command_ends_show_me_and_gives_its_own_message_alone(launch):
    player = launch(2, 3, show_me_ms=200)
    player.show_me()
    wait_until(lambda: player.game.done == 1)
    player.press("Ctrl+Z")
    pause(0.3)
    assert player.game.done == 0
    assert [text.split(".")[0] for text in player.log if "Stopped" in text or "Undone" in text] == [
        "Undone"
    ]


def test_show_me_does_not_start_behind_a_dialog(launch):
    player = launch(2, 3, show_me_ms=200)
    player.show_me()
    player.window.menus.actions["records"].trigger()
    player.await_solver()
    pause(0.3)
    assert player.game.done == 0


@pytest.mark.qt_log_ignore("does not support grabbing the keyboard", extend=True)
@pytest.mark.parametrize("way", ["menu", "right click", "message bar", "dialog"])
def test_whatever_takes_the_players_eyes_off_the_table_stops_show_me(player, way):
    player.show_me()
    handle, menu = player.window.windowHandle(), player.window.menus.drop_downs[0]
    if way == "menu":
        menu.popup(QPoint())
        menu.close()
    elif way == "right click":
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, pos=player.point("TC"))
    elif way == "message bar":
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=QPoint(50, handle.height() - 9))
    else:
        AboutDialog(player.window).open()
        player.attend()
    assert player.model.activities.is_ordinary_play
    assert player.message == "Stopped. It is your turn."


@pytest.mark.soak
def test_a_finish_is_credited_to_whoever_made_it(launch):
    player = launch(2, 3, show_me_ms=200)
    player.win()
    player.press("U", "K", "Shift+U")
    assert "You won!" in player.message
    player.press("U")
    player.choose("show_me")
    wait_until(lambda: player.position.is_won)
    assert "The coach finished this game." in player.message
    assert (player.records().won, player.records().recent[0].helped) == (1, False)


@pytest.mark.parametrize(
    ("deal", "rules"),
    [
        (5, "storehouse"),
        *(
            pytest.param(*game, marks=pytest.mark.soak)
            for game in ((2, "strict"), (3, "superior"), (61, "rainbow"))
        ),
    ],
)
def test_show_me_wins_a_relative(launch, deal, rules):
    player = launch(deal, rules, show_me_ms=10_000, reduce_motion=True)
    player.show_me()
    while not player.position.is_won:
        player.await_solver()
        player.press("Right")
    assert any("The coach finished this game." in text for text in player.log)
