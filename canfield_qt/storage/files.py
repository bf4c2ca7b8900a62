"""Writing files so that no crash leaves half of one."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


def check_writable(path: Path) -> None:
    """Raises PermissionError for a write-protected file, which a rename would replace anyway."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def real(path: Path) -> Path:
    """The file that a link leads to. Writing there leaves the link a link."""
    return Path(os.path.realpath(path))


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """A name for a temporary file, which is deleted afterwards, or else by `clear_drafts`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(folder: Path, prefix: str = "") -> None:
    """Delete the temporary files that a killed process has left."""
    with suppress(OSError):
        for path in folder.iterdir():
            if re.fullmatch(re.escape(prefix) + r".+\.\d+\.tmp(-wal|-shm|-journal)?", path.name):
                path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write the draft that this yields, and it takes the file's place. Raises OSError.

    Afterwards the file is all old or all new, even if the power fails.
    """
    path = real(path)
    check_writable(path)
    with draft_beside(path) as draft:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        move_over(draft, path)


def move_over(draft: Path, path: Path) -> None:
    """Rename for good, keeping the permissions of the file that is replaced. Raises OSError."""
    with suppress(OSError):
        draft.chmod(path.stat().st_mode)
    draft.replace(path)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_atomically(path: Path, data: bytes | bytearray) -> None:
    """Raises OSError, with the file left as it was."""
    with replacing(path) as draft:
        draft.write_bytes(data)


def keep_aside(path: Path) -> Path:
    """Copy a bad file to a free name, or move a folder that stands in its place. Raises OSError."""
    check_writable(path)  # Otherwise it would stay, and be copied at every start.
    kept = free_name(path, "damaged")
    if path.is_dir():
        return path.rename(kept)
    write_atomically(kept, path.read_bytes())
    return kept


def free_name(path: Path, label: str) -> Path:
    names = (path.with_stem(f"{path.stem}.{label}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
