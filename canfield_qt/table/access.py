"""Keeps the accessibility tree and the real focus in step with the model."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.position import Pile
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.hand import Place
from canfield_qt.model.reports import CursorMoved, Report
from canfield_qt.output.speech import Speech
from canfield_qt.table.spots import SpotInfo, SpotLayer
from canfield_qt.table.view import TableView
from canfield_qt.wording.piles import place_name


class TableAccess(QObject):
    def __init__(self, model: AppModel, view: TableView, speech: Speech) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self.spots = SpotLayer(view.viewport(), speech)
        self.spots.pressed.connect(self._press)
        self.spots.focused.connect(self._take_cursor)
        view.shifted.connect(self.refresh)
        view.touched.connect(self.spots.focus)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)
        self.refresh()

    def follow(self, report: Report) -> None:
        if not isinstance(report, CursorMoved):
            self.refresh()
        elif not report.by_focus:
            self.spots.move_cursor(report.place)

    def refresh(self) -> None:
        table = self._view.arrange(self._model.session.position)
        places = []
        for pile in Pile:
            depths = range(len(table.position.cards(pile))) if pile.is_column else ()
            places += [Place(pile), *(Place(pile, depth) for depth in depths)]
        spots = [
            SpotInfo(
                place, place_name(table.position, place), self._view.in_viewport(table.rect(place))
            )
            for place in places
        ]
        self.spots.update(spots, self._model.hand.cursor)

    def _press(self, place: Place) -> None:
        self._view.notice_key()
        self._model.hand.activate(Place(*place))

    def _take_cursor(self, place: Place) -> None:
        self._model.hand.follow_focus(Place(*place))

    def _follow_focus(self) -> None:
        self._view.set_focused(self.spots.has_focus())
