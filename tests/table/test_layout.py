from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QScreen

from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile
from canfield_qt.engine.reading import read_game
from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.art.marks import Mark
from canfield_qt.look.look import Look
from canfield_qt.model.place import Place
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.layout import Layout
from canfield_qt.table.strip import lay_strip
from tests.support.contrast import built_in_theme
from tests.support.games import long_column_text, table_text
from tests.support.player import SILENT_WORKER, card

SIZES = [(640, 410), (667, 270), (1280, 650), (1366, 600), (700, 1130), (2560, 700), (3840, 2090)]


def arranged(size, length=13, **look):
    look = Look(built_in_theme("classic"), DeckStyle(), **look)
    layout = Layout(QSize(*size), look, 1, QRect(0, 0, size[0], size[1] - 22), longest=length)
    return Arrangement(layout, read_game(long_column_text(length)).position)


@pytest.fixture
def with_column(launch, tmp_path):
    def start(length, **options):
        file = tmp_path / "long.txt"
        file.write_text(long_column_text(length))
        return launch(file=str(file), worker=SILENT_WORKER, **options)

    return start


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("zoom", [0.5, 1, 1.25, 1.5, 3])
def test_at_any_size_all_is_in_view_and_nothing_overlaps(size, zoom):
    for mirrored, text_scale in [(False, 1), (True, 1), (False, 2)]:
        table = arranged(size, zoom=zoom, mirrored=mirrored, text_scale=text_scale, next_pass=True)
        layout, window = table.layout, QRectF(0, 0, *size)
        rects = [table.rect(Place(pile)) & window for pile in Pile]
        rects += [layout.label(pile) for pile in Pile if pile not in FOUNDATIONS[1:]]
        rects += lay_strip(layout, "", table.position.cards(Pile.COLUMN_2)).rects
        assert not any(one.intersects(other) for one, other in combinations(rects, 2))
        assert all(window.contains(rect) for rect in rects)
        if size[1] > 400:
            assert window.contains(table.top_rect(Pile.COLUMN_2))
        stock, column = layout.slot(Pile.STOCK), layout.slot(Pile.COLUMN_4)
        assert (stock.left() > column.left()) == mirrored


@pytest.mark.parametrize("size", [(640, 410), (1180, 790), (1366, 600), (1920, 1010)], ids=str)
def test_in_a_usual_window_the_reserve_is_under_the_stock_and_a_column_under_each_foundation(size):
    layout = arranged(size).layout
    for upper, lower in zip((Pile.STOCK, *FOUNDATIONS), (Pile.RESERVE, *COLUMNS), strict=True):
        assert layout.slot(upper).left() == layout.slot(lower).left()
        assert layout.slot(upper).top() == layout.slot(Pile.WASTE).top()


@pytest.mark.parametrize("size", [(700, 1130), (1080, 1850), (2560, 700), (3440, 1370)], ids=str)
def test_tall_and_wide_windows_use_their_room(size):
    table = arranged(size)
    used = table.rect(Place(Pile.STOCK)) | table.rect(Place(Pile.COLUMN_4))
    assert used.width() > 0.75 * size[0]
    assert table.top_rect(Pile.COLUMN_2).bottom() > 0.85 * size[1]


@pytest.mark.parametrize("length", [20, 24])
def test_in_the_smallest_window_a_very_long_column_still_shows_its_top_card(length):
    table = arranged((640, 410), length)
    top = table.top_rect(Pile.COLUMN_2)
    assert top.top() + 0.29 * top.height() <= table.layout.floor
    assert table.rect(Place(Pile.COLUMN_2, 0)).height() >= 9


@pytest.mark.parametrize("show_messages", [False, True])
def test_at_1366_by_768_a_column_of_13_is_whole_and_easy_to_hit(with_column, show_messages):
    player = with_column(13, size=(1366, 768), show_messages=show_messages)
    player.press("Space")
    table = player.view.table
    assert table.top_rect(Pile.COLUMN_2).bottom() <= player.area.bar.y()
    for pile in Pile:
        for place in [Place(pile, depth) for depth in range(len(player.position.showing(pile)))]:
            target = table.rect(place)
            assert min(target.width(), target.height()) >= 24
            assert table.place_at(target.center()) == place


@pytest.mark.parametrize(("screen", "least"), [(QSize(1366, 720), 120), (QSize(1920, 1032), 170)])
def test_the_first_window_fills_most_of_the_screen_with_large_cards(
    launch, monkeypatch, screen, least
):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(screen))  # Less a task bar.
    player = launch(2, 3, size=None, worker=SILENT_WORKER)
    assert 0.85 * screen.width() < player.window.width() < screen.width()
    assert 0.85 * screen.height() < player.window.height() < screen.height()
    assert player.view.table.layout.card.width() >= least


