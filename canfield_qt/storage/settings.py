"""The file of the player's settings."""

import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from canfield_qt.engine.scanning import decode
from canfield_qt.storage.aids import aids_to_keep
from canfield_qt.storage.files import keep_aside, write_atomically
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.setting_fields import BUILT_IN_THEMES, Settings

FORMAT_VERSION = 1

_TYPES: dict[str, Any] = Settings.__annotations__
_SWITCH_WORDS = {"yes": True, "on": True, "no": False, "off": False}


@dataclass
class _Found:
    """What a settings file holds."""

    good: dict[str, Any] = field(default_factory=dict)
    unknown: dict[str, Any] = field(default_factory=dict)
    bad_names: tuple[str, ...] = ()
    damaged_line: int = 0
    is_newer: bool = False


class SettingsFile:
    """The JSON file of the settings. No method raises."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._backup = path.with_stem(f"{path.stem}.backup")  # The last good settings.
        # After a load that could not read the file: the settings that the player has not
        # changed since. Their defaults are stand-ins, and must not replace what the file holds.
        self._unread: set[str] = set()

    def load(self) -> tuple[Settings, list[Notice]]:
        try:
            found = _read(self.path)
        except OSError:
            self._unread = set(_TYPES)
            return Settings(), []
        self._unread, last, notices = set(), _Found(), []
        if found.is_newer:
            return Settings(**found.good), [Notice(NoticeKind.SETTINGS_NEWER, self.path)]
        with suppress(OSError):
            last = _read(self._backup)
        usable = last if found.damaged_line else found
        if found.damaged_line or found.bad_names:
            kept = self.path
            with suppress(OSError):
                kept = keep_aside(self.path)
                write_atomically(self.path, _as_json(usable.unknown | usable.good))
            kind = NoticeKind.SETTINGS_DAMAGED if found.damaged_line else NoticeKind.SETTINGS_RESET
            line, restored = found.damaged_line or 1, bool(found.damaged_line and last.good)
            notices.append(Notice(kind, kept, found.bad_names, line, restored))
        if names := tuple(name for name in found.unknown if name not in last.unknown):
            notices.append(Notice(NoticeKind.SETTINGS_UNKNOWN, self.path, names))
        if usable != last:
            with suppress(OSError):
                self._backup.write_bytes(_as_json(usable.unknown | usable.good))
        return Settings(**usable.good), notices

    def save(self, settings: Settings) -> bool:
        """Write the settings, atomically and durably. False if that cannot be done now."""
        self._unread = self._still_unread(settings)
        try:
            found = _read(self.path)
            if found.is_newer:
                return False
            if found.damaged_line or found.bad_names:
                keep_aside(self.path)
            write_atomically(self.path, data := self._merged(settings, found))
        except OSError:
            return False
        with suppress(OSError):
            self._backup.write_bytes(data)
        return True

    def contents(self, settings: Settings) -> bytes:
        """What `save` would write, whether or not it can."""
        with suppress(OSError):
            return self._merged(settings, _read(self.path))
        return self._merged(settings, _Found())

    def _still_unread(self, settings: Settings) -> set[str]:
        defaults = Settings()
        return {name for name in self._unread if getattr(settings, name) == getattr(defaults, name)}

    def _merged(self, settings: Settings, found: _Found) -> bytes:
        stored = {name: found.good[name] for name in self._still_unread(settings) & {*found.good}}
        return _as_json(found.unknown | vars(settings) | {"keys": dict(settings.keys)} | stored)


def is_newer(contents: bytes) -> bool:
    """Whether these are the contents of a later release's file."""
    return _found_in(contents).is_newer


def to_restore(contents: bytes, present: bytes) -> tuple[bytes, bool]:
    """A backup's settings with the aids that are on now, and whether any had to be kept.

    If they are damaged, the present settings stay.
    """
    found = _found_in(contents)
    if found.damaged_line:
        return present, False
    aids = aids_to_keep(Settings(**_found_in(present).good), Settings(**found.good))
    return _as_json(found.unknown | found.good | aids), bool(aids)


def _as_json(values: dict[str, Any]) -> bytes:
    return json.dumps({"version": FORMAT_VERSION} | values, indent=2).encode() + b"\n"


def _read(path: Path) -> _Found:
    """Raises OSError if there is a file, but it cannot be read now."""
    try:
        return _Found(damaged_line=1) if path.is_dir() else _found_in(path.read_bytes())
    except FileNotFoundError:
        return _Found()


def _found_in(contents: bytes) -> _Found:
    try:
        values = _parse(decode(contents))
    except (ValueError, RecursionError) as error:
        return _Found(damaged_line=getattr(error, "lineno", 1))
    version = _readings("", values.pop("version", 1))[-1] if isinstance(values, dict) else None
    if values is None or type(version) is not int or version < 1:
        return _Found(damaged_line=1)
    found = _Found(is_newer=version > FORMAT_VERSION)
    for typed_name, value in values.items():
        if (name := _plain(typed_name, "_")) not in _TYPES:
            found.unknown[typed_name] = value
        elif name == "keys" and isinstance(value, dict):
            keys = {_plain(action, "_"): _keys(texts) for action, texts in value.items()}
            found.good[name] = {action: each for action, each in keys.items() if each is not None}
            found.bad_names += (name,) * (None in keys.values())
        elif meant := [each for each in _readings(name, value) if _is_valid(_TYPES[name], each)]:
            found.good[name] = meant[0]
        else:
            found.bad_names += (name,)
    return found


def _parse(text: str) -> Any:
    """JSON, in which people leave comments and a comma after the last item."""
    for extra in (r"(?://|#).*", r",(?=\s*[]}])"):
        text = re.sub(rf'("(?:\\.|[^"\\])*+"?)|{extra}', r"\1", text)
    return json.loads(text.lstrip("\ufeff"))


def _plain(text: str, joiner: str) -> str:
    return re.sub(r"[\s_-]+", joiner, unicodedata.normalize("NFKC", text).strip().lower())


def _readings(name: str, value: object) -> list[object]:
    """What a value that may be typed by hand can mean, the likeliest first."""
    if not isinstance(value, str):
        return [int(value) if isinstance(value, float) and value.is_integer() else value]
    word = _plain(value, "-")
    if name == "theme" and word in BUILT_IN_THEMES:
        return [word]
    with suppress(ValueError, RecursionError):  # A number, true or null in quotes.
        return [value, json.loads(word)]
    return [value, word, _SWITCH_WORDS.get(word, word)]


def _keys(value: object) -> tuple[str, ...] | None:
    """One key or a list of them. The keymap knows their names."""
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(_is_valid(str, text) for text in texts):
        return None
    return tuple(re.sub(r"\b[a-z]", lambda first: first[0].upper(), text) for text in texts)


def _is_valid(kind: Any, value: object) -> bool:
    if get_origin(kind) is Annotated:
        plain, check = get_args(kind)
        return _is_valid(plain, value) and check(value)
    if get_origin(kind) is Mapping or type(value) not in (get_args(kind) or [kind]):
        return False
    # JSON can hold a NUL or half a surrogate pair; a file name or a Qt string cannot.
    return not (isinstance(value, str) and re.search("[\0\ud800-\udfff]", value))
