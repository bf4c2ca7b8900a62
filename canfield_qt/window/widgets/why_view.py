"""The answer to "Why?" as a picture of small cards, which grow with the text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from canfield_qt.engine.position import Pile
from canfield_qt.look.art.cards import paint_face
from canfield_qt.look.art.drawing import CARD_ASPECT, grown, pen, rounded
from canfield_qt.look.art.tiles import paint_tile, paint_tile_back
from canfield_qt.look.look import Look
from canfield_qt.solver.coach.why import PlanMove, Why
from canfield_qt.wording.grammar import number, translate
from canfield_qt.wording.why import ending, headline, why_text

# All lengths are in heights of a line of text.
_CARD_WIDTH = 2.2
_CARD_HEIGHT = _CARD_WIDTH * CARD_ASPECT
_TILE_HEIGHT = 1.5  # The cards of a pass are low, since there are two rows of them.
_GAP = 0.4
_FEWEST_TILES = 6  # With less room than this beside it, a row's title stands above.
_ARROW = 1.5
_MOVE_WIDTH = 2 * _CARD_WIDTH + _ARROW
_BETWEEN_MOVES = 2.2
_EDGE = 0.25  # Room for the ring round a card.
_LEAST_WIDTH = 24

_Stroke = Callable[[QPainter], object]


class WhyView(QLabel):
    """Shows a plan's moves, or a pass through the stock without a move and with it.

    It is a label, so that the style sheet gives it the font and the colour of the text around it.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: tuple[Why, Look] | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_why(self, why: Why, look: Look) -> None:
        """Call it again when the look or the language changes."""
        self._shown = why, look
        self.setAccessibleName(why_text(why))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        """The size at which no row of cards is broken or cut short."""
        why = self._shown[0] if self._shown else Why()
        if why.pass_without:
            cards = max(len(why.pass_without), len(why.pass_with)) * (_CARD_WIDTH + _GAP)
        else:
            cards = len(why.plan) * (_MOVE_WIDTH + _BETWEEN_MOVES)
        width = round(max(cards + 2 * _EDGE, _LEAST_WIDTH) * self.fontMetrics().height())
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        return round(_Drawing(self, *self._shown, width).bottom) if self._shown else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for stroke in _Drawing(self, *self._shown, self.width()).strokes:
                    painter.setPen(pen(self.palette().windowText().color(), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    stroke(painter)


class _Drawing:
    """Sets a picture out from the top down, for one width."""

    def __init__(self, view: QWidget, why: Why, look: Look, width: int) -> None:
        self._why, self._theme, self._width = why, look.theme, width
        self._deck = replace(look.deck, large_print=True)
        self._metrics, self._mirrored = view.fontMetrics(), view.isRightToLeft()
        self._line = self._metrics.height()
        self._room = width / self._line - 2 * _EDGE
        self.strokes: list[_Stroke] = []
        self.bottom = 0.0
        self._paragraph(headline(why))
        if why.pass_without:
            self._passes()
        else:
            self._plan()
        self._paragraph(ending(why))

    def _paragraph(self, text: str) -> None:
        if text:
            flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeading
            height = self._metrics.boundingRect(0, 0, self._width, 0, flags, text).height()
            box = QRectF(0, self.bottom, self._width, height)
            self.strokes.append(lambda painter: painter.drawText(box, flags, text))
            self.bottom += height + _GAP * self._line

    def _plan(self) -> None:
        why, pitch = self._why, _MOVE_WIDTH + _BETWEEN_MOVES
        per_row = max(1, int(self._room / pitch + 0.01))
        for first in range(0, len(why.plan), per_row):
            for index, move in enumerate(why.plan[first : first + per_row], start=first):
                is_last, left = index == len(why.plan) - 1, (index - first) * pitch
                label = "…" if is_last and why.is_later else number(index + 1)
                self._label(label, self._box(left, _BETWEEN_MOVES * 0.5))
                self._move(move, left + _BETWEEN_MOVES * 0.6, is_key=is_last and bool(why.card))
            self.bottom += (_CARD_HEIGHT + 1 + 2 * _EDGE) * self._line

    def _move(self, move: PlanMove, left: float, *, is_key: bool) -> None:
        self._card(partial(paint_face, card=move.card), self._box(left), is_key=is_key)
        self._arrow(self._box(left + _CARD_WIDTH, _ARROW))
        target = self._box(left + _CARD_WIDTH + _ARROW)
        if move.onto:
            self._card(partial(paint_face, card=move.onto), target)
        else:
            self.strokes.append(lambda painter: painter.drawPath(rounded(target, self._line / 5)))
        caption = self._box(left - _BETWEEN_MOVES / 2, _MOVE_WIDTH + _BETWEEN_MOVES)
        caption.setTop(caption.bottom() + _EDGE * self._line)
        caption.setHeight(self._line)
        self._label(_caption(move), caption)

    def _passes(self) -> None:
        """Rows that are too long both show the stretch round the card that matters."""
        why, pitch = self._why, _CARD_WIDTH + _GAP
        #: Before a row of the cards that come to the top of the waste on a pass.
        titles = translate("Why", "Without that move:"), translate("Why", "With that move:")
        indent = max(map(self._metrics.horizontalAdvance, titles)) / self._line + _GAP
        indent = indent if self._room - indent >= _FEWEST_TILES * pitch else 0
        fit = max(1, int((self._room - indent) / pitch + 0.01))
        rows = why.pass_without, why.pass_with
        key = next(row.index(why.card) for row in rows if why.card in row)
        first = max(0, min(key - fit // 2, max(map(len, rows)) - fit))
        for title, row in zip(titles, rows, strict=True):
            if indent:
                box = self._box(-_EDGE, indent, _TILE_HEIGHT)
                self._label(title, box, Qt.AlignmentFlag.AlignLeading)
            else:
                self._paragraph(title)
                self.bottom -= _GAP * self._line
            for index, card in enumerate(row[first : first + fit]):
                paint = partial(paint_tile, card=card) if card else paint_tile_back
                box = self._box(indent + index * pitch, height=_TILE_HEIGHT)
                self._card(paint, box, is_key=card == why.card)
            self.bottom += (_TILE_HEIGHT + 2 * _EDGE) * self._line

    def _box(self, left: float, width: float = _CARD_WIDTH, height: float = _CARD_HEIGHT) -> QRectF:
        """A place in the current row. `left` counts from the side where reading starts."""
        x, width = (left + _EDGE) * self._line, width * self._line
        x = self._width - x - width if self._mirrored else x
        box = QRectF(x, self.bottom + _EDGE * self._line, width, height * self._line)
        return QRectF(box.toRect())

    def _card(self, paint: Callable[..., None], box: QRectF, *, is_key: bool = False) -> None:
        theme, deck = self._theme, self._deck
        self.strokes.append(lambda painter: paint(painter, box, theme=theme, style=deck))
        if is_key:
            self.strokes.append(partial(self._ring, box))

    def _ring(self, box: QRectF, painter: QPainter) -> None:
        ring = rounded(grown(box, self._line * 0.1), self._line * 0.3)
        painter.strokePath(ring, pen(self._theme.mark_edge, self._line * 0.3))
        painter.strokePath(ring, pen(self._theme.hint, self._line * 0.2))

    def _arrow(self, box: QRectF) -> None:
        along = QPointF(box.width() * (-0.28 if self._mirrored else 0.28), 0)
        tip, barb = box.center() + along, QPointF(0, box.width() * 0.18)
        head = QPolygonF([tip - along * 0.65 - barb, tip, tip - along * 0.65 + barb])
        self.strokes.append(lambda painter: painter.drawLine(QLineF(box.center() - along, tip)))
        self.strokes.append(lambda painter: painter.drawPolyline(head))

    def _label(
        self, text: str, box: QRectF, across: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter
    ) -> None:
        text = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
        alignment = across | Qt.AlignmentFlag.AlignVCenter
        self.strokes.append(lambda painter: painter.drawText(box, alignment, text))


def _caption(move: PlanMove) -> str:
    if move.source is Pile.RESERVE:
        #: Under the picture of a move, as are the next four. Keep each to about 20 letters.
        return translate("Why", "From the reserve")
    if move.frees_reserve:
        return translate("Why", "Frees a reserve card")
    if move.source is Pile.STOCK:
        return translate("Why", "After drawing")
    if move.source is Pile.WASTE:
        return translate("Why", "From the waste")
    return translate("Why", "From column {number}").format(number=move.source.number)
