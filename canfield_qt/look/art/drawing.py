"""What all the art shares: the card's outline, pens, colours and path notation."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

CARD_ASPECT = 1.4
CORNER = 0.065  # The radius of a card's corners, as a fraction of its width.

# Cards are designed on a grid of this size.
WIDTH = 100.0
HEIGHT = WIDTH * CARD_ASPECT
CENTRE = QPointF(WIDTH / 2, HEIGHT / 2)


def picture(bounds: QRectF, pixel_ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    """What `paint` draws within the bounds, on a clear ground."""
    pixmap = QPixmap((bounds.size() * pixel_ratio).toSize())
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-bounds.topLeft())
        paint(painter)
    return pixmap


@contextmanager
def smooth(painter: QPainter) -> Iterator[None]:
    """Paint antialiased with no pen or brush, and leave the painter as it was found."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        yield
    finally:
        painter.restore()


@contextmanager
def on_grid(painter: QPainter, rect: QRectF) -> Iterator[float]:
    """Paint on the design grid of a card at `rect`. Gives the size of a pixel on that grid."""
    with smooth(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / WIDTH, rect.height() / HEIGHT)
        yield WIDTH / rect.width()


def turn_round(painter: QPainter) -> None:
    """Go on to the other end of a double-headed card."""
    painter.translate(WIDTH, HEIGHT)
    painter.rotate(180)


def pen(colour: str | QColor, width: float) -> QPen:
    line = QPen(QColor(colour), width)
    line.setCapStyle(Qt.PenCapStyle.RoundCap)
    line.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return line


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def mixed(colour: str, other: str, share: float) -> QColor:
    """`colour` with this share of `other` in it."""
    a, b = QColor(colour), QColor(other)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in channels)
    return QColor(red, green, blue)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def rounded(rect: QRectF, radius: float, offset: float = 0) -> QPainterPath:
    """A rounded rectangle, or the curve that runs parallel to it at `offset` outside."""
    path = QPainterPath()
    radius = max(radius + offset, 0)
    path.addRoundedRect(grown(rect, offset), radius, radius)
    return path


def path_from(notation: str) -> QPainterPath:
    """A path from SVG's absolute commands M, L, Q, C and Z, with the letter never left out."""
    path = QPainterPath()
    for command, numbers in re.findall("([MLQCZ])([^MLQCZ]*)", notation):
        values = [float(number) for number in numbers.split()]
        match command:
            case "M":
                path.moveTo(*values)
            case "L":
                path.lineTo(*values)
            case "Q":
                path.quadTo(*values)
            case "C":
                path.cubicTo(*values)
            case _:
                path.closeSubpath()
    return path
