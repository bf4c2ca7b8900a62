"""Themes: every colour of the app, read from JSON files."""

import json
import re
from collections.abc import Container
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication

from canfield_qt.engine.scanning import decode
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.paths import bundled
from canfield_qt.storage.setting_fields import BUILT_IN_THEMES

FORMAT_VERSION = 1
MAX_FILE_BYTES = 64 * 1024

_KEYS = ("version", "name", "based_on", "dark", "high_contrast", "colours")
_COLOUR = re.compile("#(?:[0-9a-fA-F]{3}){1,2}")
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Theme:
    """Colours are opaque, in CSS hex notation. docs/developers/themes.md explains each."""

    id: str
    name: str
    dark: bool
    high_contrast: bool

    cloth: str
    cloth_edge: str
    table_text: str
    slot: str
    badge: str
    badge_text: str
    shadow: str

    card: str
    card_edge: str
    black: str
    red: str
    clubs: str
    diamonds: str
    back: str
    back_pattern: str
    back_border: str

    court_line: str
    court_skin: str
    court_white: str
    court_gold: str
    court_red: str
    court_blue: str
    court_green: str
    court_hair: str

    focus: str
    selection: str
    hint: str
    target: str
    fits: str
    scan: str
    mark_edge: str

    window: str
    text: str
    note: str
    disabled: str
    field: str
    button: str
    hover: str
    border: str
    divider: str
    accent: str
    accent_text: str
    focus_ring: str
    banner: str
    banner_text: str


COLOURS = tuple(field.name for field in fields(Theme) if field.name not in ("id", *_KEYS))


class ThemeError(Exception):
    """A theme that cannot be used. Its text is a whole sentence in the current language."""

    def __init__(self, sentence: str, path: Path, **details: object) -> None:
        super().__init__(sentence, details)  # The cause, which is the same in every language.
        self.path = path

    def __str__(self) -> str:
        sentence, details = self.args
        return QCoreApplication.translate("Theme", sentence).format(file=self.path.name, **details)


def system_theme_id(dark: bool, high_contrast: bool) -> str:
    """The built-in theme that suits the system's colour scheme and contrast preference."""
    if high_contrast:
        return "high-contrast-dark" if dark else "high-contrast-light"
    return "dark" if dark else "classic"


