"""The game, the level, the deal, the moves, the time and the watched verdict."""

from PySide6.QtCore import QObject, QTimer

from canfield_qt.model.app_model import AppModel
from canfield_qt.window.table_area import TableArea
from canfield_qt.wording.coaching import watched
from canfield_qt.wording.deals import daily_name
from canfield_qt.wording.family import game_name
from canfield_qt.wording.grammar import clock, translate
from canfield_qt.wording.levels import level_name


class StatusLine(QObject):
    def __init__(self, model: AppModel, area: TableArea) -> None:
        super().__init__(area)
        self._model, self._area = model, area
        self._tick = QTimer(self, singleShot=True)
        self._tick.timeout.connect(self.refresh)
        model.session.clock.switched.connect(self.refresh)
        model.coach.watched_changed.connect(self._follow_verdict)
        model.rater.level_found.connect(self.refresh)
        model.preferences.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, settings = self._model.session, self._model.settings
        game, seconds = session.game, session.read_clock()
        level = level_name(session.shown_level)
        first = [game_name(game.position.rules), *filter(None, (level, self._deal()))]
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

    def _deal(self) -> str:
        attempt = self._model.session.attempt
        if attempt.daily_date:
            return daily_name(attempt.daily_date)
        if attempt.game.deal_number is None:
            return ""
        #: {deal} is the deal's number.
        return translate("Status", "Deal {deal}").format(deal=attempt.game.deal_number)

    def _follow_verdict(self) -> None:
        if self._model.settings.watch_winnable:
            self.refresh()
