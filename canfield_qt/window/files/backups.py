"""Backs everything up, and restores it into the running game."""

from datetime import date
from functools import partial
from pathlib import Path

from canfield_qt.engine.game import Game
from canfield_qt.model.dealer import deal_at_once
from canfield_qt.storage import history
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.backup import (
    Backup,
    BackupError,
    read_backup,
    restore,
    take_backup,
    write_backup,
)
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.wording import backups, notices
from canfield_qt.wording.grammar import translate


def choose_backup(parts: Parts) -> None:
    title, name = translate("Backup", "Back up everything"), f"canfield-backup-{date.today()}.zip"
    parts.files.ask_to_save(parts.window, title, _kind(), name, partial(_back_up, parts))


def choose_restore(parts: Parts) -> None:
    title = translate("Backup", "Restore a backup")
    parts.files.ask_to_open(parts.window, title, _kind(), partial(_ask, parts))


def _kind() -> str:
    return translate("Backup", "Canfield backups (*.zip)")


def _back_up(parts: Parts, path: Path) -> None:
    _save_game(parts)
    try:
        write_backup(take_backup(parts.store, parts.folders), path)
    except (OSError, BackupError) as error:
        parts.notices.show(partial(backups.cannot_back_up, path, error))
    else:
        parts.tell(backups.backed_up(path))


def _ask(parts: Parts, path: Path) -> None:
    try:
        backup = read_backup(path)
    except (OSError, BackupError) as error:
        parts.notices.show(partial(backups.cannot_restore, path, error))
        return
    confirm(
        parts.window,
        translate("Backup", "Restore this backup?"),
        backups.restore_question(backup, parts.store.query(history.count_all)),
        translate("Backup", "Restore it"),
        partial(_restore, parts, path, backup),
    )


def _restore(parts: Parts, path: Path, backup: Backup) -> None:
    model = parts.model
    model.activities.end()
    _save_game(parts)
    try:
        kept = restore(backup, parts.store, parts.folders)
    except (OSError, BackupError) as error:
        parts.notices.show(partial(backups.cannot_restore, path, error))
        return
    # The game goes first: anything else could save the old one into the restored file.
    saved = parts.store.resume()
    model.dealer.keep_ready_deals_in(parts.store)
    model.session.start_over(saved or Attempt(Game.dealt(1, model.settings.draw)))
    model.preferences.reload()
    parts.appearance.reload_themes()
    if not saved:
        model.dealer.deal_proven(model.settings.draw, deal_at_once(model.settings.draw))
    parts.notices.show(partial(backups.restored, kept))
    for notice in model.preferences.notices:
        parts.notices.show(partial(notices.storage_notice, notice))


def _save_game(parts: Parts) -> None:
    """Its clock has run on since the last move was saved."""
    parts.model.session.read_clock()
    parts.store.save(parts.model.session.in_progress)
