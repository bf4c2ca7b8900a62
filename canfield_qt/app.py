"""Puts the app together, and takes it down."""

import gc
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from canfield_qt import __version__, failures
from canfield_qt.engine.family import Rules, rules_of
from canfield_qt.engine.game import Game
from canfield_qt.instance import LaunchRequest, SingleInstance
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.icons import app_icon
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.autosave import Autosave
from canfield_qt.model.calendar import today
from canfield_qt.model.preferences import Preferences
from canfield_qt.model.reports import Origin, Report
from canfield_qt.model.solver_client import SolverClient, worker_command
from canfield_qt.output.sound import SoundPlayer
from canfield_qt.paths import Folders
from canfield_qt.quitting import quit_on_signals
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.notices import Notice
from canfield_qt.storage.restoring import tidy_up
from canfield_qt.storage.setting_fields import GROWS
from canfield_qt.storage.settings import SettingsFile
from canfield_qt.storage.store import Store
from canfield_qt.window.main_window import MainWindow
from canfield_qt.wording import notices
from canfield_qt.wording.language import Language

_FIRST_PAINT_MS = 400  # The first paint has the processor to itself.


class Canfield(QObject):
    """One window on one set of folders."""

    def __init__(
        self,
        folders: Folders,
        request: LaunchRequest,
        worker: Sequence[str] | None = None,
    ) -> None:
        super().__init__()
        self._folders = folders
        cut_short = tidy_up(folders)
        has_settings = folders.settings_file.exists()
        preferences = Preferences(SettingsFile(folders.settings_file))
        _hold_for_this_run(request, preferences)
        language = Language()
        language.use(request.language or preferences.settings.language)
        self.appearance = Appearance(preferences, folders, language)
        self.store = Store(folders.database, today)
        self.sounds = SoundPlayer()
        saved = self.store.resume()
        if not (has_settings or saved):
            _start_gently(request, preferences)
        # The model always has a game. Without a saved one, this is replaced before it is shown.
        attempt = saved or Attempt(Game.dealt(1, preferences.settings.draw))
        self.model = AppModel(
            preferences, self.store, attempt, SolverClient(worker or worker_command())
        )
        self.window = MainWindow(self.model, self.appearance, folders, self.sounds)
        self._parts = self.window.parts
        self.autosave = Autosave(self.model.session, self.store)
        self.autosave.noticed.connect(self._tell_notice)
        self.model.reported.connect(self._follow)
        self.window.is_safe_to_quit = self.autosave.save_all
        self.autosave.failing_changed.connect(self._tell_saving)
        self._recovering = self._has_reported = False
        for part in (self.appearance, self.model, self.autosave):
            part.setParent(self)

        self.window.show()
        self._begin(request, resumable=saved is not None)
        is_new_player = preferences.settings.welcome_waits or not (has_settings or saved)
        if request.lesson:
            self._parts.dispatcher.run("lesson")
        elif is_new_player and not _names_a_game(request):
            preferences.change(welcome_waits=True)
            self._parts.dispatcher.run("welcome")
        for notice in (*cut_short, *preferences.notices):
            self._tell_notice(notice)
        if unknown := self._parts.keymap.not_understood():
            self._parts.notices.show(partial(notices.unknown_keys, unknown))
        self.appearance.complain()
        QTimer.singleShot(_FIRST_PAINT_MS, self, self._finish_starting)

    def take_over(self, request: LaunchRequest) -> None:
        """Do what a later launch was asked to."""
        window = self.window
        state = window.windowState()
        window.setWindowState(state ^ (state & Qt.WindowState.WindowMinimized))
        if request.activation_token:  # Wayland lets a window come to the front only with this.
            os.environ["XDG_ACTIVATION_TOKEN"] = request.activation_token
        window.raise_()
        window.activateWindow()
        other_mode = self._rules_for(request) != self.model.session.in_progress.rules
        replaces = _names_a_game(request) or request.lesson or other_mode
        while replaces and (dialog := QApplication.activeModalWidget()):
            dialog.close()  # It is about the game that may now be replaced.
        _hold_for_this_run(request, self.model.preferences)
        if request.language:
            self.appearance.use_language(request.language)
        self._fulfil(request)
        if request.lesson:
            self._parts.dispatcher.run("lesson")

    def survive(self) -> None:
        """Save the game and tell the player, after an unexpected exception."""
        if not self._recovering:
            self._recovering = True
            QTimer.singleShot(0, self, self._recover)

    def close(self) -> None:
        self.window.keep_size()
        self.autosave.stop()
        self.model.solver.close()
        self.window.speech.close()
        self.sounds.close()
        self.store.close()
        self.appearance.language.uninstall()
        self.window.deleteLater()

    def _follow(self, report: Report) -> None:
        self._has_reported = True
        self.window.follow(report)
        self.autosave.follow(report)  # Last, as the message must not wait for the disk.

    def _finish_starting(self) -> None:
        QApplication.setWindowIcon(app_icon())
        self.model.dealer.prepare()

    def _rules_for(self, request: LaunchRequest) -> Rules:
        return rules_of(request.draw or self.model.session.in_progress.rules)

    def _begin(self, request: LaunchRequest, *, resumable: bool) -> None:
        """Put a game on the table. The saved one stays there while the player is asked."""
        session, rules = self.model.session, self._rules_for(request)
        saved = session.in_progress if resumable else None
        if _names_a_game(request):
            self._fulfil(request)
        elif rules != session.in_progress.rules:
            saved = session.unfinished(rules)
        if self._has_reported:
            return
        if saved:
            session.start(saved, Origin.RESUMED)
        else:
            self.model.dealer.deal_at_once(rules)

    def _fulfil(self, request: LaunchRequest) -> None:
        session, starter, rules = self.model.session, self._parts.starter, self._rules_for(request)
        if request.file:
            self._parts.files.open(Path(request.file))
        elif request.daily:
            starter.deal_daily(rules)
        elif request.deal:
            waiting = session.unfinished(rules)
            if waiting and waiting.game.deal_number == request.deal:
                starter.resume(waiting)
            else:
                starter.deal(request.deal, rules)
        elif rules != session.in_progress.rules:
            starter.turn_to(rules)

    def _recover(self) -> None:
        # The flag stays up if this fails too, so that one fault cannot loop.
        self.autosave.save_all()
        self._parts.notices.show(partial(notices.unexpected_error, self._folders.log_file))
        self.window.view.set_look(self.appearance.look)  # Lays the table out afresh.
        self._recovering = False

    def _tell_notice(self, notice: Notice) -> None:
        self._parts.notices.show(partial(notices.storage_notice, notice))

    def _tell_saving(self, failing: bool) -> None:
        if failing:
            self._parts.notices.show(notices.cannot_save)
        else:
            self._parts.notices.withdraw(notices.cannot_save)
            self._parts.announcer.tell(notices.saving_again(), after=True)


