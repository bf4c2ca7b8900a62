"""The quiet names of the piles, with their counts and key caps."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

from canfield_qt.look.art.drawing import faded, mixed, rounded, smooth
from canfield_qt.look.theme import Theme

_SPACE = 0.5  # Between the parts, in heights of the text.
_SMALLEST = 0.8  # Text shrinks this far before a name is cut short.


class Part(Enum):
    NAME = auto()
    FIGURE = auto()
    KEY = auto()
    DIVIDER = auto()


LabelParts = Sequence[tuple[Part, str]]


def paint_label(
    painter: QPainter,
    rect: QRectF,
    parts: LabelParts,
    theme: Theme,
    size: float,
    *,
    ruled: bool = False,
    leading: bool = False,
) -> None:
    """A line of `size` pixels in the middle of `rect`, or at its `leading` end.

    A `ruled` label has a hairline to each side, to show that it names all that lies under it.
    """
    mirrored = QGuiApplication.isRightToLeft()
    parts, size = _fitted(parts, size, rect.width())
    width, middle = _width(parts, size), rect.center().y() - 2
    left = rect.center().x() - width / 2
    if leading:
        left = rect.right() - width if mirrored else rect.left()
    quiet = mixed(theme.table_text, theme.cloth, 0 if theme.high_contrast else 0.13)
    with smooth(painter):
        if ruled and (reach := left - rect.left() - 2.2 * size) > size:
            for start in (rect.left() + 1.4 * size, left + width + 0.8 * size):
                painter.fillRect(QRectF(start, round(middle), reach, 1), faded(theme.slot, 0.4))
        for part, text in reversed(parts) if mirrored else parts:
            box = QRectF(left, middle - size * 0.68, _part_width(part, text, size), size * 1.36)
            left = box.right() + size * _SPACE
            painter.setPen(quiet if part is Part.NAME else QColor(theme.table_text))
            if part is Part.DIVIDER:
                line = QRectF(round(box.center().x()), middle - size / 2, 1, size)
                painter.fillRect(line, faded(theme.slot, 0.7))
            elif part is Part.KEY:
                _paint_key_cap(painter, box, theme)
                box.translate(0, -size * 0.06)
            painter.setFont(_font(part, size))
            # Centre the letters themselves: fonts differ in the room they leave above and below.
            metrics = QFontMetricsF(painter.font())
            corner = QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2
            painter.drawText(box.center() + corner, text)


def paint_pill(painter: QPainter, rect: QRectF, text: str, theme: Theme) -> None:
    """A few signs on a pill, which can lie on a card. They shrink to fit it."""
    size, room = rect.height() * 0.58, rect.width() - rect.height() * 0.6
    size *= min(1, room / _part_width(Part.FIGURE, text, size))
    with smooth(painter):
        painter.fillPath(rounded(rect, rect.height() / 2), QColor(theme.slot))
        painter.fillPath(rounded(rect, rect.height() / 2, -1.5), QColor(theme.badge))
        painter.setPen(QColor(theme.badge_text))
        painter.setFont(_font(Part.FIGURE, size))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


def _paint_key_cap(painter: QPainter, box: QRectF, theme: Theme) -> None:
    box = QRectF(box.toRect())
    line, radius = max(1, round(box.height() / 22)), box.height() * 0.22
    painter.fillPath(rounded(box, radius), QColor(theme.slot))
    top = box.adjusted(line, line, -line, -line * 2.6)
    painter.fillPath(rounded(top, radius - line), QColor(theme.badge))
    painter.setPen(QColor(theme.badge_text))


def _fitted(parts: LabelParts, size: float, room: float) -> tuple[LabelParts, float]:
    """Where room is short the text shrinks a little, and then the names give way."""
    room -= size * 0.7 * (parts[-1][0] is Part.KEY)  # Otherwise a key would seem its neighbour's.
    size = max(size * _SMALLEST, min(size, size * room / (_width(parts, size) + 2)))
    if (excess := _width(parts, size) - room) <= 0:
        return parts, size
    if parts[-1][0] is Part.KEY:
        return parts[-1:], size
    (kind, name), *rest = parts
    metrics = QFontMetricsF(_font(kind, size))
    cut = metrics.elidedText(
        name, Qt.TextElideMode.ElideRight, metrics.horizontalAdvance(name) - excess
    )
    return [(kind, cut), *rest], size


def _width(parts: LabelParts, size: float) -> float:
    return sum(_part_width(*part, size) + size * _SPACE for part in parts) - size * _SPACE


def _part_width(part: Part, text: str, size: float) -> float:
    advance = QFontMetricsF(_font(part, size)).horizontalAdvance(text)
    return {Part.KEY: advance + size * 0.9, Part.DIVIDER: size * 0.5}.get(part, advance)


def _font(part: Part, size: float) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, int(size * {Part.KEY: 0.92, Part.FIGURE: 1.1}.get(part, 1) + 0.4)))
    font.setBold(part is not Part.NAME)
    return font
