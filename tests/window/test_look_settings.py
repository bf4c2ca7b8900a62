import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QComboBox, QLabel

from canfield_qt.engine.cards import Suit
from canfield_qt.engine.position import Pile
from tests.support.contrast import pixels
from tests.support.pixels import picture_of
from tests.support.player import SILENT_WORKER

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def player(launch):
    player = launch(2, 3, reduce_motion=True, worker=SILENT_WORKER)
    player.choose("settings")
    player.dialog.tabs.setCurrentIndex(1)
    return player


def warning(player):
    labels = player.dialog.findChildren(QLabel, "warning")
    return "".join(label.text() for label in labels if label.isVisible())


@pytest.mark.parametrize("setting", ["cloth", "card_back"])
def test_each_cloth_and_back_has_its_own_picture_and_shows_on_the_table(player, setting):
    box, table = player.control(setting), player.view.table
    patch = QRectF(5, 400, 20, 20) if setting == "cloth" else table.top_rect(Pile.STOCK)
    icons, tables = set(), set()
    for index in range(1, box.count()):
        box.setCurrentIndex(index)
        icons.add(pixels(box.itemIcon(index).pixmap(box.iconSize()).toImage()).tobytes())
        tables.add(pixels(picture_of(player, patch)).tobytes())
    assert len(icons) == len(tables) == box.count() - 1 >= 4


def test_high_contrast_keeps_its_own_cloth(player):
    player.set(cloth="claret", theme="high-contrast-dark")
    assert player.view.look.theme.cloth == "#000000"
    assert not player.control("cloth").isVisible()


def test_a_suit_colour_is_used_at_once_with_a_warning_if_it_is_hard_to_read(player):
    hearts = player.control("hearts_colour")
    assert not hearts.isVisible()
    player.control("suit_colours").click()
    assert hearts.isVisible()
    hearts.setCurrentText("Purple")
    picture = picture_of(player, player.view.table.top_rect(Pile.COLUMN_1))
    assert (
        picture.pixelColor(picture.width() * 86 // 100, picture.height() // 10).name() == "#7a1a9c"
    )
    assert warning(player) == ""
    hearts.setCurrentText("Pink")
    assert warning(player) == "Hard to read, as the contrast is poor: Hearts."
    hearts.setCurrentText("Blue")
    player.control("clubs_colour").setCurrentText("Blue")
    assert warning(player) == "A red suit and a black suit now have the same colour."
    player.control("suit_colours").click()
    assert (player.model.settings.suit_colours, warning(player)) == ("", "")


def test_a_suit_colour_that_would_vanish_in_another_theme_gives_way(launch):
    look = launch(2, 3, suit_colours="#000000", theme="high-contrast-dark").view.look
    assert look.deck.ink(Suit.CLUBS, look.theme) == look.theme.black


def test_a_name_typed_in_another_case_is_found_and_an_unknown_one_is_told_of(launch):
    player = launch(2, 3, cloth="Blue", card_back="tartan", worker=SILENT_WORKER)
    assert player.view.look.theme.cloth == "#1f5f8f"
    assert 'called "tartan"' in player.area.notice_banner.text


def test_no_two_lists_show_the_same_choice(player):
    """A screen reader may take a list's choice for its name."""
    boxes = player.dialog.tabs.currentWidget().findChildren(QComboBox)
    assert len({box.currentText() for box in boxes}) == len(boxes) >= 7


def test_the_letters_of_the_courts_are_offered_only_where_the_language_has_others(player):
    assert not player.control("latin_courts").isVisible()
    player.set(language="de")
    assert player.control("latin_courts").isVisible()
