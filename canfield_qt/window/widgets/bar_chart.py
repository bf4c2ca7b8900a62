"""A chart of shares, as bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPalette

from canfield_qt.look.art.drawing import pen
from canfield_qt.window.widgets.charts import Chart

_Role = QPalette.ColorRole


@dataclass(frozen=True)
class Bar:
    name: str
    solid: float  # Shares of the whole bar, from 0 to 1. The rest is empty.
    striped: float
    figure: str


class BarChart(Chart):
    def __init__(self, name: str, parts: tuple[str, str, str]) -> None:
        """`parts` names the solid, the striped and the empty part of a bar."""
        super().__init__(name)
        self._parts = parts
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(14 * self.em, round((4 + 1.1 * len(self.bars)) * self.em))

    def paint_inside(self, painter: QPainter) -> None:
        if not self.bars:
            return
        em, room, legend = self.em, self.inside(), self.legend(self._parts)
        for name, shares, (sample, text) in zip(
            self._parts, ((1, 0), (0, 1), (0, 0)), legend, strict=True
        ):
            self._paint_bar(painter, sample.adjusted(0, em / 6, 0, -em / 6), *shares)
            self.write(painter, text, name)
        room.setTop(legend[-1][0].bottom() + em / 3)
        pitch = min(room.height() / len(self.bars), 4 * em)
        thickness = min(pitch * 0.7, 1.7 * em)
        names = max(self.text_width(bar.name) for bar in self.bars) + em * 0.7
        figures = max(self.text_width(bar.figure) for bar in self.bars) + em * 0.7
        for row, bar in enumerate(self.bars):
            middle = room.center().y() + pitch * (row - (len(self.bars) - 1) / 2)
            strip = QRectF(room.left(), middle - thickness / 2, room.width(), thickness)
            whole = self.mirrored(strip.adjusted(names, 0, -figures, 0))
            self._paint_bar(painter, whole, bar.solid, bar.striped)
            start = strip.adjusted(0, 0, self.text_width(bar.name) - strip.width(), 0)
            end = strip.adjusted(strip.width() - self.text_width(bar.figure), 0, 0, 0)
            self.write(painter, self.mirrored(start), bar.name)
            self.write(painter, self.mirrored(end), bar.figure)

    def _paint_bar(self, painter: QPainter, whole: QRectF, solid: float, striped: float) -> None:
        def part(start: float, share: float) -> QRectF:
            start = 1 - start - share if self.isRightToLeft() else start
            left = whole.left() + whole.width() * start
            return QRectF(left, whole.top(), whole.width() * share, whole.height())

        accent, outline = self.colour(_Role.Accent), QPainterPath()
        outline.addRoundedRect(whole, self.em / 5, self.em / 5)
        painter.save()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setClipPath(outline)
        painter.fillRect(part(0, solid), accent)
        if striped:
            stripes, rise = part(solid, striped), whole.height()
            painter.setPen(pen(accent, self.em / 8))
            painter.setClipRect(stripes, Qt.ClipOperation.IntersectClip)
            painter.drawRect(stripes)
            for x in range(int(stripes.left() - rise), int(stripes.right()), max(self.em // 3, 1)):
                painter.drawLine(QPointF(x, whole.bottom()), QPointF(x + rise, whole.top()))
        painter.restore()
        painter.strokePath(outline, pen(self.colour(_Role.Mid), self.em / 16))
