import math
from dataclasses import replace
from functools import cache, partial
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from canfield_qt.engine.cards import Suit, card_of
from canfield_qt.look.art.cards import paint_back, paint_face
from canfield_qt.look.art.cloth import Sign, paint_cloth, paint_slot
from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.art.drawing import CARD_ASPECT
from canfield_qt.look.art.labels import Part, paint_label
from canfield_qt.look.art.marks import MARK_MARGIN, Mark, paint_mark
from canfield_qt.look.finishes import CLOTHS, finished
from canfield_qt.storage.setting_fields import BUILT_IN_THEMES
from tests.support.contrast import (
    GRAPHICS,
    bounds,
    built_in_theme,
    changes,
    every_theme,
    painted,
    pixels,
    ratio,
    reached_by,
    text_minimum,
)

pytestmark = pytest.mark.usefixtures("qapp")
every_mark = pytest.mark.parametrize("mark", Mark)
CLASSIC = built_in_theme("classic")
BORDER = 30
every_cloth = pytest.mark.parametrize(
    "theme",
    [*map(built_in_theme, BUILT_IN_THEMES), *(finished(CLASSIC, cloth, "") for cloth in CLOTHS)],
    ids=[*BUILT_IN_THEMES, *CLOTHS],
)


@cache
def cloth(theme):
    return painted(960, 540, lambda painter: paint_cloth(painter, QRectF(0, 0, 960, 540), theme))


def cloths(theme):
    """A patch from under the lamp, and one from the dimmest corner."""
    return [cloth(theme).copy(x, y, 160, 200) for x, y in ((400, 100), (800, 340))]


def place(width):
    return QRectF(BORDER, BORDER, width, round(width * CARD_ASPECT))


def on(ground, paint, *args, width=55, **kwargs):
    """`ground` with a card-sized piece of art on it."""
    size = place(width).size().toSize()
    return painted(
        size.width() + 2 * BORDER,
        size.height() + 2 * BORDER,
        lambda painter: paint(painter, place(width), *args, **kwargs),
        ground,
    )


def bare(ground, width=55):
    return on(ground, lambda *_: None, width=width)


@every_theme
def test_labels_can_be_read_anywhere_on_the_cloth(theme):
    text = QColor(theme.table_text).rgb()
    shades = set(pixels(cloth(theme)))
    assert min(ratio(text, shade) for shade in shades) >= text_minimum(theme)
    assert (len(shades) == 1) is theme.high_contrast


@every_theme
def test_cards_and_slots_stand_out_from_the_cloth(theme):
    for ground in cloths(theme):
        slot = on(ground, paint_slot, theme, DeckStyle())
        outline = changes(bare(ground), slot, GRAPHICS)
        assert len(outline) >= 55 + 77 + 55 + 77
        for card in (
            on(ground, paint_back, theme, DeckStyle()),
            on(ground, paint_face, card_of(Suit.CLUBS, 1), theme, DeckStyle()),
        ):
            left, top, right, bottom = bounds(changes(bare(ground), card, GRAPHICS))
            assert right - left >= 53
            assert bottom - top >= 75


@every_theme
@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("sign", [0, 9, *Sign], ids=str)
def test_what_a_slot_shows_can_be_read(theme, large, sign):
    for ground in cloths(theme):
        empty = on(ground, paint_slot, theme, DeckStyle(large))
        ink = changes(empty, on(ground, paint_slot, theme, DeckStyle(large), sign))
        assert reached_by(ink.values()) >= text_minimum(theme)


@every_cloth
@pytest.mark.parametrize("part", [Part.NAME, Part.FIGURE, Part.KEY])
def test_a_label_can_be_read(theme, part):
    ground, rect = cloths(theme)[0], QRectF(0, 0, 160, 40)
    blank, worded = (
        painted(
            160,
            40,
            partial(paint_label, rect=rect, parts=[(part, text)], theme=theme, size=24),
            ground,
        )
        for text in ("HILL", "LLIH")
    )
    assert reached_by(changes(blank, worded).values(), 0.05) >= text_minimum(theme)