def test_the_cards_shrink_in_place_for_a_long_column_until_the_next_game(launch, tmp_path):
    column = "5C 4D 3C 2D AC KD QC JD TC"
    (tmp_path / "game.txt").write_text(table_text("KC", column, "9H 8S", "5D", reserve="2C 4C"))
    player = launch(file=str(tmp_path / "game.txt"), worker=SILENT_WORKER, size=(1366, 690))
    before = player.view.table.layout.slot(Pile.COLUMN_4)
    player.press("3")
    player.settle()
    after = player.view.table.layout.slot(Pile.COLUMN_4)
    assert after.width() < before.width()
    assert after.center().x() == pytest.approx(before.center().x(), abs=1)
    assert player.view.table_scene.cards[card("5D")].sceneBoundingRect().contains(after)
    player.press("U")
    assert player.view.table.layout.card == after.size()
    player.model.dealer.deal_number(2, 3)
    assert player.view.table.layout.card.width() >= 120


@pytest.mark.parametrize("options", [{"size": (900, 760)}, {"size": (1280, 720), "zoom": 300}])
def test_a_panel_leaves_the_reserve_under_the_stock(launch, options):
    player = launch(2, 3, worker=SILENT_WORKER, **options)
    player.choose("lesson")
    layout, panel = player.view.table.layout, QRectF(player.area.panel.geometry())
    assert layout.slot(Pile.RESERVE).left() == layout.slot(Pile.STOCK).left()
    assert not any(layout.slot(pile).intersects(panel) for pile in Pile)


def test_what_lies_on_the_table_grows_with_the_window(launch):
    player = launch(2, 3, worker=SILENT_WORKER, size=(900, 600))
    player.choose("lesson")
    area = player.area
    widgets = (area.status, area.callout.buttons[0], area.panel, area.game_banner)
    small = [widget.fontMetrics().height() for widget in widgets]
    player.resize(1920, 1010)
    for widget, before in zip(widgets, small, strict=True):
        widget.ensurePolished()
        assert widget.fontMetrics().height() > 1.3 * before


def test_at_1280_by_720_every_target_is_24_pixels_in_a_column_of_13(with_column):
    player = with_column(13, size=(1280, 720))
    assert player.view.table.rect(Place(Pile.COLUMN_2, 0)).height() >= 24
    assert player.view.table.top_rect(Pile.COLUMN_2).bottom() <= player.area.bar.y()
    for button in player.window.toolbar.buttons.values():
        assert min(button.width(), button.height()) >= 24


def test_each_step_of_the_zoom_changes_the_cards_and_the_last_gives_tiles(player):
    def width():
        return player.view.table.layout.card.width()

    usual = width()
    assert player.press("Ctrl+-", "Ctrl+-", "Ctrl+-") == "Card size 50%."
    assert width() == pytest.approx(usual / 2, abs=1)
    while not player.view.table.layout.low_vision:
        before = width()
        told = player.press("Ctrl++")
        assert width() > before
    assert told.endswith("The cards now show only their rank and suit, very large.")
    assert player.press("Ctrl++") == "Card size 300%."
    player.press("Ctrl+-")
    assert width() == before
    player.press("Ctrl+0")
    assert width() == usual


def test_in_a_mirrored_table_the_arrows_move_the_way_they_point(launch):
    player = launch(2, 3, mirrored=True)
    player.press("T")
    (before,) = player.marks(Mark.FOCUS)
    player.press("Left")
    (after,) = player.marks(Mark.FOCUS)
    assert after.left() < before.left()


def test_a_banner_covers_no_card_and_gives_the_room_back(with_column):
    player = with_column(8, size=(900, 600))
    before, banner = player.view.table.placements, player.area.notice_banner
    player.parts.notices.show(lambda: "A notice.")
    assert all(player.view.table.top_rect(pile).bottom() <= banner.y() for pile in COLUMNS)
    player.press("Esc")
    assert banner.isHidden()
    assert player.view.table.placements == before


def test_the_stock_and_the_reserve_look_thinner_as_they_go(player):
    def thickness(pile):
        table = player.view.table
        return table.card_rect(table.position.cards(pile)[0]).y() - table.top_rect(pile).y()

    before = thickness(Pile.STOCK), thickness(Pile.RESERVE)
    player.press("3", "2", *["Space"] * 6)
    assert 0 < thickness(Pile.STOCK) < before[0]
    assert 0 < thickness(Pile.RESERVE) < before[1]