def _names_a_game(request: LaunchRequest) -> bool:
    return bool(request.file or request.deal or request.daily)


def _start_gently(request: LaunchRequest, preferences: Preferences) -> None:
    """A deal that the command line names is Draw 3 unless it says otherwise, as for anyone."""
    preferences.change(level=GROWS, draw=preferences.settings.draw if _names_a_game(request) else 1)


def _hold_for_this_run(request: LaunchRequest, preferences: Preferences) -> None:
    if request.voice and preferences.settings.own_voice == "off":
        preferences.override(own_voice="on")
    if request.switches:
        preferences.override(switches=request.switches)


def run(request: LaunchRequest, folders: Folders) -> int:
    failures.keep_log(folders.log_file)
    # Qt warns of every question that a screen reader asks about a dialog that has just closed.
    # The voice's module also names each audio library that it looks for and does not need.
    QLoggingCategory.setFilterRules("qt.accessibility.atspi.warning=false\nqt.multimedia.*=false")
    application = QApplication(["canfield-qt", "-style", "fusion"])
    application.setApplicationName("Canfield")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("canfield-qt")
    instance = SingleInstance(folders.data)
    if not instance.claim(request):
        return 0
    canfield = Canfield(folders, request)
    gc.freeze()  # What was made so far lives to the end; no collection need pause a frame for it.
    gc.enable()
    instance.requested.connect(canfield.take_over)
    failures.on_exception(canfield.survive)
    quit_on_signals(application, canfield.autosave.save_all)
    try:
        return application.exec()
    finally:
        canfield.close()
        instance.release()
