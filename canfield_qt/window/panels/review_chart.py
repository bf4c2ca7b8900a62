"""The review's chart: the chance to win as the reserve is played, card by card."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPalette, QPen, QPolygonF

from canfield_qt.engine.cards import Cards
from canfield_qt.look.art.cards import paint_face
from canfield_qt.look.art.drawing import CARD_ASPECT, faded, pen
from canfield_qt.look.look import Look
from canfield_qt.solver.review.findings import Cause, Swing
from canfield_qt.window.widgets.charts import Chart
from canfield_qt.wording.grammar import percent, translate

_Role = QPalette.ColorRole
_FEWEST_SLOTS = 3
_WIDEST_CARD = 1.7  # This is in heights of a line of text.


class ReviewChart(Chart):
    """Each reserve card has a slot. An error is a solid diamond, and luck a hollow triangle."""

    picked = Signal(object)  # It carries the swing that is nearest to a click.

    def __init__(self, reserve: Cards, look: Callable[[], Look]) -> None:
        super().__init__("")
        self._reserve, self._look = reserve, look
        self.swings: tuple[Swing, ...] = ()
        self._current: Swing | None = None

    def show_swings(self, swings: tuple[Swing, ...], current: Swing | None) -> None:
        self.swings, self._current = swings, current
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(12 * self.em, round(10.5 * self.em))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A marked swing is the easier to hit."""
        if self.swings:
            places, x = self._places(), event.position().x()
            self.picked.emit(
                min(places, key=lambda s: abs(places[s] - x) - s.matters * self.em / 2)
            )

    def paint_inside(self, painter: QPainter) -> None:
        if not self.swings:
            return
        area, places = self._area(), self._places()

        def point(swing: Swing, chance: float) -> QPointF:
            return QPointF(places[swing], area.bottom() - chance * area.height())

        self._paint_scale(painter, area)
        self._paint_cards(painter, area)
        self._paint_legend(painter)
        if self._current in places:
            painter.setPen(QPen(self.colour(_Role.Mid), self.em / 12, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(point(self._current, 0), point(self._current, 1)))
        line = [point(swing, end) for swing in self.swings for end in (swing.before, swing.after)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(self.colour(_Role.Accent).name(), 0.16))
        painter.drawPolygon(QPolygonF([*line, point(self.swings[-1], 0), point(self.swings[0], 0)]))
        painter.setPen(pen(self.colour(_Role.Accent), self.em / 9))
        painter.drawPolyline(QPolygonF(line))
        for swing in filter(lambda swing: swing.matters, self.swings):
            change = QLineF(point(swing, swing.before), point(swing, swing.after))
            if swing.cause is Cause.MISTAKE:
                painter.setPen(pen(self.colour(_Role.Text), self.em / 6))
                painter.drawLine(change)
                self._paint_error(painter, change.p2())
            else:
                self._paint_luck(painter, change.center(), rises=swing.after > swing.before)

    def _sizes(self) -> range:
        """The reserve's size in each slot. The slots past the game's end stay empty."""
        first = self.swings[0].reserve
        return range(first, max(min(self.swings[-1].reserve, first - _FEWEST_SLOTS + 1), 0) - 1, -1)

    def _names(self) -> list[str]:
        #: The key to the marks in a chart, as is "Luck".
        return [translate("Review", "Mistake"), translate("Review", "Luck"), self.accessibleName()]

    def _area(self) -> QRectF:
        area = self.inside().adjusted(self.text_width(percent(1)) + self.em / 3, 0, 0, 0)
        area.setTop(self.legend(self._names())[-1][0].bottom() + self.em * 0.7)
        area.setBottom(area.bottom() - self._card_width(area) * CARD_ASPECT - self.em / 3)
        return area

    def _card_width(self, area: QRectF) -> float:
        return min(area.width() / len(self._sizes()) - 1, _WIDEST_CARD * self.em)

    def _places(self) -> dict[Swing, float]:
        """A card's own luck is at the start of its slot, and what followed is spread across it."""
        area, sizes, places = self._area(), self._sizes(), {}
        for size, group in groupby(self.swings, key=lambda swing: swing.reserve):
            swings = list(group)
            steps = max(len(swings) - (swings[-1].cause is Cause.END), 1)
            for index, swing in enumerate(swings):
                slots = sizes.index(size) + index / steps
                places[swing] = area.left() + area.width() * slots / len(sizes)
        return places

    def _paint_scale(self, painter: QPainter, area: QRectF) -> None:
        for share in (0, 0.5, 1):
            y, width = (
                int(area.bottom() - share * area.height()) + 0.5,
                self.text_width(percent(share)),
            )
            painter.setPen(QPen(faded(self.colour(_Role.Mid).name(), 0.35), 1))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            label = QRectF(area.left() - self.em / 3 - width, y - self.em / 2, width, self.em)
            self.write(painter, label, percent(share), quiet=True)

    def _paint_cards(self, painter: QPainter, area: QRectF) -> None:
        sizes, width = self._sizes(), self._card_width(area)
        deck = replace(self._look().deck, large_print=True)
        for slot, size in enumerate(sizes):
            if size >= max(self.swings[-1].reserve, 1):  # The rest were never seen.
                left = area.left() + area.width() * (slot + 0.5) / len(sizes) - width / 2
                box = QRectF(left, area.bottom() + self.em / 3, width, width * CARD_ASPECT)
                paint_face(
                    painter, QRectF(box.toRect()), self._reserve[size - 1], self._look().theme, deck
                )

    def _paint_legend(self, painter: QPainter) -> None:
        places = self.legend(self._names())
        (error, _), (luck, _), (line, _) = places
        self._paint_error(painter, error.center())
        self._paint_luck(painter, luck.center(), rises=True)
        painter.setPen(pen(self.colour(_Role.Accent), self.em / 9))
        painter.drawLine(QLineF(line.left(), line.center().y(), line.right(), line.center().y()))
        for (_, box), name in zip(places, self._names(), strict=True):
            self.write(painter, box, name)

    def _paint_error(self, painter: QPainter, centre: QPointF) -> None:
        painter.setPen(pen(self.colour(_Role.Base), self.em / 12))
        painter.setBrush(self.colour(_Role.Text))
        self._paint_shape(painter, centre, (1, 0), (0, 1), (-1, 0), (0, -1))

    def _paint_luck(self, painter: QPainter, centre: QPointF, *, rises: bool) -> None:
        down = -1 if rises else 1
        painter.setPen(pen(self.colour(_Role.Accent), self.em / 11))
        painter.setBrush(self.colour(_Role.Base))
        self._paint_shape(
            painter, centre, (0, 0.75 * down), (0.75, -0.55 * down), (-0.75, -0.55 * down)
        )

    def _paint_shape(
        self, painter: QPainter, centre: QPointF, *corners: tuple[float, float]
    ) -> None:
        painter.drawPolygon(
            QPolygonF([centre + QPointF(*each) * self.em * 0.45 for each in corners])
        )
