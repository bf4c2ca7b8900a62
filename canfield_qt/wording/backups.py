"""What is said about a backup, a restore and an export."""

from pathlib import Path

from canfield_qt.storage.backup import MOST_MEGABYTES, Backup, BackupError, Flaw, Restored
from canfield_qt.storage.database import UnavailableError
from canfield_qt.wording.grammar import message, number, translate
from canfield_qt.wording.notices import cause_of
from canfield_qt.wording.region import long_date


def backed_up(path: Path) -> str:
    text = translate("Backup", "Your records, game, settings and themes are backed up in {file}.")
    return text.format(file=path.name)


def cannot_back_up(path: Path, error: OSError | BackupError) -> str:
    text = translate("Backup", "Cannot back up to {file}.").format(file=path.name)
    return message(text, _reason(error))


def restore_question(backup: Backup, games_now: int) -> str:
    holds = translate(
        "Backup",
        "This backup was made on {date}, and holds %Ln finished game(s).",
        None,
        backup.games,
    )
    return message(
        holds.format(date=long_date(backup.made.date())),
        translate(
            "Backup",
            "It will replace your %Ln finished game(s), your unfinished games and your settings.",
            None,
            games_now,
        ),
        translate("Backup", "What it replaces is kept as a backup of its own."),
    )


def restored(outcome: Restored) -> str:
    text = translate("Backup", "The backup is restored. What it replaced is kept in {file}.")
    #: Such as the voice, switch play, large cards and high contrast.
    aids = translate("Backup", "The accessibility settings that you had on are still on.")
    return message(text.format(file=outcome.replaced), aids if outcome.kept_aids else "")


def cannot_restore(path: Path, error: OSError | BackupError) -> str:
    return message(
        translate("Backup", "Cannot restore {file}.").format(file=path.name),
        _reason(error),
        translate("Backup", "Nothing has changed."),
    )


def exported(games: int, path: Path) -> str:
    text = translate("Backup", "%Ln game(s) exported to {file}.", None, games)
    return text.format(file=path.name)


def cannot_export(path: Path, error: OSError) -> str:
    text = translate("Backup", "Cannot export to {file}.").format(file=path.name)
    return message(text, _reason(error))


def _reason(error: OSError | BackupError) -> str:
    if isinstance(error, UnavailableError):
        return translate("Backup", "The file of games and records cannot be used just now.")
    if isinstance(error, OSError):
        return cause_of(error)
    return {
        Flaw.FOREIGN: translate("Backup", "It is not a Canfield backup."),
        Flaw.DAMAGED: translate("Backup", "It is damaged or incomplete."),
        Flaw.TOO_LARGE: translate("Backup", "A backup can hold at most {count} megabytes.").format(
            count=number(MOST_MEGABYTES)
        ),
        Flaw.NEWER: translate("Backup", "It was made by a newer Canfield. Update the game first."),
    }[error.flaw]