def test_a_long_label_keeps_its_figure_and_stays_in_its_rectangle():
    rect, parts = QRectF(20, 10, 60, 26), [(Part.NAME, "Nachziehstapel"), (Part.FIGURE, "34")]
    image = painted(100, 46, lambda painter: paint_label(painter, rect, parts, CLASSIC, 14), "red")
    left, _, right, _ = bounds(changes(painted(100, 46, id, "red"), image))
    assert 20 <= left < right <= 80


@every_theme
@every_mark
@pytest.mark.parametrize("width", [55, 100])
def test_a_mark_has_contrast_on_cloth_faces_and_backs(theme, mark, width):
    for ground in (*cloths(theme), theme.card, theme.back):
        marked = on(ground, paint_mark, mark, theme, width, width=width)
        assert reached_by(changes(bare(ground, width), marked).values(), 0.1) >= GRAPHICS


@every_theme
def test_the_focus_ring_is_as_large_as_a_two_pixel_outline(theme):
    for ground in cloths(theme):
        card = on(ground, paint_face, card_of(Suit.CLUBS, 1), theme, DeckStyle())
        ring = changes(card, on(card, paint_mark, Mark.FOCUS, theme, 55), GRAPHICS)
        assert len(ring) >= 2 * (55 + 77 + 55 + 77)


def silhouette(marks, width):
    """Where these marks show, when all have one colour."""
    names = ["slot", *(mark.name.lower() for mark in Mark if mark is not Mark.LAST)]
    theme = replace(CLASSIC, mark_edge="#000", **dict.fromkeys(names, "#fff"))
    image = bare("black", width)
    for mark in marks:
        image = on(image, paint_mark, mark, theme, width, width=width)
    return set(changes(bare("black", width), image, GRAPHICS))


@pytest.mark.parametrize("width", [55, 200])
def test_marks_differ_in_shape(width):
    shapes = {mark: silhouette([mark], width) for mark in Mark}
    for one, other in combinations(Mark, 2):
        differing = shapes[one] ^ shapes[other]
        assert len(differing) > 0.25 * len(shapes[one] | shapes[other]), (one, other)


@pytest.mark.parametrize("width", [55, 200])
@pytest.mark.parametrize("mark", [mark for mark in Mark if mark not in (Mark.FOCUS, Mark.LAST)])
def test_the_focus_ring_does_not_hide_another_mark(mark, width):
    showing = silhouette([mark, Mark.FOCUS], width) - silhouette([Mark.FOCUS], width)
    assert len(showing) >= 0.002 * width**2


@every_mark
@pytest.mark.parametrize("width", [55, 80, 300])
def test_a_mark_keeps_within_its_margin(mark, width):
    marked = on("grey", paint_mark, mark, CLASSIC, width, width=width)
    left, top, right, bottom = bounds(changes(bare("grey", width), marked))
    reach = math.ceil(MARK_MARGIN * width)
    allowed = place(width).adjusted(-reach, -reach, reach, reach)
    assert allowed.contains(QRectF(left, top, right - left, bottom - top))


@every_mark
@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("width", [55, 120])
def test_a_mark_never_hides_the_rank(mark, large, width):
    marked = on("grey", paint_mark, mark, CLASSIC, width, width=width)
    covered = changes(bare("grey", width), marked, at_least=1.5)
    ten = card_of(Suit.SPADES, 9)
    for exposed in (None, QSizeF(width, 11), QSizeF(width / 4, width * CARD_ASPECT)):
        blank, ranked = (
            on("grey", paint_face, ten, CLASSIC, style, exposed, width=width)
            for style in (DeckStyle(large, ranks=("",) * 13), DeckStyle(large))
        )
        rank = {(x, y) for x, y in changes(blank, ranked, GRAPHICS) if y < BORDER + width}
        assert rank
        assert rank.isdisjoint(covered), exposed
