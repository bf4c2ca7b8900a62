"""Charts in the theme's colours. Lines and bars differ by pattern too, never by colour alone.

A chart is for the eye. Whoever shows one also gives a sentence about it and its numbers.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from canfield_qt.look.art.drawing import faded, pen, smooth

_Role = QPalette.ColorRole
_MOST_DOTS = 30  # More would run into each other.


class Chart(QWidget):
    """What the charts share: a panel, a legend, and sizes that follow the text's."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def em(self) -> int:
        return self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        return QSize(24 * self.em, 12 * self.em)

    def minimumSizeHint(self) -> QSize:
        return QSize(12 * self.em, 7 * self.em)

    def colour(self, role: QPalette.ColorRole) -> QColor:
        return self.palette().color(role)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, smooth(painter):
            painter.setPen(pen(self.colour(_Role.Midlight), 1))
            painter.setBrush(self.colour(_Role.Base))
            panel = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(panel, self.em / 2, self.em / 2)
            self.paint_inside(painter)

    def paint_inside(self, painter: QPainter) -> None:
        raise NotImplementedError

    def inside(self) -> QRectF:
        margin = self.em * 0.7
        return QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)

    def write(self, painter: QPainter, rect: QRectF, text: str, *, quiet: bool = False) -> None:
        """Write the text in the middle of `rect`."""
        painter.setPen(self.colour(_Role.PlaceholderText if quiet else _Role.Text))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def text_width(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text)

    def legend(self, names: Sequence[str]) -> list[tuple[QRectF, QRectF]]:
        """For each name, the place of its sample and of its text. It wraps, and mirrors."""
        room, em = self.inside(), self.em
        places, x, y = [], room.left(), room.top()
        for name in names:
            width = self.text_width(name)
            if x > room.left() and x + 2 * em + width > room.right():
                x, y = room.left(), y + em
            sample, text = QRectF(x, y, 1.6 * em, em), QRectF(x + 2 * em, y, width, em)
            places.append((self.mirrored(sample), self.mirrored(text)))
            x += 3 * em + width
        return places

    def mirrored(self, rect: QRectF) -> QRectF:
        if self.isRightToLeft():
            return rect.translated(self.width() - rect.right() - rect.left(), 0)
        return rect


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]  # None leaves a gap.


@dataclass(frozen=True)
class Plot:
    """One or two lines over the same evenly spaced points."""

    lines: Sequence[Series] = ()
    labels: Sequence[str] = ()  # One for each point. As many are shown as fit.
    scale: Mapping[float, str] = field(default_factory=dict)  # The rules across, lowest to highest.


