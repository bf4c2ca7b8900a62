"""Decides what the banners show: the end of a game, a doubtful deal, and notices."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Change, NotProven, Report, Started
from canfield_qt.window.announcer import Announcer
from canfield_qt.window.banner import Button
from canfield_qt.window.commands import COMMANDS, Command
from canfield_qt.window.table_area import TableArea
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.narration import dead_end, narrate, result
from canfield_qt.wording.notices import Wording


class Banners(QObject):
    def __init__(
        self,
        model: AppModel,
        area: TableArea,
        announcer: Announcer,
        run: Callable[[Command], None],
        deal_another: Callable[[], None],
    ) -> None:
        super().__init__(area)
        self._model, self._announcer = model, announcer
        self._run, self._deal_another = run, deal_another
        self._game_banner, self._notice_banner = area.game_banner, area.notice_banner
        self._doubt: NotProven | None = None
        self._dead_end_open = False
        self._notices: list[Wording] = []
        model.coach.start_proven.connect(self._lift_doubt)
        model.scanner.close_chosen.connect(self.close_and_tell)

    @property
    def can_close(self) -> bool:
        return bool(self._notices or self._doubt or self._dead_end_open)

    def follow(self, report: Report) -> None:
        session = self._model.session
        if isinstance(report, NotProven):
            self._doubt = report
        elif isinstance(report, Change):
            self._dead_end_open = session.newly_stuck or (self._dead_end_open and session.stuck)
            left_file = session.retreats_in_file(report)
            if isinstance(report, Started) or left_file or session.stuck or session.position.is_won:
                self._doubt = None
        else:
            return
        self._show_game()

    def notify(self, wording: Wording) -> None:
        """Show and say a notice. It stays until the player closes it."""
        text = wording()
        if all(notice() != text for notice in self._notices):
            self._notices.append(wording)
            # Deferred, or the message of the action under way would take its place.
            QTimer.singleShot(0, self, lambda: self._announcer.add(text))
        self._show_notice()

    def withdraw(self, wording: Wording) -> None:
        if wording in self._notices:
            self._notices.remove(wording)
        self._show_notice()

    def close_and_tell(self) -> None:
        """Close a banner, as its own button does."""
        self._close_one()
        self._announcer.tell(translate("Window", "Message closed."))

    def retranslate(self) -> None:
        self._show_game()
        self._show_notice()

    def _lift_doubt(self) -> None:
        if self._doubt:
            self._doubt = None
            self._show_game()

    def _show_game(self) -> None:
        session, banner = self._model.session, self._game_banner
        new_game = Button(COMMANDS["new"].name, self._deal_another)
        if session.position.is_won:
            banner.present(*result(session), [new_game, self._button("records")])
        elif self._dead_end_open:
            way_back = self._button("way_back")._replace(text=translate("Window", "Way back"))
            back = [self._button("undo"), way_back, self._button("restart")]
            close = Button(translate("Window", "Close"), self._close_game)
            banner.present(*dead_end(), [*back, new_game, close])
        elif self._doubt:
            proven = Button(translate("Window", "Take a winnable deal"), self._deal_another)
            stay = Button(translate("Window", "Play on"), self._close_game)
            banner.present("", narrate(self._doubt, self._model), [proven, stay])
        else:
            banner.dismiss()
        self._model.scanner.set_closable(self.can_close)

    def _button(self, id: str) -> Button:
        return Button(COMMANDS[id].name, lambda: self._run(COMMANDS[id]))

    def _close_one(self) -> None:
        if self._notices:
            self.withdraw(self._notices[0])
        else:
            self._close_game()

    def _close_game(self) -> None:
        self._doubt, self._dead_end_open = None, False
        self._show_game()

    def _show_notice(self) -> None:
        if self._notices:
            close = Button(translate("Window", "Close"), self._close_one)
            self._notice_banner.present("", self._notices[0](), [close])
        else:
            self._notice_banner.dismiss()
        self._model.scanner.set_closable(self.can_close)
