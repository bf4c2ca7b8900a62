from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from canfield_qt.engine.position import COLUMNS, FOUNDATIONS, Pile
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.hand import Place
from tests.support.games import long_column_text
from tests.support.player import card, case, pause


@pytest.fixture
def with_column(launch, tmp_path):
    def start(length, **options):
        file = tmp_path / "long.txt"
        file.write_text(long_column_text(length))
        player = launch(file=str(file), **options)
        player.model.solver.cancel("start")
        player.press("Space")
        return player

    return start


def in_view(player):
    return player.view.mapToScene(player.view.viewport().rect()).boundingRect()


@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (700, 1200), (3840, 2160)])
@pytest.mark.parametrize("mirrored", [False, True])
def test_the_table_fills_the_window_and_20_cards_need_no_scrolling(with_column, size, mirrored):
    player = with_column(20, size=size, mirrored=mirrored)
    table, view = player.view.table, in_view(player)
    rects = {pile: table.rect(Place(pile)) for pile in Pile}
    assert not any(one.intersects(other) for one, other in combinations(rects.values(), 2))
    assert all(view.contains(table.layout.slot(pile)) for pile in Pile)
    assert player.view.verticalScrollBar().maximum() == 0
    assert table.rect(Place(Pile.COLUMN_2, 0)).height() >= 11
    assert table.layout.card.width() > min(size[0] / 8.5, size[1] / 8)
    for upper, lower in zip((Pile.STOCK, *FOUNDATIONS), (Pile.RESERVE, *COLUMNS), strict=True):
        assert table.layout.slot(upper).left() == table.layout.slot(lower).left()
    assert (rects[Pile.STOCK].left() > rects[Pile.COLUMN_1].left()) == mirrored


def test_at_1280_by_720_every_target_is_24_pixels_in_a_column_of_13(with_column):
    player = with_column(13, size=(1280, 720))
    for pile in Pile:
        for place in [Place(pile, depth) for depth in range(len(player.position.showing(pile)))]:
            target = player.view.table.rect(place) & in_view(player)
            assert min(target.width(), target.height()) >= 24
            assert player.view.table.place_at(target.center()) == place
    for button in player.window.toolbar.buttons.values():
        assert min(button.width(), button.height()) >= 24


def test_a_column_too_long_to_read_scrolls(with_column):
    player = with_column(24, size=(640, 480))
    player.press(*["Right"] * 8)
    assert in_view(player).contains(player.view.table.top_rect(Pile.COLUMN_2))


def test_zoom_goes_to_300_percent_and_the_view_follows_the_cursor(player):
    width = player.view.table.layout.card.width()
    assert player.press(*["Ctrl++"] * 9) == "Card size 300%."
    assert player.view.table.layout.card.width() == pytest.approx(3 * width, abs=2)
    for _ in Pile:
        player.press("Right")
        (ring,) = player.marks(Mark.FOCUS)
        assert in_view(player).contains(ring)
    assert player.press("Ctrl+-") == "Card size 275%."
    player.press("Ctrl+0")
    assert player.view.table.layout.card.width() == width


def test_in_a_mirrored_table_the_arrows_move_the_way_they_point(launch):
    player = launch(2, 3, mirrored=True)
    (before,) = player.marks(Mark.FOCUS)
    player.press("Left")
    (after,) = player.marks(Mark.FOCUS)
    assert after.left() < before.left()


def test_a_banner_leaves_the_cards_their_size_and_covers_none(launch):
    player = launch(file=case("stuck-draw-1"), size=(900, 600))
    banner, table = player.area.game_banner, player.view.table
    assert not any(table.top_rect(pile).top() + 30 > banner.y() for pile in COLUMNS)
    player.press("Esc")
    assert banner.isHidden()
    assert player.view.table.layout.card == table.layout.card


def test_a_draw_3_waste_card_that_fits_is_marked(player):
    player.press(*["Space"] * 6)
    assert player.marks(Mark.FITS) == []
    assert player.press("Space").startswith("7 of clubs. It fits its foundation.")
    assert player.marks(Mark.FITS) == [player.view.table.card_rect(card("7C"))]


def test_cards_glide(player):
    player.press("3")
    item, home = player.view.table_scene.cards[card("TC")], player.view.table.card_rect(card("TC"))
    assert item.pos() != home.center()
    player.settle()
    assert QRectF(item.pos() - item.half, home.size()) == home


def test_reduced_motion_removes_all_movement(launch):
    player = launch(2, 3, reduce_motion=True)
    animator = player.view.table_scene.animator
    assert not animator.is_busy
    for move in player.winning_moves():
        player.press(*player.keys_for(move))
        assert not animator.is_busy


def test_any_key_skips_the_finish_and_the_celebration(launch):
    player = launch(file=case("almost-finishing-draw-3"))
    player.play("6D-1")
    pause(0.1)
    assert player.view.table_scene.animator.has_more_cues
    player.press("X")
    assert not player.view.table_scene.animator.is_busy
