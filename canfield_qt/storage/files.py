"""Writing files so that no crash leaves half of one."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_atomically(path: Path, data: bytes | bytearray) -> None:
    """Afterwards the file is all old or all new, even if the power fails. Raises OSError."""
    path = Path(os.path.realpath(path))  # A link to the file stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def keep_copy(path: Path, data: bytes | bytearray) -> Path:
    """Keep the content of a bad file under a name that is not yet taken. Raises OSError."""
    kept = _free_name(path)
    write_atomically(kept, data)
    return kept


def move_aside(path: Path) -> Path:
    """Rename a folder that stands where a file belongs. Raises OSError."""
    return path.rename(_free_name(path))


def _free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
