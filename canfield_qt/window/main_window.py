"""The main window: it joins the model to the table, the menus, the speech and the sounds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.key_names import names_of
from canfield_qt.input.keyboard import press_key
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.scanner import Scanner
from canfield_qt.input.stream import InputStream
from canfield_qt.input.table_input import TableInput
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.application import the_application
from canfield_qt.model.activities.activity import Interruption
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Change, Report
from canfield_qt.output.sound import SoundPlayer
from canfield_qt.output.sound_cues import sound_for
from canfield_qt.output.speech import Speech
from canfield_qt.paths import Folders
from canfield_qt.table.access import TableAccess
from canfield_qt.table.presenter import TablePresenter
from canfield_qt.window.actions import openers
from canfield_qt.window.actions.menu_bar import MENUS, handlers
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.aids import Aids
from canfield_qt.window.files.game_files import GameFiles
from canfield_qt.window.frame.menus import Menus
from canfield_qt.window.frame.toolbar import Toolbar
from canfield_qt.window.frame.window_size import restore_size, saved_size, set_least_size
from canfield_qt.window.game_starter import GameStarter
from canfield_qt.window.messages.announcer import ROUTINE, Announcer
from canfield_qt.window.messages.callouts import Callouts
from canfield_qt.window.messages.game_news import GameNews
from canfield_qt.window.messages.introduction import Introduction
from canfield_qt.window.messages.notices import Notices
from canfield_qt.window.messages.status import StatusLine
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.table_area import TableArea
from canfield_qt.window.voice.voice_keeper import VoiceKeeper
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.piles import playable

PADS_AFTER_MS = 600  # SDL loads once the table has been painted.


class MainWindow(QMainWindow):
    def __init__(
        self, model: AppModel, appearance: Appearance, folders: Folders, sounds: SoundPlayer
    ) -> None:
        super().__init__()
        self._model, self._appearance, self._sounds = model, appearance, sounds
        self.is_safe_to_quit: Callable[[], bool] = lambda: True
        self.speech = Speech(self)
        self.parts = parts = self._build_parts(folders)
        parts.dispatcher.handlers = handlers(parts)
        self.view, self.area, self.access = parts.table.view, parts.area, parts.access
        self._callouts = Callouts(
            self.area,
            model,
            parts.table,
            parts.dispatcher,
            parts.announcer,
            self.speech,
            openers.why_view,
        )
        self._news = GameNews(
            self.area.game_banner,
            model,
            parts.table,
            parts.dispatcher,
            parts.announcer,
            parts.starter.deal_another,
        )
        self._introduction = Introduction(parts.notices, model.store)
        self.status = StatusLine(model, self.area)
        self.menus = Menus(self.menuBar(), parts.keymap, parts.dispatcher)
        self.toolbar = Toolbar(parts.keymap, parts.dispatcher)
        self._input = TableInput(parts.dispatcher, model.activities, self._escape)
        self._has_switch_play = False
        self.setCentralWidget(self.area)
        self.addToolBar(self.toolbar)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # It could hide the toolbar.
        self._connect()

        restore_size(self, model.settings.window_geometry)
        self._apply_look_to_frame()
        self._retranslate()
        self._follow_settings(set())
        self._voice = VoiceKeeper(
            self.speech,
            model.preferences,
            parts.stream,
            parts.keymap,
            parts.dispatcher,
            parts.announcer,
            parts.notices,
            openers.narrator,
        )
        Aids(self, model, self.speech)
        QTimer.singleShot(PADS_AFTER_MS, self, partial(openers.pad_play, parts, self._input))
        self._lead_tab()
        self.access.focus()

    def follow(self, report: Report) -> None:
        parts = self.parts
        # Speech goes first: it must not wait for pixels.
        self.access.follow(report)
        if isinstance(report, Change) and self.area.game_banner.isAncestorOf(self.focusWidget()):
            self.access.focus()
        parts.announcer.follow(report)
        parts.table.follow(report)
        self._callouts.follow(report)
        self._news.follow(report)
        self._introduction.follow(report)
        if sound := sound_for(report, parts.table.across):
            self._sounds.play(*sound)
        if isinstance(report, Change):
            self.status.refresh()
        parts.dispatcher.changed.emit()

    def keep_size(self) -> None:
        self._model.preferences.change(window_geometry=saved_size(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (names := names_of(event)):
            return
        self.view.notice_key()
        if press_key(event, self.parts.keymap, self._input, on_table=self.access.spots.has_focus()):
            return
        if names[0] in ("Tab", "Shift+Tab"):  # Tab works even if its actions are remapped.
            super().focusNextPrevChild(names[0] == "Tab")
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._model.activities.interrupt(Interruption.CLICK)

    def focusNextPrevChild(self, next: bool) -> bool:
        # On the table, Tab is a key like any other.
        return not self.access.spots.has_focus() and super().focusNextPrevChild(next)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._follow_attention()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toolbar.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.keep_size()
        if not self.is_safe_to_quit():
            event.ignore()
            openers.confirm(
                self,
                translate("Window", "Quit without saving?"),
                translate(
                    "Window",
                    "Canfield cannot save, so your latest moves and results would be lost.",
                ),
                self.parts.dispatcher.actions["quit"].name,
                QApplication.exit,
            )

    def _build_parts(self, folders: Folders) -> Parts:
        model = self._model
        keymap = Keymap(MENUS, model.preferences, model.in_use)
        announcer = Announcer(model, self.speech, keymap)
        table = TablePresenter(model, self._appearance.look)
        area = TableArea(table.view)
        notices = Notices(area.notice_banner, announcer)
        starter = GameStarter(model, partial(openers.confirm, self))
        dispatcher, access = Dispatcher(MENUS, model), TableAccess(model, table.view, self.speech)
        return Parts(
            window=self,
            model=model,
            folders=folders,
            appearance=self._appearance,
            keymap=keymap,
            stream=InputStream(model, keymap),
            dispatcher=dispatcher,
            speech=self.speech,
            scanner=Scanner(model.preferences, self.speech),
            announcer=announcer,
            notices=notices,
            area=area,
            table=table,
            access=access,
            starter=starter,
            files=GameFiles(self, model, starter, announcer, notices),
            panels=PanelHost(area, table, access, announcer, dispatcher, keymap.key_of),
        )

    def _connect(self) -> None:
        model, appearance, parts = self._model, self._appearance, self.parts
        model.preferences.changed.connect(self._follow_settings)
        model.activities.changed.connect(self._follow_activity)
        self.speech.finished.connect(model.activities.heard)
        self.menus.opening.connect(lambda: model.activities.interrupt(Interruption.MENU))
        appearance.look_changed.connect(self._apply_look)
        appearance.language_changed.connect(self.area.callout.dismiss)
        appearance.language_changed.connect(self._follow_language)
        appearance.theme_broken.connect(parts.notices.show)
        parts.table.action_asked.connect(parts.dispatcher.run)
        parts.announcer.shown.connect(self.area.show_message)
        self.area.controls_changed.connect(self._lead_tab)
        for banner in (self.area.callout, self.area.game_banner, self.area.notice_banner):
            banner.losing_focus.connect(self.access.focus)
        the_application().focusWindowChanged.connect(self._follow_attention)

    def _escape(self) -> bool:
        """Undo the innermost thing that is open. Returns False if that is left to the table."""
        model, spots = self._model, self.access.spots
        if not spots.has_focus():
            was_in_area = self.area.isAncestorOf(self.focusWidget())
            spots.focus()
            if not was_in_area:
                return True
        if model.hand.held:
            return False
        has_answer = not (self.area.callout.isHidden() or model.keeps_player_waiting)
        if not has_answer and model.activities.interrupt(Interruption.ESCAPE):
            return True
        if model.keeps_player_waiting:
            model.coach.stop()
            return True
        if self.parts.notices.close() or self._close_on_table():
            #: Said when Escape has closed a banner.
            self.parts.announcer.tell(translate("Window", "Message closed."), about=ROUTINE)
            return True
        return False

    def _close_on_table(self) -> bool:
        had_aid = self.parts.table.put_aids_away()
        return self._callouts.close() or had_aid or self._news.close()

    def _lead_tab(self) -> None:
        self.access.spots.lead_to(self.area.controls)

    def _follow_attention(self) -> None:
        active = top = QApplication.activeWindow()
        while top and (owner := top.parentWidget()):
            top = owner.window()
        # The table can be seen behind its own dialogs.
        self._model.session.clock.hold("away", top is not self or self.isMinimized())
        if active is not self or self.isMinimized():
            self._model.activities.interrupt(Interruption.AWAY)
        # Qt gives the focus back to the menu bar if a dialog was opened from there.
        elif self.focusWidget() in (None, self.menuBar()) and not self.menuBar().activeAction():
            self.access.focus()

    def _follow_activity(self) -> None:
        if self.area.panel:
            if self.area.panel.isAncestorOf(self.focusWidget()):
                self.access.focus()
            self.area.show_panel(None)

    def _follow_settings(self, names: set[str]) -> None:
        settings = self._model.settings
        self._sounds.set_volume(settings.volume / 100 if settings.sound else 0)
        self._sounds.set_mono(settings.mono)
        if not settings.show_toolbar and self.toolbar.isAncestorOf(self.focusWidget()):
            self.access.focus()
        self.toolbar.setVisible(settings.show_toolbar)
        if settings.switches and not self._has_switch_play:
            self._has_switch_play = True
            openers.switch_play(self.parts)
        if "keys" in names:
            self.menus.retranslate()
            self.toolbar.retranslate()

    def _follow_language(self) -> None:
        self._voice.refresh()
        self._retranslate()
        self.parts.announcer.tell(playable(self.parts.position), about=ROUTINE)

    def _apply_look(self) -> None:
        self._apply_look_to_frame()
        self.view.set_look(self._appearance.look)
        self._callouts.set_look(self._appearance.look)
        self.area.arrange()

    def _apply_look_to_frame(self) -> None:
        self.toolbar.set_look(self._appearance.look)
        set_least_size(self, self._appearance.look.text_scale)

    def _retranslate(self) -> None:
        #: The game's name. Transliterate it only if your language always does.
        self.setWindowTitle(translate("Window", "Canfield"))
        #: What a screen reader calls the playing area.
        self.view.setAccessibleName(translate("Window", "Card table"))
        for part in (self.menus, self.toolbar, self.parts.notices):
            part.retranslate()
        self._news.refresh()
        self.status.refresh()
        self.access.refresh()
