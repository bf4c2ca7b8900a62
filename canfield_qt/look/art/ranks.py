"""Rank labels, in lettering of our own so that they look the same on every machine."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTransform

from canfield_qt.look.art.drawing import path_from, pen

# The centre line of each character's strokes, from y = 0 at the top to 100 on the baseline.
_STROKES = {
    "0": "M30 0 C9 0 0 18 0 50 C0 82 9 100 30 100 C51 100 60 82 60 50 C60 18 51 0 30 0 Z",
    "1": "M0 17 L22 0 L22 100",
    "2": "M2 23 C4 8 15 0 31 0 C48 0 60 10 60 26 C60 52 22 66 1 100 L63 100",
    "3": "M3 16 C8 5 18 0 31 0 C47 0 58 9 58 23 C58 39 45 47 27 47 C48 47 62 56 62 73"
    " C62 90 49 100 31 100 C16 100 5 94 0 82",
    "4": "M52 100 L52 0 L47 0 L0 72 L69 72",
    "5": "M56 0 L10 0 L5 47 C12 41 21 37 32 37 C50 37 62 50 62 68 C62 88 49 100 30 100"
    " C16 100 5 94 0 84",
    "6": "M53 5 C48 2 42 0 36 0 C12 0 0 22 0 56 C0 85 11 100 32 100 C51 100 63 87 63 69"
    " C63 51 51 39 33 39 C18 39 5 48 1 63",
    "7": "M0 0 L62 0 C42 28 26 60 22 100",
    "8": "M32 46 C15 46 5 37 5 23 C5 9 16 0 32 0 C48 0 59 9 59 23 C59 37 49 46 32 46"
    " C12 46 0 57 0 73 C0 90 13 100 32 100 C51 100 64 90 64 73 C64 57 52 46 32 46",
    "9": "M10 95 C15 98 21 100 27 100 C51 100 63 78 63 44 C63 15 52 0 31 0 C12 0 0 13 0 31"
    " C0 49 12 61 30 61 C45 61 58 52 62 37",
    "A": "M0 100 L35 0 L41 0 L76 100 M12 71 L64 71",
    "B": "M0 47 L29 47 C48 47 58 38 58 23 C58 8 48 0 30 0 L0 0 L0 100 L33 100"
    " C53 100 64 90 64 73 C64 57 52 47 29 47",
    "D": "M0 0 L0 100 L24 100 C54 100 69 81 69 50 C69 19 54 0 24 0 Z",
    "H": "M0 0 L0 100 M64 0 L64 100 M0 48 L64 48",
    "J": "M26 0 L54 0 L54 70 C54 90 44 100 27 100 C12 100 2 92 0 77",
    "K": "M0 0 L0 100 M61 0 L1 63 M24 41 L66 100",
    "Q": "M37 0 C13 0 0 19 0 49 C0 79 13 98 37 98 C61 98 74 79 74 49 C74 19 61 0 37 0 Z"
    " M43 68 L77 102",
    "R": "M0 100 L0 0 L31 0 C50 0 61 10 61 27 C61 44 50 55 31 55 L0 55 M33 56 L63 100",
    "T": "M0 0 L72 0 M36 0 L36 100",
    "V": "M0 0 L34 100 L40 100 L74 0",
    "W": "M0 0 L23 100 L50 12 L77 100 L100 0",
    "Д": "M0 102 L0 82 L82 82 L82 102 M69 82 L69 0 L25 0 C25 36 22 64 10 82",
}
_CYRILLIC_TWINS = str.maketrans("АВКТ", "ABKT")
# Ten is the one label of two characters, and must fit the corner that the others fit.
_NARROW_TEN = (
    "M0 13 L13 0 L13 100 M70 0 C53 0 46 16 46 50 C46 84 53 100 70 100"
    " C87 100 94 84 94 50 C94 16 87 0 70 0 Z"
)
_CAP_HEIGHT = 100
_ADVANCE = 34
_WEIGHT = 0.165  # This is a share of the label's height.
_THINNEST = 1.6  # Pixels.
_NARROWEST = 0.72  # A label is condensed this far before it is made smaller.


def rank_width(label: str, height: float) -> float:
    """How wide the label is when nothing squeezes it."""
    path, stroked = _shape(label)
    bounds, weight = path.boundingRect(), height * _WEIGHT * stroked
    return bounds.width() * (height - weight) / (bounds.height() or 1) + weight


def paint_rank(painter: QPainter, box: QRectF, label: str, colour: str, pixel: float = 1) -> None:
    """Paint the label as large as fits, centred in `box`. `pixel` is in the painter's units."""
    path, stroked = _shape(label)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return
    height = min(box.height(), box.width() / (rank_width(label, 1) * _NARROWEST))
    width = min(box.width(), rank_width(label, height))
    squeeze = width / rank_width(label, height)
    weight = max(height * _WEIGHT * squeeze**0.5, min(_THINNEST * pixel, height / 5)) * stroked
    fit = QTransform.fromTranslate(box.center().x(), box.center().y())
    fit.scale((width - weight) / bounds.width(), (height - weight) / bounds.height())
    fit.translate(-bounds.center().x(), -bounds.center().y())
    if stroked:
        painter.strokePath(fit.map(path), pen(colour, weight))
    else:
        painter.fillPath(fit.map(path), QColor(colour))


@lru_cache(maxsize=256)
def _shape(label: str) -> tuple[QPainterPath, bool]:
    """The label's path, and whether it is a centre line to stroke or an outline to fill."""
    if label == "10":
        return path_from(_NARROW_TEN), True
    path = QPainterPath()
    characters = label.translate(_CYRILLIC_TWINS)
    if all(character in _STROKES for character in characters):
        left = 0.0
        for character in characters:
            path.addPath(path_from(_STROKES[character]).translated(left, 0))
            left = path.boundingRect().right() + _ADVANCE
        return path, True
    font = QFont()
    font.setPixelSize(_CAP_HEIGHT)
    font.setBold(True)
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, label)
    return path, False