def load_themes(user_folder: Path) -> tuple[dict[str, Theme], list[ThemeError]]:
    """The built-in themes and then the player's, by id, with an error for each broken file."""
    built_in = _built_in_themes()
    themes, errors = dict(built_in), []
    try:
        paths = sorted(user_folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return themes, []
    except OSError:
        sentence = QT_TRANSLATE_NOOP("Theme", "The folder {file} can't be read.")
        return themes, [ThemeError(sentence, user_folder)]
    for path in paths:
        # Editors and macOS leave hidden companions beside a file.
        if path.suffix.lower() == ".json" and not path.name.startswith("."):
            try:
                themes[path.stem] = _players_theme(path, built_in, taken=themes)
            except ThemeError as error:
                errors.append(error)
    return themes, errors


def _built_in_themes() -> dict[str, Theme]:
    names = (
        #: The name of a colour theme. So are "Dark" and "Light".
        QCoreApplication.translate("Theme", "Classic"),
        QCoreApplication.translate("Theme", "Dark"),
        QCoreApplication.translate("Theme", "Light"),
        QCoreApplication.translate("Theme", "High contrast, dark"),
        QCoreApplication.translate("Theme", "High contrast, light"),
    )
    themes = {}
    for id_, name in zip(BUILT_IN_THEMES, names, strict=True):
        data = json.loads(bundled("resources", "themes", f"{id_}.json").read_bytes())
        themes[id_] = Theme(id_, name, data["dark"], data["high_contrast"], **data["colours"])
    return themes


def _players_theme(path: Path, built_in: dict[str, Theme], taken: Container[str]) -> Theme:
    if path.stem in taken:
        sentence = QT_TRANSLATE_NOOP(
            "Theme", "The theme {file} has the file name of another theme. Rename it."
        )
        raise ThemeError(sentence, path)
    data = _parse(path, _read(path))
    _check_keys(path, data)
    base_id = _value(path, data, "based_on", BUILT_IN_THEMES[0])
    if base_id not in built_in:
        #: {value} is the name of another theme, and {choices} a list of such names.
        sentence = QT_TRANSLATE_NOOP(
            "Theme", "The theme {file} is based on {value}, which is not one of these: {choices}."
        )
        raise ThemeError(sentence, path, value=_quote(base_id), choices=", ".join(BUILT_IN_THEMES))
    base = built_in[base_id]
    colours = _value(path, data, "colours", {})
    _check_colours(path, colours)
    return replace(
        base,
        id=path.stem,
        name=" ".join(_value(path, data, "name", "").split())[:_LONGEST_QUOTE] or path.stem,
        dark=_value(path, data, "dark", base.dark),
        high_contrast=_value(path, data, "high_contrast", base.high_contrast),
        **colours,
    )


def _read(path: Path) -> str:
    unreadable = QT_TRANSLATE_NOOP("Theme", "The theme {file} can't be read.")
    try:
        if not path.is_file():  # Opening a pipe would hang.
            raise ThemeError(unreadable, path)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ThemeError(unreadable, path) from error
    if len(data) > MAX_FILE_BYTES:
        sentence = QT_TRANSLATE_NOOP(
            "Theme", "The theme {file} is too large: the limit is {size} KB."
        )
        raise ThemeError(sentence, path, size=MAX_FILE_BYTES // 1024)
    return decode(data).removeprefix("\ufeff")


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        sentence = QT_TRANSLATE_NOOP(
            "Theme", "The theme {file} is not valid JSON at line {line}, column {column}."
        )
        raise ThemeError(sentence, path, line=error.lineno, column=error.colno) from error
    except (RecursionError, ValueError):  # Endless brackets, or an endless number.
        data = None
    if not isinstance(data, dict):
        sentence = QT_TRANSLATE_NOOP("Theme", "The theme {file} is not a JSON object.")
        raise ThemeError(sentence, path)
    return data


def _check_keys(path: Path, data: dict[str, Any]) -> None:
    # The version comes first, as a newer format explains any unknown key.
    version = _value(path, data, "version", FORMAT_VERSION)
    if version > FORMAT_VERSION:
        sentence = QT_TRANSLATE_NOOP(
            "Theme", "The theme {file} needs a newer version of Canfield: its format is {version}."
        )
        raise ThemeError(sentence, path, version=_quote(version))
    if version < 1:
        raise _bad_value(path, "version", version)
    for key in data:
        if key not in _KEYS:
            raise _unknown_key(path, key, _KEYS)


def _check_colours(path: Path, colours: dict[str, Any]) -> None:
    for key, value in colours.items():
        if key not in COLOURS:
            raise _unknown_key(path, key, COLOURS)
        if not (isinstance(value, str) and _COLOUR.fullmatch(value)):
            #: A key is here the name of an entry in a JSON file.
            sentence = QT_TRANSLATE_NOOP(
                "Theme", 'The theme {file} gives {value} for {key}, not a colour like "#1d7049".'
            )
            raise ThemeError(sentence, path, key=_quote(key), value=_quote(value))


def _value(path: Path, data: dict[str, Any], key: str, default: object) -> Any:
    """The value of an optional key, which must be of the same type as its default."""
    value = data.get(key, default)
    if type(value) is not type(default):
        raise _bad_value(path, key, value)
    return value


def _bad_value(path: Path, key: str, value: object) -> ThemeError:
    sentence = QT_TRANSLATE_NOOP(
        "Theme", "The theme {file} gives {value} for {key}, which is the wrong kind of value."
    )
    return ThemeError(sentence, path, key=_quote(key), value=_quote(value))


def _unknown_key(path: Path, key: str, known: tuple[str, ...]) -> ThemeError:
    import difflib  # It is rarely needed, and the window loads this module as it starts.

    if near := difflib.get_close_matches(key[:_LONGEST_QUOTE].lower(), known, n=1, cutoff=0.75):
        #: {near} is a known key that is spelled almost alike.
        sentence = QT_TRANSLATE_NOOP(
            "Theme", "The theme {file} has the unknown key {key}. Did you mean {near}?"
        )
        return ThemeError(sentence, path, key=_quote(key), near=_quote(near[0]))
    sentence = QT_TRANSLATE_NOOP("Theme", "The theme {file} has the unknown key {key}.")
    return ThemeError(sentence, path, key=_quote(key))


def _quote(value: object) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
