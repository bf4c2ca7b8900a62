"""The answer to "Why?" as a picture of small cards, which grow with the text."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from canfield_qt.engine.position import Pile
from canfield_qt.look.art.tiles import paint_tile, paint_tile_back
from canfield_qt.look.look import Look
from canfield_qt.solver.coach.why import PlanMove, Why
from canfield_qt.window.widgets.card_sketch import (
    BETWEEN_MOVES,
    CARD_HEIGHT,
    CARD_WIDTH,
    EDGE,
    GAP,
    MOVE_WIDTH,
    Sketch,
    SketchView,
)
from canfield_qt.wording.grammar import number, translate
from canfield_qt.wording.why import ending, headline, why_text

# All lengths are in heights of a line of text.
_TILE_HEIGHT = 1.5  # The cards of a pass are low, since there are two rows of them.
_FEWEST_TILES = 6  # With less room than this beside it, a row's title stands above.
_LEAST_WIDTH = 24


class WhyView(SketchView):
    """Shows a plan's moves, or a pass through the stock without a move and with it."""

    def __init__(self, why: Why, look: Look) -> None:
        super().__init__()
        self._why, self._look = why, look
        self.setAccessibleName(why_text(why))

    def set_look(self, look: Look) -> None:
        self._look = look
        self.update()

    def sizeHint(self) -> QSize:
        """The size at which no row of cards is broken or cut short."""
        why = self._why
        if why.pass_without:
            cards = max(len(why.pass_without), len(why.pass_with)) * (CARD_WIDTH + GAP)
        else:
            cards = len(why.plan) * (MOVE_WIDTH + BETWEEN_MOVES)
        width = round(max(cards + 2 * EDGE, _LEAST_WIDTH) * self.fontMetrics().height())
        return QSize(width, self.heightForWidth(width))

    def sketch(self, width: int) -> Sketch:
        return _WhySketch(self, self._why, self._look, width)


class _WhySketch(Sketch):
    def __init__(self, view: QWidget, why: Why, look: Look, width: int) -> None:
        super().__init__(view, look, width)
        self._why = why
        self._paragraph(headline(why))
        if why.pass_without:
            self._passes()
        else:
            self._plan()
        self._paragraph(ending(why))

    def _plan(self) -> None:
        why, pitch = self._why, MOVE_WIDTH + BETWEEN_MOVES
        per_row = max(1, int(self._room / pitch + 0.01))
        for first in range(0, len(why.plan), per_row):
            for index, move in enumerate(why.plan[first : first + per_row], start=first):
                is_last, left = index == len(why.plan) - 1, (index - first) * pitch
                label = "…" if is_last and why.is_later else number(index + 1)
                self._label(label, self._box(left, BETWEEN_MOVES * 0.5))
                left, is_key = left + BETWEEN_MOVES * 0.6, is_last and bool(why.card)
                self._move(move.card, move.onto, left, _caption(move), is_key=is_key)
            self.bottom += (CARD_HEIGHT + 1 + 2 * EDGE) * self._line

    def _passes(self) -> None:
        """Rows that are too long both show the stretch round the card that matters."""
        why, pitch = self._why, CARD_WIDTH + GAP
        #: Before a row of the cards that then come to the top of the waste.
        titles = translate("Why", "Without that move:"), translate("Why", "With that move:")
        indent = max(map(self._metrics.horizontalAdvance, titles)) / self._line + GAP
        indent = indent if self._room - indent >= _FEWEST_TILES * pitch else 0
        fit = max(1, int((self._room - indent) / pitch + 0.01))
        rows = why.pass_without, why.pass_with
        key = next(row.index(why.card) for row in rows if why.card in row)
        first = max(0, min(key - fit // 2, max(map(len, rows)) - fit))
        for title, row in zip(titles, rows, strict=True):
            if indent:
                box = self._box(-EDGE, indent, _TILE_HEIGHT)
                self._label(title, box, Qt.AlignmentFlag.AlignLeading)
            else:
                self._paragraph(title)
                self.bottom -= GAP * self._line
            for index, card in enumerate(row[first : first + fit]):
                paint = partial(paint_tile, card=card) if card else paint_tile_back
                box = self._box(indent + index * pitch, height=_TILE_HEIGHT)
                self._card(paint, box, is_key=card == why.card)
            self.bottom += (_TILE_HEIGHT + 2 * EDGE) * self._line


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
