import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest

from canfield_qt.engine.position import Pile
from canfield_qt.look.art.marks import Mark
from tests.support.games import table_text
from tests.support.player import LEFT, PLAIN, card, case, pause, wait_until

both_modes = pytest.mark.parametrize(
    ("deal", "draw"), [(2, 3), pytest.param(3, 1, marks=pytest.mark.soak)]
)


def history(player):
    return " ".join(map(str, player.game.moves()))


@both_modes
def test_a_game_is_won_by_dragging(launch, deal, draw):
    player = launch(deal, draw)
    for move in player.winning_moves():
        player.drag(*player.ends(move)) if move.card else player.click(Pile.STOCK)
    assert "You won!" in player.message
    assert player.area.game_banner.text.startswith("You won!")
    assert player.records(draw).won == 1


@both_modes
def test_a_game_is_won_by_single_clicks_alone(launch, deal, draw):
    player = launch(deal, draw)
    for move in player.winning_moves():
        for end in player.ends(move) if move.card else [Pile.STOCK]:
            player.click(end)
        wait_until(lambda: not player.view.awaits_second_click)
    assert player.records(draw).won == 1


def test_a_double_click_plays_to_the_best_spot(player):
    assert player.double_click("TC").startswith("10 of clubs to column 2.")
    assert player.double_click("9S").startswith("9 of spades has nowhere")
    assert (history(player), player.model.hand.held) == ("TC-2", ())


def test_a_double_click_first_puts_a_held_card_back(player):
    player.click("9S")
    player.double_click("TC")
    assert history(player) == "TC-2"


def test_a_double_click_on_the_target_plays_nothing_more(player):
    player.click("TC")
    player.double_click("JH")
    assert history(player) == "TC-2"


@pytest.fixture
def holding(launch, tmp_path):
    """The 5 of spades is held. It fits the 6 of hearts, which can itself play."""
    file = tmp_path / "game.txt"
    file.write_text(table_text("5S", "6H", "7C", "2H", base="9", up="9D", reserve="2C 3C"))
    player = launch(file=str(file))
    player.click("5S")
    return player


def test_a_double_click_on_a_target_that_can_play_puts_the_held_card_back(holding):
    seen = holding.game.seen.copy()
    holding.double_click("6H")
    assert history(holding) == "6H-3"
    assert len(holding.game.seen - seen) == 1  # No move was made and taken back.
    assert not any("5 of spades to" in text for text in holding.log)


@pytest.mark.parametrize("then", ["", "Space"])
def test_a_click_on_such_a_target_sends_the_card_off_at_once_and_plays_it_soon(holding, then):
    QTest.mouseClick(holding.window.windowHandle(), LEFT, PLAIN, holding.point("6H"))
    flying = holding.view.table_scene.cards[card("5S")].placement
    assert flying.x == holding.view.table.card_rect(card("6H")).x()
    holding.press(*then.split())
    wait_until(lambda: history(holding))
    assert history(holding) == ("5S-2 draw" if then else "5S-2")


def right_click(player, what):
    handle = player.window.windowHandle()
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, PLAIN, player.point(what))
    return player.message


