"""Backs everything up, and restores it into the running game."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from canfield_qt.engine.game import Game
from canfield_qt.look.appearance import Appearance
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.calendar import today
from canfield_qt.paths import Folders
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.backup import Backup, BackupError, read_backup, restore, write_backup
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.window.files.game_files import GameFiles
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.notices import Notices
from canfield_qt.wording import backups
from canfield_qt.wording.grammar import translate


@dataclass(frozen=True)
class Backups:
    window: QWidget
    model: AppModel
    folders: Folders
    appearance: Appearance
    files: GameFiles
    announcer: Announcer
    notices: Notices

    def choose_backup(self) -> None:
        title, name = translate("Backup", "Back up everything"), f"canfield-backup-{today()}.zip"
        self.files.ask_to_save(self.window, title, _kind(), name, self._back_up)

    def choose_restore(self) -> None:
        title = translate("Backup", "Restore a backup")
        self.files.ask_to_open(self.window, title, _kind(), self._ask)

    def _back_up(self, path: Path) -> None:
        self._save_game()
        try:
            write_backup(path, self.model.store, self.model.preferences.as_file(), self.folders)
        except (OSError, BackupError) as error:
            self.notices.show(partial(backups.cannot_back_up, path, error))
        else:
            self.announcer.tell(backups.backed_up(path))

    def _ask(self, path: Path) -> None:
        try:
            backup = read_backup(path)
        except (OSError, BackupError) as error:
            self.notices.show(partial(backups.cannot_restore, path, error))
            return
        confirm(
            self.window,
            translate("Backup", "Restore this backup?"),
            backups.restore_question(backup, self.model.store.query(history.count_all)),
            translate("Backup", "Restore it"),
            lambda: self._restore(backup),
        )

    def _restore(self, backup: Backup) -> None:
        model = self.model
        model.activities.end()
        self._save_game()
        try:
            restored = restore(backup, model.store, model.preferences.as_file(), self.folders)
        except (OSError, BackupError) as error:
            self.notices.show(partial(backups.cannot_restore, backup.path, error))
            return
        # The game goes first: anything else could save the old one into the restored file.
        saved = model.store.resume()
        model.dealer.reload_ready_deals()
        model.session.start_over(saved or Attempt(Game.dealt(1, model.settings.draw)))
        model.preferences.reload()
        self.appearance.reload_themes()
        if not saved:
            model.dealer.deal_at_once(model.settings.relative or model.settings.draw)
        self.notices.show(partial(backups.restored, restored))

    def _save_game(self) -> None:
        """Its clock has run on since the last move was saved."""
        self.model.session.read_clock()
        self.model.store.save(self.model.session.in_progress)


def _kind() -> str:
    return translate("Backup", "Canfield backups (*.zip)")
