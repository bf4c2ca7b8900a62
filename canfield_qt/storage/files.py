"""Writing files so that no crash leaves half of one."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path


def check_writable(path: Path) -> None:
    """Raises PermissionError for a write-protected file, which a rename would replace anyway."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def write_atomically(path: Path, data: bytes | bytearray) -> None:
    """Afterwards the file is all old or all new, even if the power fails. Raises OSError."""
    path = Path(os.path.realpath(path))  # A link to the file stays a link.
    check_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def keep_aside(path: Path) -> Path:
    """Copy a bad file to a free name, or move a folder that stands in its place. Raises OSError."""
    check_writable(path)  # Or it would stay, and be copied at every start.
    kept = free_name(path, "damaged")
    if path.is_dir():
        return path.rename(kept)
    write_atomically(kept, path.read_bytes())
    return kept


def free_name(path: Path, label: str) -> Path:
    names = (path.with_stem(f"{path.stem}.{label}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
