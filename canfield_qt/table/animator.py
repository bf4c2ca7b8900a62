"""Glides the cards from where they are to where they belong. Nothing ever waits for it."""

import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, Qt, QTimer, Signal

from canfield_qt.engine.cards import Card
from canfield_qt.table.arrangement import Placement
from canfield_qt.table.items import Z_MOVING, CardItem

_FRAME_MS = 16
_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)


class Cue(NamedTuple):
    """Cards set off for these places, and the next cue follows after a pause."""

    placements: Mapping[Card, Placement]
    glide_ms: float
    pause_ms: float = 0
    is_encore: bool = False  # The cards have all landed, and what follows is only for show.


@dataclass
class _Flight:
    start: Placement
    began_ms: float
    glide_ms: float


def _now_ms() -> float:
    return time.monotonic() * 1000


class Animator(QObject):
    finished = Signal()
    landed = Signal()  # The last card of a script is where the game has it.

    def __init__(self, items: Mapping[Card, CardItem], parent: QObject) -> None:
        super().__init__(parent)
        self._items = items
        self._flights: dict[CardItem, _Flight] = {}
        self._script: Iterator[Cue] = iter(())
        self._cue: Cue | None = None
        self._due_ms, self._speed = 0.0, 1.0
        self.is_landing = False
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    @property
    def has_more_cues(self) -> bool:
        return self._cue is not None

    def run(self, script: Iterable[Cue], speed: float = 1.0) -> None:
        """Drop the rest of the old script. Cards in the air turn towards their new places."""
        self._script, self._due_ms = iter(script), _now_ms()
        self._speed, self.is_landing = speed, True
        self._cue = next(self._script, None)
        self._timer.start()
        self._frame()

    def jump(self, placements: Mapping[Card, Placement]) -> None:
        """Stop, with the cards in these places."""
        self._timer.stop()
        self._flights.clear()
        self._script, self._cue = iter(()), None
        for card, placement in placements.items():
            self._items[card].rest(placement)
        self._land()

    def _land(self) -> None:
        if self.is_landing:
            self.is_landing = False
            self.landed.emit()

    def _frame(self) -> None:
        now = _now_ms()
        while self._cue and self._due_ms <= now:
            cue = self._cue
            for card, placement in cue.placements.items():
                self._launch(self._items[card], placement, cue.glide_ms / self._speed)
            self._due_ms += cue.pause_ms / self._speed
            self._cue = next(self._script, None)
            if cue.is_encore:
                self._land()
        for item, flight in list(self._flights.items()):
            progress = (now - flight.began_ms) / flight.glide_ms
            if progress < 1:
                _fly(item, flight.start, max(0.0, progress))
            else:
                del self._flights[item]
                item.rest(item.placement, keep_showing=True)
        if not self._flights and not self._cue:
            self.jump({item.card: item.placement for item in self._items.values()})
            self.finished.emit()

    def _launch(self, item: CardItem, end: Placement, glide_ms: float) -> None:
        old = item.placement
        if end == old:
            return
        in_air = item in self._flights
        if in_air and (end.x, end.y, end.face_up) == (old.x, old.y, old.face_up):
            item.placement = end
        elif not glide_ms or not (end.visible or item.isVisible()):
            self._flights.pop(item, None)
            item.rest(end)
        else:
            corner, ends_in_full = item.pos() - item.half, end.visible and end.face_up
            start = old._replace(
                x=corner.x(),
                y=corner.y(),
                turn=item.rotation(),
                scale=item.scale(),
                face_up=item.face_up,
                exposed=None if ends_in_full and not end.exposed else old.exposed,
            )
            self._flights[item] = _Flight(start, self._due_ms, glide_ms)
            item.placement = end
            item.show_side(start)
            travels = (
                end.pile is not old.pile or old.lifted or (in_air and item.zValue() >= Z_MOVING)
            )
            # A pile that is turned over keeps its order for as long as its faces show.
            z = old.z if start.face_up and not end.face_up else end.z
            item.setZValue(z + Z_MOVING * travels)
            # The shadows of a whole pack in flight would add up to black.
            alone = travels and end.face_up and end.scale == old.scale
            item.cast_shadow(end.shadow or (old.shadow and end.scale == 1) or alone)


def _fly(item: CardItem, start: Placement, progress: float) -> None:
    end, way = item.placement, _EASING.valueForProgress(progress)
    flip = 1.0
    if start.face_up != end.face_up:
        flip = max(0.02, abs(1 - 2 * progress))
        if progress >= 0.5 and item.face_up != end.face_up:
            item.show_side(end)
            item.setZValue(end.z + Z_MOVING * (item.zValue() >= Z_MOVING))
    item.pose(
        start.x + (end.x - start.x) * way,
        start.y + (end.y - start.y) * way,
        start.turn + (end.turn - start.turn) * way,
        start.scale + (end.scale - start.scale) * way,
        flip,
    )
