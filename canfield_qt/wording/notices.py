"""What the player is told about files."""

from collections.abc import Callable, Sequence
from pathlib import Path

from canfield_qt.engine.problems import NotationError
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.wording.grammar import listed, message, translate

Wording = Callable[[], str]  # A notice that stays open is worded anew when the language changes.


def storage_notice(notice: Notice) -> str:
    match notice.kind:
        case NoticeKind.SETTINGS_DAMAGED if not notice.restored:
            text = translate(
                "Notice",
                "The settings file cannot be read at line {line}. The default settings are in "
                "use, and the file is kept as {file}.",
            )
        case NoticeKind.SETTINGS_DAMAGED:
            text = translate(
                "Notice",
                "The settings file cannot be read at line {line}. Your last good settings are in "
                "use, and the file is kept as {file}.",
            )
        case NoticeKind.SETTINGS_UNKNOWN:
            text = translate(
                "Notice", "These names in {file} are not settings, and have no effect: {names}."
            )
        case NoticeKind.SETTINGS_RESET:
            text = translate(
                "Notice",
                "These settings had bad values and were reset: {names}. "
                "The old file is kept as {file}.",
            )
        case NoticeKind.SETTINGS_NEWER:
            text = translate(
                "Notice",
                "The settings file is from a newer version of Canfield. "
                "It is left as it is, so changes last only until you quit.",
            )
        case NoticeKind.DATABASE_DAMAGED:
            text = translate(
                "Notice",
                "The file of games and records was damaged, and is kept as {file}. "
                "What could be rescued is in use.",
            )
        case NoticeKind.DATABASE_REPLACED:
            text = translate(
                "Notice",
                "The file of games and records was replaced by one that lacks some of your "
                "results. They are kept in {file}.",
            )
        case NoticeKind.DATABASE_MISSING:
            text = translate(
                "Notice",
                "The file of games and records was missing, so its automatic backup is in use.",
            )
        case NoticeKind.DATABASE_NEWER:
            text = translate(
                "Notice",
                "The file of games and records is from a newer version of Canfield. "
                "It is left as it is, so games played now are not saved.",
            )
        case NoticeKind.RESTORE_FINISHED:
            text = translate(
                "Notice", "The restore of a backup was interrupted, and has now been finished."
            )
        case NoticeKind.RESTORE_TAKEN_BACK:
            text = translate(
                "Notice", "The restore of a backup was interrupted, so nothing has changed."
            )
    return text.format(file=notice.path.name, names=listed(notice.names), line=notice.line)


def unknown_keys(names: Sequence[str]) -> str:
    text = translate(
        "Notice", "These keys or actions in the settings file are unknown, and left out: {names}."
    )
    return text.format(names=listed(names))


def cannot_save() -> str:
    return translate(
        "Notice",
        "Canfield cannot save just now: the disk may be full, or its folder locked. "
        "You can play on, and it will save as soon as it can.",
    )


def saving_again() -> str:
    return translate("Notice", "Saving works again.")


def unexpected_error(log: Path) -> str:
    text = translate(
        "Notice", "Something went wrong inside Canfield. Your game is safe. Details are in {file}."
    )
    return text.format(file=log)


def cannot_open(path: Path, error: NotationError | OSError) -> str:
    if isinstance(error, NotationError):
        cause = translate("File", error.problem.value).format(**error.details)
    else:
        cause = cause_of(error)
    return message(translate("Notice", "Cannot open {file}.").format(file=path.name), cause)


def cannot_write(path: Path, error: OSError) -> str:
    text = translate("Notice", "Cannot save the game as {file}.").format(file=path.name)
    return message(text, cause_of(error))


def opening(path: Path) -> str:
    return translate("Notice", "Opening {file}.").format(file=path.name)


def saved_as(path: Path) -> str:
    return translate("Notice", "Game saved as {file}.").format(file=path.name)


def cause_of(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return translate("Notice", "There is no such file or folder.")
    if isinstance(error, PermissionError):
        return translate("Notice", "You do not have permission.")
    if isinstance(error, IsADirectoryError):
        return translate("Notice", "It is a folder.")
    #: {reason} is the operating system's error message.
    return translate("Notice", "The system says: {reason}.").format(reason=error.strerror or error)
