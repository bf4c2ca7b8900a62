"""Turns presses, drags and double clicks, of a mouse or a finger, into requests to the model."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.assists import best_spot
from canfield_qt.engine.cards import Cards
from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.engine.rules import Move
from canfield_qt.input.cooldown import CoolDown
from canfield_qt.model.activities.activity import Interruption
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.place import Place
from canfield_qt.model.reports import Change, Report
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.strip import Strip

# These are in card widths.
_WOBBLE = 0.3  # A drag that ends this near its start was a click by an unsteady hand.
_FORGIVENESS = 0.3  # How far short of a pile a card may be dropped.


@dataclass
class Gesture:
    place: Place
    start: QPointF
    offset: QPointF
    dragged: Cards = ()
    may_drag: bool = True


class Pointer(QObject):
    """Works on the model's position, never on where an animation happens to show a card."""

    changed = Signal()  # Held cards hover over a column, or no longer.
    action_asked = Signal(str)

    def __init__(self, model: AppModel) -> None:
        super().__init__()
        self._model, self._cooldown = model, CoolDown(model.preferences)
        self.gesture: Gesture | None = None
        # A click has sent the held cards here, unless it turns out to be half of a double click.
        self.hovering_over: Pile | None = None
        self._pressed: Pile | None = None
        self._click_acted = False  # A second click in haste must then do nothing.
        self._second_click = QTimer(self, singleShot=True)
        self._second_click.timeout.connect(self.put_down)

    @property
    def dragged(self) -> Cards:
        return self.gesture.dragged if self.gesture else ()

    def follow(self, report: Report) -> None:
        """A key or the solver can overtake a gesture."""
        held = self._model.hand.held
        if isinstance(report, Change) or (self.dragged and self.dragged != held):
            self.cancel()
        if not held:
            self.hovering_over = None

    def cancel(self) -> None:
        self.gesture = None

    def abandon(self) -> None:
        """What began as a press has turned out to be something else."""
        dragged = self.dragged
        self.cancel()
        if dragged:
            self._model.hand.put_back()

    def put_down(self) -> None:
        """Finish the click that left cards hovering."""
        pile, self.hovering_over = self.hovering_over, None
        if pile is not None:
            self._model.hand.put_on(pile, keep_if_refused=False)
            self.changed.emit()

    def press(self, table: Arrangement, point: QPointF, strip: Strip | None) -> None:
        self.cancel()
        in_strip = strip.place_at(point) if strip else None
        hand, place = self._model.hand, in_strip or table.place_at(point)
        self._pressed, self._click_acted = place.pile if place else None, True
        if self._model.activities.interrupt(Interruption.CLICK):
            return
        if place is None:
            if hand.held:
                hand.put_back()
        elif self._cooldown.swallows(place.pile):
            return
        elif in_strip and hand.held and hand.card_at(place) != hand.held[0]:
            hand.pick_up(place)  # More or fewer of the pile that picking it up has opened.
        elif place.pile is Pile.STOCK:
            self._click_acted = False
            hand.draw()
        else:
            # Beside a column is its top card, so that what is picked up is what will move.
            showing = len(table.position.showing(place.pile))
            place = Place(place.pile, showing - 1) if place.depth is None and showing else place
            self.gesture = Gesture(place, point, QPointF(), may_drag=not in_strip)
            self._click_acted = False

    def double_click(self, table: Arrangement, point: QPointF, strip: Strip | None) -> None:
        """It puts held cards back, and plays its own."""
        place = (strip.place_at(point) if strip else None) or table.place_at(point)
        self.cancel()
        # Qt can take two quick taps on different piles for a double click.
        if not place or place.pile is not self._pressed:
            self.put_down()
            self.press(Arrangement(table.layout, self._model.session.position), point, None)
        elif not self._click_acted and not self._cooldown.swallows(place.pile):
            self.hovering_over = None
            self._model.hand.play_place(place)

    def right_click(self, table: Arrangement, point: QPointF) -> None:
        """Send up the pile's top card; from anywhere else, every card that can go."""
        self.cancel()
        model, place = self._model, table.place_at(point)
        card = table.position.top(place.pile) if place and not place.pile.is_foundation else None
        if model.activities.interrupt(Interruption.CLICK):
            return
        if card is None or place is None:
            self.action_asked.emit("send_up")
        elif not self._cooldown.swallows(place.pile):
            model.hand.let_go()
            model.session.play(Move(card))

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
        target, hand = self.aim(table), self._model.hand
        self.cancel()
        if not gesture.dragged:
            self._click(gesture.place)
            self.changed.emit()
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
        """A click on a target must not lift it, however shaky it is."""
        return gesture.may_drag and not (self._model.hand.held and _is_wobble(table, gesture))

    def _click(self, place: Place) -> None:
        hand, game, settings = self._model.hand, self._model.session.game, self._model.settings
        card, done = hand.card_at(place), game.done
        could_play = card and place.pile.is_column and best_spot(game.position, card)
        if settings.one_click and not hand.held:
            hand.play_place(place)
            self._click_acted = True
        elif could_play and place.pile in hand.targets() and not settings.cooldown_ms:
            self.hovering_over = place.pile
            self._second_click.start(QApplication.doubleClickInterval())
        else:
            hand.activate(place, keep_if_refused=False)
            self._click_acted = game.done != done


def _drop_area(table: Arrangement, pile: Pile) -> QRectF:
    if pile.is_foundation:  # Any foundation will do: the card finds its own.
        return table.reach(FOUNDATIONS[0]) | table.reach(FOUNDATIONS[-1])
    return table.reach(pile)


def _is_wobble(table: Arrangement, gesture: Gesture) -> bool:
    return gesture.offset.manhattanLength() < table.layout.card.width() * _WOBBLE


def _dragged_rect(table: Arrangement, gesture: Gesture) -> QRectF:
    return table.card_rect(gesture.dragged[0]).translated(gesture.offset)
