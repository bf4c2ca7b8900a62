"""The table itself: its cloth and the empty places."""

import random
from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QRadialGradient

from canfield_qt.look.art.deck import DeckStyle
from canfield_qt.look.art.drawing import CORNER, faded, mixed, path_from, pen, rounded, smooth
from canfield_qt.look.art.ranks import paint_rank
from canfield_qt.look.theme import Theme

_NAP_TILE = 256
_NAP_STRENGTH = 7  # The opacity of the lightest and darkest fibres, out of 255.
# The signs of a slot lie about its middle.
_TURN_ARC = QRectF(-21, -20, 42, 42)
_TURN_HEAD = path_from("M-3 -30 L11 -20 L-3 -10 Z")
_CROSS = path_from("M-16 -18 L16 14 M16 -18 L-16 14")


class Sign(Enum):
    """What the empty stock shows."""

    TURN_OVER = auto()
    NO_MORE = auto()


def paint_cloth(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """Felt under a lamp, or a flat colour in high contrast."""
    if theme.high_contrast or rect.isEmpty():
        painter.fillRect(rect, QColor(theme.cloth))
        return
    light = QRadialGradient(0.5, 0.36, 0.86)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for step in range(9):
        light.setColorAt(step / 8, mixed(theme.cloth, theme.cloth_edge, (step / 8) ** 1.8))
    painter.fillRect(rect, light)
    painter.fillRect(rect, QBrush(_nap()))


@cache
def _nap() -> QImage:
    """A tile of faint fibres. It also hides the bands of the gradient."""
    noise = random.Random(0).randbytes(_NAP_TILE * _NAP_TILE)
    tile = QImage(noise, _NAP_TILE, _NAP_TILE, QImage.Format.Format_Indexed8)
    opacities = [round(_NAP_STRENGTH * (step / 127) ** 2) for step in range(128)]
    dark = [opacity * 3 // 2 << 24 for opacity in opacities]
    tile.setColorTable(dark + [opacity << 24 | 0xFFFFFF for opacity in opacities])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_tray(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """A deeper band of the cloth, with a line along its top."""
    painter.fillRect(rect, faded(theme.cloth_edge, 0.6))
    line = QRectF(rect.left(), rect.top(), rect.width(), 1)
    painter.fillRect(line, faded(theme.slot, 1 if theme.high_contrast else 0.5))


def paint_slot(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    style: DeckStyle,
    sign: int | Sign | None = None,
) -> None:
    """An empty pile, with the rank that starts it or a sign."""
    unit = min(rect.width(), rect.height()) / 100  # A slot for a tile lies on its side.
    pixel, size = 1 / unit, rect.size() / unit
    with smooth(painter):
        painter.translate(rect.center())
        painter.scale(unit, unit)
        frame = QRectF(-size.width() / 2, -size.height() / 2, size.width(), size.height())
        weight = max(2 * pixel, 2.2) if theme.high_contrast else max(2 * pixel, 1.1)
        # Inset, so that no trace of it shows round a card that lies on it.
        outline = rounded(frame, CORNER * size.width() + 1, -weight / 2 - pixel)
        line = pen(theme.slot, weight)
        if theme.high_contrast:
            line.setDashPattern([3, 2.5])  # Cards are the colour of the cloth here.
        else:
            painter.fillPath(outline, faded(theme.cloth_edge, 0.42))
        painter.strokePath(outline, line)
        ink = theme.table_text
        if not theme.high_contrast:
            ink = mixed(theme.slot, theme.table_text, 0.4).name()
        if isinstance(sign, int):
            height = 56 if style.large_print or size.width() > size.height() else 40
            box = QRectF(-36, -height / 2, 72, height)
            paint_rank(painter, box, style.ranks[sign], ink, pixel)
        elif sign is Sign.NO_MORE:
            painter.strokePath(_CROSS, pen(ink, 6.6))
        elif sign is Sign.TURN_OVER:
            arc = QPainterPath()
            arc.arcMoveTo(_TURN_ARC, 90)
            arc.arcTo(_TURN_ARC, 90, 295)
            painter.strokePath(arc, pen(ink, 6.6))
            painter.fillPath(_TURN_HEAD, QColor(ink))
            painter.strokePath(_TURN_HEAD, pen(ink, 2.5))
