"""The mode, the level, the deal, the moves, the time and the watched verdict."""

from PySide6.QtCore import QObject, QTimer

from canfield_qt.model.app_model import AppModel
from canfield_qt.window.table_area import TableArea
from canfield_qt.wording.coaching import watched
from canfield_qt.wording.deals import deal_tags
from canfield_qt.wording.grammar import clock, translate
from canfield_qt.wording.names import mode_name


class Status(QObject):
    def __init__(self, model: AppModel, area: TableArea) -> None:
        super().__init__(area)
        self._model, self._area = model, area
        self._tick = QTimer(self, singleShot=True)
        self._tick.timeout.connect(self.refresh)
        model.session.clock.switched.connect(self.refresh)
        model.coach.watched_changed.connect(self._follow_verdict)
        model.dealer.level_found.connect(self.refresh)
        model.preferences.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, settings = self._model.session, self._model.settings
        game, seconds = session.game, session.read_clock()
        first = [mode_name(game.position.draw), *deal_tags(session.attempt)]
        if game.deal_number is not None and not session.attempt.daily_date:
            #: {deal} is the deal's number.
            first.append(translate("Status", "Deal {deal}").format(deal=game.deal_number))
        second = [translate("Status", "%Ln move(s)", None, game.move_count)]
        if settings.show_clock:
            second.append(clock(seconds))
        if settings.watch_winnable and not (game.position.is_won or session.guided):
            second.insert(
                0, watched(self._model.coach.watched, autoplay=self._model.coach.blames_autoplay)
            )
        self._area.show_status([first, second])
        if settings.show_clock and session.clock.runs:
            self._tick.start(1050 - int(seconds % 1 * 1000))
        else:
            self._tick.stop()

    def _follow_verdict(self) -> None:
        if self._model.settings.watch_winnable:
            self.refresh()
