import pytest
from PySide6.QtCore import QRectF

from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.place import Place
from canfield_qt.wording.names import card_name
from tests.support.games import table_text
from tests.support.pixels import picture_of
from tests.support.player import SILENT_WORKER

TO_THE_RESERVE = ["Right"] * 6


@pytest.fixture
def opened(launch, tmp_path):
    def start(text, size=(1366, 690), **settings):
        (tmp_path / "game.txt").write_text(text)
        file = str(tmp_path / "game.txt")
        return launch(file=file, reduce_motion=True, worker=SILENT_WORKER, size=size, **settings)

    return start


@pytest.mark.parametrize(
    "options", [{}, {"mirrored": True}, {"size": (700, 1100)}, {"size": (2000, 700)}], ids=str
)
def test_every_card_of_an_open_reserve_shows_its_corner(opened, options):
    player = opened("Rules: superior\nDeal: 2", **options)
    table, items = player.view.table, player.view.table_scene.cards
    others = [table.rect(Place(pile)) for pile in Pile if pile is not Pile.RESERVE]
    for depth, card in enumerate(player.position.reserve):
        corner = table.exposed_rect(card)
        assert items[card].isVisible()
        assert items[card].face_up
        assert corner.width() >= 0.13 * table.layout.card.width()
        assert table.place_at(corner.center()) == Place(Pile.RESERVE, depth)
        assert QRectF(player.view.rect()).contains(corner)
        assert not any(corner.intersects(other) for other in others)


def test_the_cursor_and_the_magnifier_go_through_an_open_reserve(opened):
    player = opened("Rules: superior\nDeal: 2")
    player.press(*TO_THE_RESERVE, "Z")
    for number, card in enumerate(player.position.reserve[-2::-1], start=2):
        told = player.press("Up")
        assert told.lower() == f"{card_name(card)}, card {number} of the reserve"
        assert player.window.focusWidget().name == told
        assert player.marks(Mark.FOCUS) == [player.view.table.exposed_rect(card)]
        assert card in player.view.table_scene.lens.key
    player.press("Enter")
    assert not player.model.hand.held


def test_a_closed_reserve_gives_the_cursor_no_way_in(opened):
    player = opened("Rules: superior\nDeal: 2")
    player.press(*TO_THE_RESERVE, "Up")
    player.model.dealer.deal_number(2, 3)
    player.press("Up")
    assert player.model.hand.cursor == Place(Pile.RESERVE)


def test_with_low_vision_an_open_reserve_lies_in_the_strip(opened):
    player = opened("Rules: superior\nDeal: 2", zoom=300, text_scale=200)
    strip = player.view.table_scene.strip
    assert strip.cards == player.position.reserve
    assert all(rect.width() > 85 for rect in strip.rects)
    player.press(*TO_THE_RESERVE, "Up")
    assert strip.rects[-2] in player.marks(Mark.FOCUS)


def test_an_empty_column_waits_for_a_dragged_card(opened):
    player = opened(table_text("6H", "", "9C", "2H", reserve="2C 4C") + "\nRules: superior")
    player.drag("4C", Pile.COLUMN_2)
    assert str(player.position.top(Pile.COLUMN_2)) == "4C"


def test_the_stock_shows_its_pass_and_whether_it_can_be_turned_again(opened):
    player = opened("Rules: storehouse\nDeal: 2", autoplay=False)
    table, items = player.view.table, player.view.table_scene.cards
    assert player.area.status.text().startswith("Storehouse")
    assert all(items[player.position.top(pile)].isVisible() for pile in FOUNDATIONS)
    stock = table.layout.slot(Pile.STOCK)
    sign, label = stock.adjusted(9, 9, -9, -40), stock.adjusted(9, stock.height() - 20, -9, 0)
    signs, labels = [], []
    for _ in range(3):
        while player.position.stock:
            player.model.hand.draw()
        signs.append(picture_of(player, sign))
        labels.append(picture_of(player, label))
        player.model.hand.draw()
    assert signs[0] == signs[1] != signs[2]
    assert labels[0] != labels[1] != labels[2]