def test_a_right_click_sends_a_card_up_and_elsewhere_all_that_can_go(launch, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(table_text("TD", "JD", "9C", "2H", base="9", up="9D", reserve="2C 3C 4C 5C"))
    player = launch(file=str(file), autoplay=False)
    assert right_click(player, "2H").startswith("2 of hearts can't go up")
    right_click(player, "9C")
    assert history(player) == "9C-F"
    right_click(player, player.point(Pile.RESERVE) + QPoint(0, 300))
    assert history(player) == "9C-F TD-F JD-F"


def test_the_cool_down_covers_clicks_taps_and_buttons(launch, screen):
    player = launch(2, 3, cooldown_ms=3000)
    player.click(Pile.STOCK)
    player.double_click(Pile.STOCK)
    touch(player, screen, Pile.STOCK)
    assert history(player) == "draw"
    for what in ("TC", "TC", "JH"):  # The bounce does not put the card back.
        player.click(what)
    assert history(player) == "draw TC-2"
    for _ in range(2):
        player.push("Undo", player.window.toolbar)
    assert history(player) == "draw"


def test_ctrl_and_the_wheel_change_the_card_size(player):
    def turn(angle, modifiers):
        point = QPointF(player.point("TC"))
        QTest.wheelEvent(player.window.windowHandle(), point, QPoint(0, angle), QPoint(), modifiers)
        return player.model.settings.zoom

    control = Qt.KeyboardModifier.ControlModifier
    assert turn(120, PLAIN) == 100
    assert [turn(-60, control), turn(-60, control), turn(240, control)] == [100, 75, 125]


def test_a_pinch_changes_the_card_size_and_plays_nothing(launch, screen):
    player = launch(2, 3, size=(700, 560))  # Qt looks for a gesture's window on the screen.
    handle, middle = player.window.windowHandle(), player.point("TC")

    def fingers():
        return QTest.touchEvent(handle, screen)

    fingers().press(0, middle, handle).commit()
    fingers().move(0, middle + QPoint(1, 0), handle).press(
        1, middle - QPoint(200, 0), handle
    ).commit()
    for reach in range(200, 140, -10):
        fingers().move(0, middle + QPoint(reach % 3, 0), handle).move(
            1, middle - QPoint(reach, 0), handle
        ).commit()
    fingers().release(0, middle, handle).release(1, middle - QPoint(150, 0), handle).commit()
    assert (player.model.settings.zoom, history(player), player.model.hand.held) == (75, "", ())


def test_a_double_click_on_the_stock_is_two_draws(player):
    player.double_click(Pile.STOCK)
    assert history(player) == "draw draw"


def test_legal_targets_are_lit_and_the_card_is_lifted_while_dragging(player):
    player.drag("TC", "9S", drop=False)
    assert player.marks(Mark.TARGET) == [player.view.table.card_rect(card("JH"))]
    assert player.view.table_scene.cards[card("TC")].placement.lifted


def test_a_drop_short_of_the_pile_is_forgiven(player):
    width = round(player.view.table.layout.card.width())
    player.drag("TC", player.point("JH") + QPoint(width // 2, width * 3 // 2))
    assert history(player) == "TC-2"


def test_a_drop_squarely_on_the_wrong_pile_is_refused_though_a_right_one_is_near(player):
    width = round(player.view.table.layout.card.width())
    told = player.drag("TC", player.point("6H") + QPoint(width // 4, 0))
    assert (told, history(player)) == ("10 of clubs can't go on column 1: it needs a black 5.", "")


def test_any_foundation_takes_a_card_that_fits(launch):
    player = launch(file=case("king-on-ace"))
    player.drag("9S", Pile.FOUNDATION_4)
    assert player.message == "9 of spades can't go up: its foundation needs 8 of spades."
    player = launch(file=case("almost-finishing-draw-1"), autoplay=False, autofinish=False)
    player.drag("9S", Pile.FOUNDATION_1)
    assert history(player) == "9S-F"


def test_a_refused_drop_says_why_and_the_card_goes_home(player):
    assert player.drag("9S", "6H") == "9 of spades can't go on column 1: it needs a black 5."
    player.settle()
    assert (
        player.view.table_scene.cards[card("9S")].placement
        == (player.view.table.placements[card("9S")])
    )


def test_a_shaky_click_is_a_click(player):
    player.drag("TC", player.point("TC") + QPoint(9, 9))
    player.drag("JH", player.point("JH") + QPoint(9, 9))
    assert history(player) == "TC-2"


def test_a_click_on_the_cloth_puts_the_card_back(player):
    player.click("TC")
    assert player.click(player.point(Pile.RESERVE) + QPoint(0, 300)) == "10 of clubs put back."


def test_a_covered_waste_card_and_a_foundation_card_say_why_they_stay(player):
    player.click(Pile.STOCK)
    assert player.click("8C") == "8 of clubs is covered: only the waste's top card plays."
    assert player.click("7D") == "7 of diamonds stays: no card comes back from a foundation."


def test_a_key_in_mid_drag_ends_the_drag(player):
    player.drag("TC", "JH", drop=False)
    player.press("Space")
    player.drop("JH")
    assert history(player) == "draw"


def test_one_click_plays_and_a_second_click_in_haste_does_not(launch):
    player = launch(2, 3, one_click=True)
    player.double_click("TC")
    assert history(player) == "TC-2"
    player.click("JH")
    assert history(player) == "TC-2 JH-3 7S-F"


def test_a_hasty_second_click_repeats_no_refusal(launch):
    player = launch(2, 3, one_click=True)
    player.double_click("9S")
    assert sum("nowhere" in text for text in player.log) == 1


def test_a_double_click_that_stops_show_me_plays_nothing(launch):
    player = launch(2, 3)
    player.show_me()
    assert player.double_click("TC") == "Stopped. It is your turn."
    assert history(player) == ""


def test_a_click_skips_the_deal_and_still_counts(player):
    animator = player.view.table_scene.animator
    player.model.dealer.deal_number(2, 3)
    assert animator.has_more_cues
    player.click("TC")
    assert not animator.is_busy
    assert player.model.hand.held == (card("TC"),)


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)


def touch(player, screen, *path):
    handle = player.window.windowHandle()
    first, *rest = points = [player.point(what) for what in path]
    QTest.touchEvent(handle, screen).press(0, first, handle).commit()
    for point in rest:
        QTest.touchEvent(handle, screen).move(0, point, handle).commit()
    QTest.touchEvent(handle, screen).release(0, points[-1], handle).commit()


def test_tap_and_tap(player, screen):
    for what in ("TC", "JH", Pile.STOCK):
        touch(player, screen, what)
    assert history(player) == "TC-2 draw"


def test_double_tap(player, screen):
    pause(0.5)
    touch(player, screen, "TC")
    touch(player, screen, "TC")
    assert history(player) == "TC-2"


def test_touch_drag(player, screen):
    touch(player, screen, "TC", "6H", "JH")
    assert history(player) == "TC-2"
