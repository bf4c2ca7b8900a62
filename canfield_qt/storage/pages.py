"""Reading an SQLite file as bytes, for when SQLite will not, or must not touch it.

The layout is that of SQLite's "Database File Format". Closing a file drops all of the process's
locks on it, so nothing here may be called while a connection is open.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from canfield_qt.storage.schema import PAGE_SIZE, Row

_MAGIC = b"SQLite format 3\0"
_LOG_HEADER, _FRAME_HEADER = 32, 24
_TABLE_LEAF = 13
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)  # By serial type.
_MOST_PAGES = 1 << 18


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def read_header(path: Path) -> bytes:
    """The first 100 bytes, as of the last commit; none if this is no SQLite file."""
    with path.open("rb") as file:
        header = file.read(100)
    return _logged_pages(path).get(1, header)[:100] if header.startswith(_MAGIC) else b""


def version_in(header: bytes) -> int:
    return int.from_bytes(header[60:64])


def read_image(path: Path) -> bytearray:
    """The whole file, with the commits of its write-ahead log applied."""
    image = bytearray(path.read_bytes())
    for number, page in _logged_pages(path).items():
        start = (number - 1) * PAGE_SIZE
        image.extend(bytes(max(0, start - len(image))))
        image[start : start + PAGE_SIZE] = page
    return image


def with_log_mode(image: bytes | bytearray, *, logged: bool) -> bytes:
    """A file is to use a write-ahead log; a database in memory cannot."""
    return b"".join([image[:18], b"\2\2" if logged else b"\1\1", image[20:]])


def _logged_pages(path: Path) -> dict[int, bytes]:
    try:
        log = log_of(path).read_bytes()
    except FileNotFoundError:
        return {}
    committed: dict[int, int] = {}
    written: dict[int, int] = {}
    frame = _FRAME_HEADER + PAGE_SIZE
    for start in range(_LOG_HEADER, len(log) - frame + 1, frame):
        number, is_commit, salt = struct.unpack_from(">II8s", log, start)
        if salt != log[16:24] or not 0 < number < _MOST_PAGES:  # Left from an earlier round.
            break
        written[number] = start + _FRAME_HEADER
        if is_commit:
            committed |= written
            written.clear()
    return {number: log[start : start + PAGE_SIZE] for number, start in committed.items()}


def table_rows(image: bytes | bytearray) -> Iterator[Row]:
    """Every row that can be made out on any page, of whatever table, with its key first."""
    for start in range(PAGE_SIZE, len(image), PAGE_SIZE):
        page = bytes(image[start : start + PAGE_SIZE])
        if page[0] != _TABLE_LEAF:
            continue
        cells = min(int.from_bytes(page[3:5]), PAGE_SIZE // 2)
        for pointer in range(8, 8 + 2 * cells, 2):
            with suppress(IndexError, ValueError):
                yield _row(page, int.from_bytes(page[pointer : pointer + 2]))


def _row(page: bytes, at: int) -> Row:
    size, at = _varint(page, at)
    key, start = _varint(page, at)
    header_size, at = _varint(page, start)
    body = start + header_size
    values: list[int | str | None] = []
    while at < start + header_size:
        kind, at = _varint(page, at)
        length = _INTEGER_SIZES[kind] if kind < 7 else max(0, (kind - 12) // 2)
        data, body = page[body : body + length], body + length
        if body > min(len(page), start + size):
            raise ValueError("the row is cut short")
        if 0 < kind < 7:
            values.append(int.from_bytes(data, signed=True))
        elif kind in (8, 9):
            values.append(kind - 8)
        else:
            values.append(data.decode() if kind else None)
    return (key, *values[1:])


def _varint(page: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return value, end + 1
    raise ValueError("no number written here is that large")
