from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont, QTransform

from canfield_qt.engine.cards import DECK, Suit, card_of
from canfield_qt.look.art.cards import (
    INDEX_STRIP,
    SHADOW_MARGIN,
    paint_back,
    paint_face,
    paint_shadow,
)
from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.art.drawing import CARD_ASPECT
from tests.support.contrast import (
    blots,
    bounds,
    built_in_theme,
    changes,
    every_theme,
    ink_contrast,
    painted,
    pixels,
    reached_by,
    text_minimum,
)

pytestmark = pytest.mark.usefixtures("qapp")
both_decks = pytest.mark.parametrize("large", [False, True], ids=["classic", "large-print"])
CLASSIC = built_in_theme("classic")
PLAIN = DeckStyle()
NO_RANKS = ("",) * 13


def face(card, theme=CLASSIC, style=PLAIN, width=100, exposed=None):
    rect = QRectF(0, 0, width, round(width * CARD_ASPECT))
    return painted(
        width,
        int(rect.height()),
        lambda painter: paint_face(painter, rect, card, theme, style, exposed),
        theme.cloth,
    )


def rank_ink(card, theme=CLASSIC, style=PLAIN, width=100, exposed=None):
    """The pixels of the upright rank: those that go when its label does."""
    blank = face(card, theme, replace(style, ranks=NO_RANKS), width, exposed)
    ink = changes(blank, face(card, theme, style, width, exposed))
    return {(x, y): contrast for (x, y), contrast in ink.items() if y < width}


def suit_ink(card, theme=CLASSIC, style=PLAIN, width=100, exposed=None):
    """The pixels of the suit signs: those that go when the ink is the colour of the paper."""
    inkless = replace(theme, **dict.fromkeys(("red", "black", "clubs", "diamonds"), theme.card))
    style = replace(style, ranks=NO_RANKS)
    before, after = (face(card, each, style, width, exposed) for each in (inkless, theme))
    return changes(before, after, at_least=1.3)


@every_theme
@both_decks
@pytest.mark.parametrize("four_colours", [False, True])
@pytest.mark.parametrize("shape_coded", [False, True])
def test_ranks_and_suits_have_contrast(theme, large, four_colours, shape_coded):
    style = DeckStyle(large, four_colours, shape_coded)
    for suit, rank in zip(Suit, (0, 9, 6, 11), strict=True):
        for exposed in (None, QSizeF(55, 11)):
            card = card_of(suit, rank)
            ink = rank_ink(card, theme, style, 55, exposed)
            assert reached_by(ink.values()) >= text_minimum(theme), card
            ink = suit_ink(card, theme, style, 55, exposed)
            assert reached_by(ink.values()) >= text_minimum(theme), card


@both_decks
@pytest.mark.parametrize(
    ("width", "strip"),
    [
        (55, (55, 11)),
        (55, (55, 23)),
        (55, (14, 77)),
        (110, (110, 11)),
        (110, (110, 24)),
        (110, (110, 31)),
        (110, (110, 46)),
        (110, (28, 154)),
        (110, (55, 154)),
    ],
    ids=str,
)
def test_a_covered_card_shows_rank_and_suit_whole(large, width, strip):
    style, exposed = DeckStyle(large_print=large), QSizeF(*strip)
    room = min(strip) if large else min(*strip, INDEX_STRIP * CARD_ASPECT * width)

    def is_in_view(points):
        _, _, right, bottom = bounds(points)
        return right <= strip[0] and bottom <= strip[1]

    def height(points):
        _, top, _, bottom = bounds(points)
        return bottom - top

    for rank in range(13):
        card = card_of(rank % 4, rank)
        letter = rank_ink(card, CLASSIC, style, width, exposed)
        assert is_in_view(letter), card
        assert height(letter) >= 0.6 * room, card
        signs = filter(is_in_view, blots(suit_ink(card, CLASSIC, style, width, exposed)))
        assert any(height(sign) >= 0.55 * room and sign.isdisjoint(letter) for sign in signs), card


def test_the_classic_face_is_unchanged_while_its_index_strip_shows():
    strip = QSizeF(100, INDEX_STRIP * 140)
    assert [card for card in DECK if face(card, exposed=strip) != face(card)] == []


