import pytest
from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest

from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.look.art.marks import Mark
from canfield_qt.window.messages.banner import BannerButton
from tests.support.contrast import bounds, changes, painted
from tests.support.games import long_column_text
from tests.support.pixels import picture_of
from tests.support.player import LEFT, PLAIN, SILENT_WORKER, card, let_layouts_settle, pause

LOW_VISION = {"zoom": 300, "text_scale": 200, "size": (1366, 768), "reduce_motion": True}
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 720))


def rank_height(player, rect):
    """Of the ink in the left half of a tile."""
    inner = rect.adjusted(10, 8, -rect.width() / 2, -8)
    image = picture_of(player, inner)
    blank = painted(image.width(), image.height(), id, image.pixelColor(0, 0))
    _, top, _, bottom = bounds(changes(blank, image, at_least=4.5))
    return bottom - top


def test_all_that_can_be_played_is_in_view_in_very_large_ranks(launch, tmp_path):
    (tmp_path / "long.txt").write_text(long_column_text(13))
    player = launch(file=str(tmp_path / "long.txt"), worker=SILENT_WORKER, **LOW_VISION)
    player.press("Space")
    table, position = player.view.table, player.position
    ends = [
        table.top_rect(pile) for pile in (Pile.RESERVE, Pile.WASTE, Pile.FOUNDATION_1, *COLUMNS)
    ]
    ends.append(table.exposed_rect(position.cards(Pile.COLUMN_2)[0]))
    for rect in ends:
        assert QRectF(player.view.rect()).contains(rect)
        assert rank_height(player, rect) >= 70
    player.press(*["Right"] * 8)
    strip = player.view.table_scene.strip
    assert strip.cards == position.cards(Pile.COLUMN_2)
    assert all(rect.width() > 85 and rect.bottom() < player.area.bar.y() for rect in strip.rects)
    player.press("Up", "Up")
    assert strip.rects[-3] in player.marks(Mark.FOCUS)


def test_a_folded_card_is_picked_up_from_the_opened_pile(launch, tmp_path):
    (tmp_path / "long.txt").write_text(long_column_text(13))
    player = launch(file=str(tmp_path / "long.txt"), worker=SILENT_WORKER, **LOW_VISION)
    player.click(player.position.top(Pile.COLUMN_2))
    strip = player.view.table_scene.strip
    player.click(QPoint(player.view.mapTo(player.window, strip.rects[5].center().toPoint())))
    assert player.model.hand.held == strip.cards[5:]


def test_no_hint_hides_what_it_is_about(launch):
    player = launch(2, 3, **LOW_VISION)
    for _ in range(6):
        for _ in "hint", "why":
            player.ask("H")
            table, strip = player.view.table, player.view.table_scene.strip
            callout = QRectF(player.area.callout.geometry())
            assert QRectF(player.view.rect()).contains(callout)
            for rect in (*map(table.top_rect, Pile), *(strip.rects if strip else ())):
                assert not rect.intersects(callout)
                assert rect.height() > 40
        player.press("Shift+H")


def test_a_long_hint_leaves_every_playable_card_in_view(launch):
    player = launch(2, 3, worker=SILENT_WORKER, **LOW_VISION)
    player.press("3", "Space")
    callout = player.area.callout
    buttons = [BannerButton("Play the hint", id)]
    callout.show_message("Move this card to that column. " * 6, buttons, None, with_text=True)
    table = player.view.table
    assert not any(table.top_rect(pile).intersects(QRectF(callout.geometry())) for pile in Pile)


@pytest.mark.parametrize("language", ["en", "de"])
def test_at_200_percent_the_menus_and_the_toolbar_take_a_seventh_of_the_height(launch, language):
    player = launch(2, 3, worker=SILENT_WORKER, size=None, text_scale=200, language=language)
    let_layouts_settle()
    assert player.area.y() < player.window.height() / 7
    buttons = player.window.toolbar.buttons
    assert all(button.isVisible() for button in buttons.values())
    assert buttons["hint"].toolButtonStyle() is not Qt.ToolButtonStyle.ToolButtonIconOnly


def test_a_key_magnifies_the_card_at_the_cursor_until_something_else_happens(player):
    scene = player.view.table_scene
    assert player.press(*["Right"] * 6, "Z") == "Magnified: queen of clubs."
    reserve = player.view.table.top_rect(Pile.RESERVE)
    assert scene.lens.bounds.contains(reserve)
    assert scene.lens.bounds.height() > 2 * reserve.height()
    player.press("Right")
    assert card("6H") in scene.lens.key
    for key in ("Z", "Esc", "Space"):
        player.press(key)
        assert scene.lens is None
        player.press("Z")


def test_hesitating_before_a_drag_magnifies_nothing(player):
    QTest.mousePress(player.window.windowHandle(), LEFT, PLAIN, player.point("TC"))
    pause(0.7)
    assert player.view.table_scene.lens is None
    player.drop("TC")


def test_the_magnifier_follows_the_pointer_and_a_click_only_closes_it(launch):
    player = launch(2, 3, one_click=True, worker=SILENT_WORKER)
    scene = player.view.table_scene
    player.choose("magnify")
    for name in "JH", "TC":
        QTest.mouseMove(player.window.windowHandle(), player.point(name))
    assert card("TC") in scene.lens.key
    player.click("TC")
    assert (scene.lens, player.game.done) == (None, 0)


def test_a_move_by_key_opens_the_column_that_it_went_to(launch):
    player = launch(2, 3, worker=SILENT_WORKER, **LOW_VISION)
    scene = player.view.table_scene
    player.press("3", "2")
    assert scene.strip.cards == (card("QC"), card("JH"), card("TC"))
    player.press("Space")
    assert scene.strip.cards == (card("JD"), card("8C"), card("4D"))


def test_a_banner_neither_hides_the_opened_pile_nor_makes_it_small(launch):
    player = launch(2, 3, worker=SILENT_WORKER, **LOW_VISION)
    player.press("Space")
    player.parts.notices.show(lambda: "A notice.")
    for rect in player.view.table_scene.strip.rects:
        assert rect.bottom() < player.area.notice_banner.y()
        assert rect.height() > 65