class LineChart(Chart):
    """The first line is solid with round dots; the second is dashed with hollow squares."""

    picked = Signal(int)
    """A click, with the nearest point."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.plot = Plot()
        self.current: int | None = None

    def show_plot(self, plot: Plot) -> None:
        self.plot, self.current = plot, None
        self.update()

    def set_current(self, point: int | None) -> None:
        """Rule a line through one point, such as the current row of the chart's table."""
        self.current = point if point in range(len(self.plot.labels)) else None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if points := range(len(self.plot.labels)):
            area, x = self._area(), event.position().x()
            self.picked.emit(min(points, key=lambda point: abs(self._x(area, point) - x)))

    def paint_inside(self, painter: QPainter) -> None:
        if not self.plot.labels:
            return
        area = self._area()
        self._paint_scale(painter, area)
        self._paint_labels(painter, area)
        if self.current is not None:
            x = self._x(area, self.current)
            painter.setPen(QPen(self.colour(_Role.Mid), self.em / 14, Qt.PenStyle.DotLine))
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
        for order, line in reversed(list(enumerate(self.plot.lines))):
            self._paint_line(painter, area, order, line)
        legend = self.legend([line.name for line in self.plot.lines])
        for order, (sample, text) in enumerate(legend):
            middle = sample.center()
            painter.setPen(self._pen(order))
            painter.drawLine(
                QPointF(sample.left(), middle.y()), QPointF(sample.right(), middle.y())
            )
            self._paint_dot(painter, middle, order)
            self.write(painter, text, self.plot.lines[order].name)

    def _area(self) -> QRectF:
        area, em = self.inside(), self.em
        if legend := self.legend([line.name for line in self.plot.lines]):
            area.setTop(legend[-1][0].bottom())
        widest = max(map(self.text_width, self.plot.scale.values()), default=0)
        return area.adjusted(widest + em / 2, em, 0, -1.3 * em)

    def _x(self, area: QRectF, point: int) -> float:
        last = len(self.plot.labels) - 1
        return (
            area.left() + self.em + (area.width() - 2 * self.em) * (point / last if last else 0.5)
        )

    def _y(self, area: QRectF, value: float) -> float:
        low, high = min(self.plot.scale), max(self.plot.scale)
        return area.bottom() - area.height() * (value - low) / (high - low)

    def _paint_scale(self, painter: QPainter, area: QRectF) -> None:
        rules = list(self.plot.scale.items())
        if area.height() < self.em * (len(rules) - 1):
            rules = [rules[0], rules[-1]]
        for value, text in rules:
            y, width = self._y(area, value), self.text_width(text)
            # They are faint, or a high-contrast theme's rules would outshout its lines.
            painter.setPen(QPen(faded(self.colour(_Role.Mid).name(), 0.35), 1))
            painter.drawLine(
                QPointF(area.left(), int(y) + 0.5), QPointF(area.right(), int(y) + 0.5)
            )
            place = QRectF(area.left() - self.em / 2 - width, y - self.em / 2, width, self.em)
            self.write(painter, place, text, quiet=True)

    def _paint_labels(self, painter: QPainter, area: QRectF) -> None:
        """Paint as many as have room, evenly from the last backwards, and none twice running."""
        room, labels, shown = self.inside(), self.plot.labels, None
        needed = max(map(self.text_width, labels)) * 1.25 + self.em
        pitch = max((area.width() - 2 * self.em) / max(len(labels) - 1, 1), 0.01)
        for point in range(len(labels) - 1, -1, -ceil(needed / pitch)):
            text, width = labels[point], self.text_width(labels[point])
            left = min(self._x(area, point) - width / 2, room.right() - width)
            if text != shown and left >= room.left():
                place = QRectF(left, room.bottom() - self.em, width, self.em)
                self.write(painter, place, text, quiet=True)
                shown = text

    def _paint_line(self, painter: QPainter, area: QRectF, order: int, line: Series) -> None:
        points = {
            point: QPointF(self._x(area, point), self._y(area, value))
            for point, value in enumerate(line.values)
            if value is not None
        }
        is_known: Callable[[int], bool] = points.__contains__
        for known, run in groupby(range(len(line.values)), is_known):
            if known:
                self._paint_run(painter, area, order, [points[point] for point in run])
        for point, centre in points.items():
            is_alone = not (is_known(point - 1) or is_known(point + 1))
            if len(points) <= _MOST_DOTS or is_alone or point == self.current:
                self._paint_dot(painter, centre, order, 1.4 if point == self.current else 1)

    def _paint_run(self, painter: QPainter, area: QRectF, order: int, run: list[QPointF]) -> None:
        if order == 0:
            wash = QLinearGradient(area.topLeft(), area.bottomLeft())
            for place, opacity in (0, 0.25), (1, 0.02):
                wash.setColorAt(place, faded(self.colour(_Role.Accent).name(), opacity))
            feet = [QPointF(end.x(), area.bottom()) for end in (run[-1], run[0])]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(QPolygonF([*run, *feet]))
        painter.setPen(self._pen(order))
        painter.drawPolyline(QPolygonF(run))

    def _pen(self, order: int) -> QPen:
        if order == 0:
            return pen(self.colour(_Role.Accent), self.em / 7)
        dashed = pen(self.colour(_Role.Text), self.em / 11)
        dashed.setDashPattern([2.5, 3])
        return dashed

    def _paint_dot(self, painter: QPainter, centre: QPointF, order: int, size: float = 1) -> None:
        radius = size * self.em / 5
        if order == 0:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.colour(_Role.Accent))
            painter.drawEllipse(centre, radius * 1.1, radius * 1.1)
        else:
            painter.setPen(pen(self.colour(_Role.Text), self.em / 12))
            painter.setBrush(self.colour(_Role.Base))
            corner = QPointF(radius, radius)
            painter.drawRect(QRectF(centre - corner, centre + corner))
