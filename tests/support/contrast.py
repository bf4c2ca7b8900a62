"""WCAG contrast, measured on rendered pixels."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from canfield_qt.look.theme import load_themes
from canfield_qt.storage.setting_fields import BUILT_IN_THEMES

GRAPHICS = 3


@cache
def built_in_theme(theme_id):
    return load_themes(Path(__file__).with_name("no-such-folder"))[0][theme_id]


every_theme = pytest.mark.parametrize(
    "theme", [*map(built_in_theme, BUILT_IN_THEMES)], ids=BUILT_IN_THEMES
)


def text_minimum(theme):
    return 7 if theme.high_contrast else 4.5


@cache
def luminance(pixel):
    channels = [(pixel >> shift & 255) / 255 for shift in (16, 8, 0)]
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ratio(pixel, other):
    darker, lighter = sorted((luminance(pixel), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def painted(width, height, paint, ground="transparent"):
    """An image of `ground`, a colour or an image, after `paint(painter)`."""
    if isinstance(ground, QImage):
        image = ground.copy(0, 0, width, height)
    else:
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(QColor(ground))
    painter = QPainter(image)
    try:
        paint(painter)
    finally:
        painter.end()
    return image


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    return memoryview(bytes(image.constBits())).cast("I")


def changes(before, after, at_least=1):
    """The contrast of each pixel that differs between two images, by (x, y)."""
    width = before.width()
    return {
        (index % width, index // width): contrast
        for index, (old, new) in enumerate(zip(pixels(before), pixels(after), strict=True))
        if old != new and (contrast := ratio(old, new)) >= at_least
    }


def ink_contrast(image, share=0.15):
    """The contrast with the commonest colour that this share of the other pixels reaches.

    The rest are taken for the smoothed edges of strokes.
    """
    (paper, _), *inks = Counter(pixels(image)).most_common()
    contrasts = [ratio(paper, ink) for ink, count in inks for _ in range(count)]
    return reached_by(contrasts, share)


def reached_by(contrasts, share=0.15):
    ordered = sorted(contrasts, reverse=True)
    return ordered[int(len(ordered) * share)] if ordered else 1


def bounds(points):
    """Left, top, right and bottom, the last two exclusive."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def blots(points):
    """The points, in groups that touch."""
    left, groups = set(points), []
    while left:
        group = [left.pop()]
        for x, y in group:
            near = left & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= near
            group.extend(near)
        groups.append(frozenset(group))
    return groups