@both_decks
def test_no_two_cards_look_alike_even_in_the_tightest_strip(large):
    strips = (face(card, CLASSIC, DeckStyle(large), 55, QSizeF(55, 11)) for card in DECK)
    assert len({pixels(strip.copy(0, 0, 55, 11)).tobytes() for strip in strips}) == len(DECK)


@pytest.mark.parametrize("suit", Suit)
def test_a_number_card_has_that_many_separate_pips(suit):
    corner_signs = 2
    counts = [len(blots(suit_ink(card_of(suit, rank), width=150))) for rank in range(10)]
    assert counts == [pips + corner_signs for pips in range(1, 11)]


def test_the_twelve_court_figures_differ_in_outline():
    colours = ("line", "skin", "white", "gold", "red", "blue", "green", "hair")
    in_silhouette = replace(CLASSIC, **{f"court_{name}": "#000000" for name in colours})
    heads = [face(card, in_silhouette).copy(28, 4, 44, 22) for card in DECK if card.rank >= 10]
    for head, other in combinations(heads, 2):
        assert len(changes(head, other, at_least=3)) > 15


@pytest.mark.parametrize("card", [card for card in DECK if card.rank >= 10], ids=str)
def test_court_cards_are_double_headed(card):
    image = face(card, width=200)
    top, bottom = image.copy(0, 0, 200, 120), image.copy(0, 160, 200, 120)
    upright = bottom.transformed(QTransform().rotate(180))
    assert len(changes(top, upright, at_least=2)) < 50


@both_decks
@pytest.mark.parametrize("width", [55, 200])
@pytest.mark.parametrize("tight", [False, True])
def test_shape_coding_hollows_the_red_suits_alone(large, width, tight):
    exposed = QSizeF(width, 11) if tight else None
    for suit in Suit:
        solid, coded = (
            suit_ink(card_of(suit, 1), CLASSIC, DeckStyle(large, False, coding), width, exposed)
            for coding in (False, True)
        )
        assert (coded == solid) is not suit.is_red
        for sign in blots(solid):
            left, top, right, bottom = bounds(sign)
            assert (((left + right) // 2, (top + bottom) // 2) in coded) is not suit.is_red


@every_theme
def test_four_colours_keep_the_red_suits_warm_and_the_black_ones_not(theme):
    style = DeckStyle(large_print=True, four_colours=True)
    inks = {suit: face(card_of(suit, 0), theme, style).pixelColor(50, 100) for suit in Suit}
    assert len({ink.name() for ink in inks.values()}) == 4
    for suit, ink in inks.items():
        assert (ink.red() - ink.blue() > 50) is suit.is_red


@both_decks
@pytest.mark.parametrize("label", [*"ТВДКBDVRHW", "Kn", "Ω", "١٠", "Dame"])
def test_other_alphabets_fit_the_strip(large, label):
    style = DeckStyle(large, ranks=(label,) * 13)
    left, _, right, _ = bounds(rank_ink(DECK[1], style=style, exposed=QSizeF(25, 140)))
    assert 3 <= left < right <= 25


def test_our_own_lettering_ignores_the_font(qapp):
    style = DeckStyle(ranks=(*"ТВДКBDVRAJQK", "10"))
    before, font = [face(card, style=style) for card in DECK[:13]], qapp.font()
    qapp.setFont(QFont("serif", 30, italic=True))
    try:
        assert [face(card, style=style) for card in DECK[:13]] == before
    finally:
        qapp.setFont(font)


@every_theme
def test_the_back_is_patterned(theme):
    image = painted(
        200, 280, lambda painter: paint_back(painter, QRectF(0, 0, 200, 280), theme, DeckStyle())
    )
    assert ink_contrast(image.copy(20, 20, 160, 240), share=0.05) >= 3


@every_theme
@pytest.mark.parametrize("lift", [0, 0.5, 1])
def test_the_shadow_fades_out_within_its_margin(theme, lift):
    rect, reach = QRectF(40, 40, 100, 140), round(SHADOW_MARGIN * 100)
    image = painted(180, 220, lambda painter: paint_shadow(painter, rect, theme, lift))
    assert image.pixelColor(90, 182).alpha() > 0 or (theme.high_contrast and not lift)
    edge = rect.adjusted(1 - reach, 1 - reach, reach - 1, reach - 1)
    shaded = (divmod(index, 180) for index, pixel in enumerate(pixels(image)) if pixel >> 24 > 2)
    assert all(edge.contains(x + 0.5, y + 0.5) for y, x in shaded)
