"""The cloths, backs and suit colours that a player can put over a theme's own."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QCoreApplication

from canfield_qt.engine.cards import Suit
from canfield_qt.look.theme import Theme


def _cloth(middle: str, edge: str, slot: str, badge: str) -> dict[str, Any]:
    light = {"table_text": "#ffffff", "badge_text": "#f6efd8", "shadow": "#05080a"}
    return {"cloth": middle, "cloth_edge": edge, "slot": slot, "badge": badge} | light


CLOTHS = {
    "green": _cloth("#1d7049", "#0b3f2a", "#b4dfc4", "#0a3221"),
    "blue": _cloth("#1f5f8f", "#0d2f4d", "#b9d8ee", "#0a2740"),
    "claret": _cloth("#7a2a3e", "#3a111d", "#ecc4cd", "#2f0d17"),
    "plum": _cloth("#57407f", "#281c40", "#d4c6ee", "#201635"),
    "slate": _cloth("#454d57", "#1d2126", "#c6cdd6", "#171a1f"),
}
# Each has a pattern of its own too, in art/backs.py.
BACKS: dict[str, dict[str, Any]] = {
    "stars": {"back": "#8f1a2c", "back_pattern": "#f0d08e"},
    "rays": {"back": "#1d3f7a", "back_pattern": "#e6d39b"},
    "waves": {"back": "#14606a", "back_pattern": "#dff0e6"},
    "trellis": {"back": "#2b2733", "back_pattern": "#e2bd6b"},
}


def cloth_names() -> dict[str, str]:
    return {
        "green": QCoreApplication.translate("Cloth", "Green"),
        "blue": QCoreApplication.translate("Cloth", "Blue"),
        #: A deep wine red.
        "claret": QCoreApplication.translate("Cloth", "Claret"),
        "plum": QCoreApplication.translate("Cloth", "Purple"),
        "slate": QCoreApplication.translate("Cloth", "Grey"),
    }


def back_names() -> dict[str, str]:
    return {
        #: The name of a pattern on the back of the cards. So are the others.
        "stars": QCoreApplication.translate("CardBack", "Stars"),
        "rays": QCoreApplication.translate("CardBack", "Rays"),
        "waves": QCoreApplication.translate("CardBack", "Waves"),
        #: A lattice of crossing lines.
        "trellis": QCoreApplication.translate("CardBack", "Trellis"),
    }


def finished(theme: Theme, cloth: str, back: str) -> Theme:
    """The theme with this cloth and this back's colours. High contrast keeps its own."""
    if theme.high_contrast:
        return theme
    return replace(theme, **CLOTHS.get(cloth, {}), **BACKS.get(back, {}))


def ink_names() -> dict[str, str]:
    """Deep colours for pale cards, and then pale ones for dark cards."""
    return {
        "#000000": QCoreApplication.translate("Colour", "Black"),
        "#a30010": QCoreApplication.translate("Colour", "Red"),
        "#003c96": QCoreApplication.translate("Colour", "Blue"),
        "#005c2e": QCoreApplication.translate("Colour", "Green"),
        "#b84400": QCoreApplication.translate("Colour", "Orange"),
        "#7a1a9c": QCoreApplication.translate("Colour", "Purple"),
        "#ffffff": QCoreApplication.translate("Colour", "White"),
        "#ffd400": QCoreApplication.translate("Colour", "Yellow"),
        "#ff8cb4": QCoreApplication.translate("Colour", "Pink"),
        "#6cc8ff": QCoreApplication.translate("Colour", "Light blue"),
        "#5ce07a": QCoreApplication.translate("Colour", "Light green"),
    }


def suit_inks(setting: str) -> tuple[str, ...]:
    """Each suit's colour, which is empty where the setting leaves it to the theme."""
    words = (setting.lower().replace(",", " ").split() + [""] * len(Suit))[: len(Suit)]
    return tuple(word if re.fullmatch("#([0-9a-f]{3}){1,2}", word) else "" for word in words)


def suit_setting(inks: Sequence[str]) -> str:
    return " ".join(ink or "-" for ink in inks) if any(inks) else ""
