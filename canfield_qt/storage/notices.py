"""What the player must be told about their files."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class NoticeKind(Enum):
    SETTINGS_DAMAGED = auto()
    SETTINGS_RESET = auto()
    SETTINGS_NEWER = auto()
    DATABASE_DAMAGED = auto()
    DATABASE_NEWER = auto()
    SETTINGS_UNKNOWN = auto()
    DATABASE_REPLACED = auto()
    DATABASE_MISSING = auto()
    RESTORE_FINISHED = auto()
    RESTORE_TAKEN_BACK = auto()


@dataclass(frozen=True)
class Notice:
    """`path` is the kept copy of a bad file, or the file itself while there is no copy."""

    kind: NoticeKind
    path: Path
    names: tuple[str, ...] = ()  # The settings that were reset, or are unknown.
    line: int = 1  # Where damaged settings stop making sense.
    restored: bool = False  # Whether the last good settings stand in for damaged ones.
