"""The file of the player's settings."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from canfield_qt.engine.scanning import decode
from canfield_qt.storage.files import keep_aside, write_atomically
from canfield_qt.storage.notices import Notice, NoticeKind
from canfield_qt.storage.setting_fields import Settings

__all__ = ["FORMAT_VERSION", "Settings", "SettingsFile"]

FORMAT_VERSION = 1


_TYPES: dict[str, Any] = {each.name: each.type for each in fields(Settings)}


@dataclass(frozen=True)
class _Found:
    """What a settings file holds."""

    data: bytes = b""
    settings: Settings = field(default_factory=Settings)
    unknown: dict[str, Any] = field(default_factory=dict)
    bad_names: tuple[str, ...] = ()
    is_damaged: bool = False
    is_newer: bool = False

    @property
    def is_sound(self) -> bool:
        return not (self.is_damaged or self.bad_names)


class SettingsFile:
    """The JSON file of the settings. No method raises."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # After a load that could not read the file: the settings that the player has not
        # changed since. Their defaults are stand-ins, and must not replace what the file holds.
        self._unread: set[str] = set()

    def load(self) -> tuple[Settings, list[Notice]]:
        try:
            found = _read(self.path)
        except OSError:
            self._unread = set(_TYPES)
            return Settings(), []
        self._unread = set()
        if found.is_newer:
            return found.settings, [Notice(NoticeKind.SETTINGS_NEWER, self.path)]
        if found.is_sound:
            return found.settings, []
        kept = self.path
        with suppress(OSError):
            kept = self._keep(found)
            self._write(found.unknown | _as_json(found.settings))
        if found.is_damaged:
            return found.settings, [Notice(NoticeKind.SETTINGS_DAMAGED, kept)]
        return found.settings, [Notice(NoticeKind.SETTINGS_RESET, kept, found.bad_names)]

    def save(self, settings: Settings) -> bool:
        """Write the settings, atomically and durably. False if that cannot be done now."""
        values, defaults = _as_json(settings), _as_json(Settings())
        self._unread = {name for name in self._unread if values[name] == defaults[name]}
        try:
            found = _read(self.path)
            if found.is_newer:
                return False
            if not found.is_sound:
                self._keep(found)
            stored = _as_json(found.settings)
            self._write(found.unknown | values | {name: stored[name] for name in self._unread})
        except OSError:
            return False
        return True

    def _keep(self, found: _Found) -> Path:
        return keep_aside(self.path)

    def _write(self, values: dict[str, Any]) -> None:
        text = json.dumps({"version": FORMAT_VERSION} | values, indent=2)
        write_atomically(self.path, f"{text}\n".encode())


def _as_json(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in _TYPES} | {"keys": dict(settings.keys)}


def _read(path: Path) -> _Found:
    """Raises OSError if there is a file, but it cannot be read now."""
    if path.is_dir():
        return _Found(is_damaged=True)
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return _Found()
    values, is_whole = _parse(decode(data).lstrip("\ufeff"))
    version = values.pop("version", FORMAT_VERSION)
    has_version = type(version) is int and version >= 1
    known = {name: values.pop(name) for name in _TYPES if name in values}
    good = {name: value for name, value in known.items() if _is_valid(_TYPES[name], value)}
    bad_names = tuple(name for name in known if name not in good)
    if isinstance(keys := known.get("keys"), dict):
        good["keys"] = {name: tuple(texts) for name, texts in keys.items() if _is_texts(texts)}
    return _Found(
        data,
        Settings(**good),
        unknown=values if is_whole else {},
        bad_names=bad_names,
        is_damaged=not (is_whole and has_version),
        is_newer=has_version and version > FORMAT_VERSION,
    )


def _parse(text: str) -> tuple[dict[str, Any], bool]:
    """The values in the text, and whether it was a whole JSON object."""
    with suppress(ValueError, RecursionError):
        if isinstance(whole := json.loads(text), dict):
            return whole, True
    values: dict[str, Any] = {}
    keys: dict[str, Any] = {}
    end = 0
    for match in re.finditer(r'"(\w+)"\s*:\s*', text):
        if match.start() < end:  # A name inside the last value.
            continue
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(text, match.end())
            if isinstance(value, list):  # Only the keys hold lists, so theirs is the broken object.
                values["keys"] = keys = keys | {match[1]: value}
            # A number that is followed by nothing, or by rubbish, may have lost digits.
            elif type(value) is not int or text[end : end + 1] in (*",} \t\r\n",):
                values[match[1]] = value
    return values, False


def _is_valid(kind: Any, value: object) -> bool:
    if get_origin(kind) is Annotated:
        plain, check = get_args(kind)
        return _is_valid(plain, value) and check(value)
    if get_origin(kind) is Mapping:
        return isinstance(value, dict) and all(map(_is_texts, value.values()))
    return type(value) in (get_args(kind) or [kind]) and (type(value) is not str or _is_text(value))


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _is_text(value: object) -> bool:
    """JSON can hold a NUL or half a surrogate pair; a file name or a Qt string cannot."""
    return isinstance(value, str) and not re.search("[\0\ud800-\udfff]", value)
