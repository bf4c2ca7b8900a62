"""Keeps the accessibility tree and the real focus in step with the model."""

from PySide6.QtCore import QObject

from canfield_qt.engine.position import Pile
from canfield_qt.look.application import the_application
from canfield_qt.model.activities.activity import Interruption
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.place import Place
from canfield_qt.model.reports import Change, CursorMoved, Report
from canfield_qt.output.speech import Speech
from canfield_qt.table.spots import SpotInfo, SpotLayer
from canfield_qt.table.view import TableView
from canfield_qt.wording.braille import resting_line, shortened
from canfield_qt.wording.piles import place_name
from canfield_qt.wording.pronunciation import pronounced
from canfield_qt.wording.style import Style


class TableAccess(QObject):
    def __init__(self, model: AppModel, view: TableView, speech: Speech) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        # From a change of the game until the cursor moves, braille rests on the whole table.
        self._resting_at: Place | None = model.hand.cursor
        self.spots = SpotLayer(view.viewport(), speech)
        self.spots.pressed.connect(self._press)
        self.spots.focused.connect(self._take_cursor)
        view.shifted.connect(self.refresh)
        model.preferences.changed.connect(self._follow_settings)
        view.touched.connect(self.spots.focus)
        the_application().focusChanged.connect(self._follow_focus)
        self.refresh()

    def follow(self, report: Report) -> None:
        if isinstance(report, Change):
            self._resting_at = self._model.hand.cursor
        if not isinstance(report, CursorMoved):
            self.refresh()
            return
        left, self._resting_at = self._resting_at, None
        if left and Style.of(self._model.settings).braille:
            self._update(report.place if report.by_focus else left)
        if not report.by_focus:
            self.spots.move_cursor(report.place)

    def focus(self) -> None:
        """Give the keys to the table."""
        self.spots.focus()

    def refresh(self) -> None:
        self._update(self._model.hand.cursor)

    def _update(self, cursor: Place) -> None:
        position = self._model.session.position
        table, places = self._view.arrange(position), []
        for pile in Pile:
            spread = pile.is_column or (pile is Pile.RESERVE and position.rules.open_reserve)
            depths = range(len(position.cards(pile)) * spread)
            places += [Place(pile), *(Place(pile, depth) for depth in depths)]
        spots = [
            SpotInfo(place, name, table.rect(place).toAlignedRect())
            for place, name in zip(places, self._names(places), strict=True)
        ]
        self.spots.update(spots, cursor)

    def _names(self, places: list[Place]) -> list[str]:
        position, kept_down = self._model.session.position, self._model.coach.kept_down
        names = [place_name(position, place, kept_down) for place in places]
        if not Style.of(self._model.settings).braille:
            return [pronounced(name) for name in names]
        return [
            resting_line(position) if place == self._resting_at else shortened(name)
            for place, name in zip(places, names, strict=True)
        ]

    def _follow_settings(self, names: set[str]) -> None:
        if "verbosity" in names:
            self.refresh()

    def _press(self, place: Place) -> None:
        self._view.notice_key()
        if not self._model.activities.interrupt(Interruption.CLICK):
            self._model.hand.activate(Place(*place))

    def _take_cursor(self, place: Place) -> None:
        self._model.hand.follow_focus(Place(*place))

    def _follow_focus(self) -> None:
        self._view.set_focused(self.spots.has_focus())
