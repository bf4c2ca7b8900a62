"""Internal: how a restore is all or nothing, even if it is killed.

Each new file first waits beside the one that it replaces, and the database is the first to wait.
Renaming the database then decides: while it still waits nothing has changed, and once it is in
place the other files follow.
"""

from contextlib import suppress
from pathlib import Path
from typing import Protocol

from canfield_qt.storage.files import clear_drafts, move_over, real
from canfield_qt.storage.notices import Notice, NoticeKind

_WAITING = ".restoring"


class PlayerFiles(Protocol):
    @property
    def database(self) -> Path: ...
    @property
    def settings_file(self) -> Path: ...
    @property
    def themes(self) -> Path: ...


def waiting_for(path: Path) -> Path:
    """Where the file waits that is to replace this one."""
    return path.with_name(path.name + _WAITING)


def settle(folders: PlayerFiles) -> NoticeKind | None:
    """Finish a restore that is decided, or take back one that is not. Returns which it was."""
    database, settings = waiting_for(real(folders.database)), real(folders.settings_file)
    with suppress(OSError):  # The next start tries again.
        waiting = [*folders.themes.glob(f"*{_WAITING}"), waiting_for(settings)]
        if database.exists():
            for path in (*waiting, database):
                path.unlink(missing_ok=True)
            return NoticeKind.RESTORE_TAKEN_BACK
        if waiting := [path for path in waiting if path.exists()]:
            for path in waiting:
                move_over(path, path.with_suffix(""))
            return NoticeKind.RESTORE_FINISHED
    return None


def tidy_up(folders: PlayerFiles) -> list[Notice]:
    """Clear away what a kill has left. This comes before anything reads the player's files."""
    for path in (folders.database, folders.settings_file):
        clear_drafts(path.parent)
        if path.is_symlink():  # The folder that it leads to holds other programs' files too.
            clear_drafts(real(path).parent, real(path).stem)
    clear_drafts(folders.themes)
    outcome = settle(folders)
    return [Notice(outcome, folders.database)] if outcome else []
