"""The main window: it joins the model to the table, the menus, the speech and the sounds."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from canfield_qt.engine.position import Position
from canfield_qt.input.key_names import names_of, works_anywhere
from canfield_qt.input.keymap import Keymap
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Change, Report
from canfield_qt.output.sound import SoundPlayer
from canfield_qt.output.sound_cues import sound_for
from canfield_qt.storage.store import Store
from canfield_qt.table.access import TableAccess
from canfield_qt.window.announcer import Announcer
from canfield_qt.window.banners import Banners
from canfield_qt.window.commands import COMMANDS, Command
from canfield_qt.window.games import Games
from canfield_qt.window.menus import Menus
from canfield_qt.window.status import Status
from canfield_qt.window.table_area import TableArea
from canfield_qt.wording.grammar import percent, translate
from canfield_qt.wording.notices import Wording
from canfield_qt.wording.piles import playable
from canfield_qt.wording.switches import offer

_SMALLEST = QSize(640, 480)
_ZOOMS = range(100, 301, 25)


class MainWindow(QMainWindow):
    def __init__(
        self, model: AppModel, appearance: Appearance, store: Store, sounds: SoundPlayer
    ) -> None:
        super().__init__()
        self.model: AppModel = model
        self.appearance, self._store, self._sounds = appearance, store, sounds
        self.is_safe_to_quit: Callable[[], bool] = lambda: True
        self.keymap = Keymap(model.preferences)
        self.area = TableArea(model, appearance.look)
        self.view = self.area.view
        self.access = TableAccess(model, self.view)
        self.announcer: Announcer = Announcer(model, self.access.spots, self.keymap)
        self.games: Games = Games(self, model, self.tell, self.notify)
        self.banners = Banners(model, self.area, self.announcer, self.run, self.games.deal_another)
        self.status = Status(model, self.area)
        self.setCentralWidget(self.area)
        self.menus = Menus(self, self.keymap, self.run)
        for menu in self.menus.drop_downs:
            menu.aboutToShow.connect(model.demonstration.stop)

        model.session.reported.connect(self._follow)
        model.preferences.changed.connect(self._follow_settings)
        model.scanner.offered.connect(self._follow_scanner)
        appearance.look_changed.connect(self._dress)
        appearance.language_changed.connect(self._follow_language)
        appearance.theme_broken.connect(self.notify)
        self.announcer.shown.connect(self.area.show_message)
        for banner in (self.area.game_banner, self.area.notice_banner):
            banner.losing_focus.connect(self.access.spots.focus)
        self.access.spots.lead_to(self.area.game_banner.buttons + self.area.notice_banner.buttons)

        if not self.restoreGeometry(QByteArray.fromBase64(model.settings.window_geometry.encode())):
            room = self.screen().availableSize()
            self.resize(min(1180, room.width() * 9 // 10), min(860, room.height() * 9 // 10))
        self._dress_frame()
        self._retranslate()
        self._follow_settings(set())
        self.access.spots.focus()

    @property
    def position(self) -> Position:
        return self.model.session.position

    def run(self, command: Command) -> None:
        self.model.demonstration.halt()
        command.run(self)

    def tell(self, text: str) -> None:
        self.announcer.tell(text)

    def notify(self, wording: Wording) -> None:
        self.banners.notify(wording)

    def step_cursor(self, rightwards: int) -> None:
        self.model.hand.step(-rightwards if self.view.look.mirrored else rightwards)

    def step_group(self, direction: int) -> None:
        if not self.model.hand.step_group(direction):
            super().focusNextPrevChild(direction > 0)

    def zoom(self, direction: int) -> None:
        """One step larger or smaller; with 0, back to the size that fits."""
        now = self.model.settings.zoom
        further = [zoom for zoom in _ZOOMS[:: direction or 1] if (zoom - now) * direction > 0]
        zoom = next(iter(further), now) if direction else _ZOOMS[0]
        self.model.preferences.change(zoom=zoom)
        self.tell(translate("Window", "Card size {size}.").format(size=percent(zoom / 100)))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.isFullScreen():
            self.tell(translate("Window", "Full screen is on."))
        else:
            self.tell(translate("Window", "Full screen is off."))

    # Each dialog is loaded when it is first opened, which keeps the start quick.

    def show_moves(self) -> None:
        from canfield_qt.window.dialogs.lists import MovesDialog

        MovesDialog(self, self.model).open()

    def show_log(self) -> None:
        from canfield_qt.window.dialogs.lists import LogDialog

        LogDialog(self, self.announcer.log).open()

    def show_records(self) -> None:
        from canfield_qt.window.dialogs.records import RecordsDialog

        RecordsDialog(self, self._store, self.position.draw, self.games.deal).open()

    def show_settings(self) -> None:
        from canfield_qt.window.dialogs.settings import SettingsDialog

        self.appearance.reload_themes()
        SettingsDialog(self, self.model.preferences, self.appearance, self.keymap).open()

    def show_keys(self) -> None:
        from canfield_qt.window.dialogs.keys import KeysDialog

        KeysDialog(self, self.keymap).open()

    def show_help(self) -> None:
        from canfield_qt.window.dialogs.help import HelpDialog

        HelpDialog(self, self.keymap).open()

    def show_about(self) -> None:
        from canfield_qt.window.dialogs.about import AboutDialog

        AboutDialog(self).open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        names = names_of(event)
        if not names:
            return
        self.view.notice_key()
        on_table = self.access.spots.has_focus()
        command = self.keymap.command_for(names) if on_table or works_anywhere(event) else None
        if event.isAutoRepeat() and not (command and command.repeats):
            return
        if self.model.demonstration.running and not (command and works_anywhere(event)):
            self.model.demonstration.stop()
        elif "Esc" in names and self.model.keeps_player_waiting:
            self.model.coach.stop()
        elif "Esc" in names and not self.model.hand.held and self.banners.can_close:
            self.banners.close_and_tell()
        elif command:
            if not self.keymap.is_too_soon(command):
                self.run(command)
        elif "Esc" in names:
            self.access.spots.focus()
        elif names[0] in ("Tab", "Shift+Tab"):  # Even when its commands have other keys.
            super().focusNextPrevChild(names[0] == "Tab")
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.model.demonstration.stop()

    def focusNextPrevChild(self, next: bool) -> bool:
        # On the table, Tab is a key like any other.
        return not self.access.spots.has_focus() and super().focusNextPrevChild(next)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            attended = QApplication.activeWindow() is self and not self.isMinimized()
            self.model.session.set_attended(attended)
            self.model.scanner.set_attended(attended)
            if not attended:
                self.model.demonstration.stop()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit_toolbar()

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.model.preferences.change(window_geometry=geometry)
        if not self.is_safe_to_quit():
            event.ignore()
            self.games.confirm(
                translate("Window", "Quit without saving?"),
                translate(
                    "Window",
                    "Canfield cannot save, so your latest moves and results would be lost.",
                ),
                COMMANDS["quit"].name,
                QApplication.exit,
            )

    def _follow(self, report: Report) -> None:
        # Speech goes first: it must not wait for pixels.
        self.access.follow(report)
        if isinstance(report, Change) and self.area.game_banner.isAncestorOf(self.focusWidget()):
            self.access.spots.focus()
        self.announcer.follow(report)
        self.view.follow(report)
        self.banners.follow(report)
        if sound := sound_for(report, self.model, self.view.table):
            self._sounds.play(*sound)
        if isinstance(report, Change):
            self.status.refresh()

    def _follow_scanner(self, after_message: bool) -> None:
        text = offer(self.model)
        self.access.spots.say(text, after=after_message)
        self.area.show_offer(text)
        self.view.redecorate()
        self.view.reveal(Mark.SCAN)

    def _follow_settings(self, names: set[str]) -> None:
        settings = self.model.settings
        self._sounds.set_volume(settings.volume / 100 if settings.sound else 0)
        for command in COMMANDS.values():
            if command.is_switch:
                self.menus.enable(command.id, bool(settings.switches))
        if "keys" in names:
            self.menus.retranslate()
        if "autoplay" in names:
            self.view.redecorate()  # A hint on display has gone with its proof.

    def _follow_language(self) -> None:
        self._retranslate()
        self.area.show_offer(offer(self.model))
        self.tell(playable(self.position))

    def _dress(self) -> None:
        self._dress_frame()
        self.view.set_look(self.appearance.look)
        self.area.arrange()

    def _dress_frame(self) -> None:
        look = self.appearance.look
        self.menus.dress(look)
        # Larger text needs a larger window, or the menus and messages would crowd the table out.
        wanted = _SMALLEST * ((1 + look.text_scale) / 2)
        self.setMinimumSize(
            wanted.boundedTo(self.screen().availableSize() * 0.95).expandedTo(_SMALLEST)
        )

    def _retranslate(self) -> None:
        self.setWindowTitle(translate("Window", "Canfield"))
        self.view.setAccessibleName(translate("Window", "Card table"))
        self.menus.retranslate()
        self.banners.retranslate()
        self.status.refresh()
        self.access.refresh()
