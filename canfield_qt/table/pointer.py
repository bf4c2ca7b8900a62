"""Turns presses, drags and double clicks, of a mouse or a finger, into requests to the model."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.assists import best_spot
from canfield_qt.engine.cards import Card, Cards
from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.model.activities.activity import Interruption
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.place import Place
from canfield_qt.model.reports import Change, Report
from canfield_qt.table.layout import Arrangement

# In card widths.
_WOBBLE = 0.3  # A drag that ends this near its start was a click by an unsteady hand.
_FORGIVENESS = 0.3  # How far short of a pile a card may be dropped.


@dataclass
class Gesture:
    place: Place
    start: QPointF
    offset: QPointF
    dragged: Cards = ()


class Pointer:
    """Works on the model's position, never on where an animation happens to show a card."""

    def __init__(self, model: AppModel) -> None:
        self._model = model
        self.gesture: Gesture | None = None
        self._pressed: Pile | None = None
        self._click_acted = False  # A second click in haste must then do nothing.
        self._covered: Card | None = None  # It could play, until a click put held cards on it.

    @property
    def dragged(self) -> Cards:
        return self.gesture.dragged if self.gesture else ()

    def follow(self, report: Report) -> None:
        """A key or the solver can overtake a gesture."""
        if isinstance(report, Change) or (self.dragged and self.dragged != self._model.hand.held):
            self.gesture = self._covered = None

    def press(self, table: Arrangement, point: QPointF) -> None:
        self.gesture, self._click_acted, self._covered = None, False, None
        hand, place = self._model.hand, table.place_at(point)
        self._pressed = place.pile if place else None
        if self._model.activities.interrupt(Interruption.CLICK):
            self._click_acted = True
        elif place is None:
            if hand.held:
                hand.put_back()
        elif place.pile is Pile.STOCK:
            hand.draw()
        else:
            self.gesture = Gesture(place, point, QPointF())

    def double_click(self, table: Arrangement, point: QPointF) -> None:
        place = table.place_at(point)
        self.gesture = None
        # Qt can take two quick taps on different piles for a double click.
        if not place or place.pile is not self._pressed:
            self.press(table, point)
        elif card := self._covered:  # A double click puts held cards back, and plays its own.
            self._model.session.undo()
            self._model.session.play_card(card)
        elif not self._click_acted:
            self._model.hand.play_place(place)

    def move(self, table: Arrangement, point: QPointF) -> None:
        if not (gesture := self.gesture):
            return
        gesture.offset = point - gesture.start
        far_enough = gesture.offset.manhattanLength() >= QApplication.startDragDistance()
        if far_enough and not gesture.dragged and self._may_drag(table, gesture):
            self._model.hand.pick_up(gesture.place)
            gesture.dragged = self._model.hand.held
            self.gesture = gesture if gesture.dragged else None

    def release(self, table: Arrangement, point: QPointF) -> None:
        self.move(table, point)
        if not (gesture := self.gesture):
            return
        target, self.gesture = self.aim(table), None
        hand = self._model.hand
        if not gesture.dragged:
            self._click(gesture.place)
        elif _is_wobble(table, gesture):
            if self._model.settings.one_click:
                hand.play_place(gesture.place)
        elif target is not None:
            hand.put_on(target)
        elif under := table.place_at(_dragged_rect(table, gesture).center()):
            hand.put_on(under.pile, keep_if_refused=False)
        else:
            hand.put_back()

    def aim(self, table: Arrangement) -> Pile | None:
        """The legal pile that the dragged cards are most nearly over."""
        gesture = self.gesture
        if not gesture or not gesture.dragged or _is_wobble(table, gesture):
            return None
        card, source = _dragged_rect(table, gesture), gesture.place.pile
        areas = {pile: _drop_area(table, pile) for pile in (source, *self._model.hand.targets())}
        pad = table.layout.card.width() * _FORGIVENESS
        on_a_pile = table.place_at(card.center()) is not None
        if on_a_pile and not any(area.contains(card.center()) for area in areas.values()):
            pad = -pad  # A drop squarely on the wrong pile is refused, not played elsewhere.

        def overlap(pile: Pile) -> float:
            shared = card & areas[pile].adjusted(-pad, -pad, pad, pad)
            return shared.width() * shared.height()

        best = max(areas, key=overlap)
        return None if best is source else best

    def _may_drag(self, table: Arrangement, gesture: Gesture) -> bool:
        """A click on a target must not pick that pile up, however shaky it is."""
        hand = self._model.hand
        return not (hand.held and _is_wobble(table, gesture))

    def _click(self, place: Place) -> None:
        hand, game = self._model.hand, self._model.session.game
        if self._model.settings.one_click and not hand.held:
            hand.play_place(place)
            self._click_acted = True
            return
        done, card = game.done, hand.card_at(place)
        could_play = card and place.pile.is_column and best_spot(game.position, card)
        hand.activate(place, keep_if_refused=False)
        self._click_acted = game.done != done
        if self._click_acted and could_play and not game.position.is_won:
            self._covered = card


def _drop_area(table: Arrangement, pile: Pile) -> QRectF:
    if pile.is_foundation:  # Any foundation will do: the card finds its own.
        return table.reach(FOUNDATIONS[0]) | table.reach(FOUNDATIONS[-1])
    return table.reach(pile)


def _is_wobble(table: Arrangement, gesture: Gesture) -> bool:
    return gesture.offset.manhattanLength() < table.layout.card.width() * _WOBBLE


def _dragged_rect(table: Arrangement, gesture: Gesture) -> QRectF:
    return table.card_rect(gesture.dragged[0]).translated(gesture.offset)
