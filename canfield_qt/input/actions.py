"""What an action and a menu are. The table of them is in `window/actions/`."""

from collections.abc import Iterator
from dataclasses import dataclass

from canfield_qt.model.activities.activity import Stage
from canfield_qt.wording.grammar import translate


@dataclass(frozen=True, kw_only=True)
class Action:
    """Something that the player can ask for, by any input."""

    id: str  # It is stored in the player's settings with changed keys, so it must never change.
    source: str  # The English text, with an ellipsis if it opens a dialog.
    keys: tuple[str, ...]
    stages: Stage = Stage.ANY  # Where it is allowed.
    number: int = 0  # Which column it is about.
    repeats: bool = False  # A held key repeats only what cannot change the game.
    at_cursor: bool = False  # Its keys are left to a button or a list that has the focus.
    is_button: bool = False  # It is a button while it applies, and stands in no menu.
    was: tuple[str, ...] = ()  # The ids of actions that it has taken in, with their stored keys.
    is_switch: bool = False  # Its keys count only in switch play, and then before all others.

    @property
    def text(self) -> str:
        return translate("Action", self.source).format(number=self.number)

    @property
    def name(self) -> str:
        return self.text.removesuffix("…")


@dataclass(frozen=True)
class Menu:
    source: str
    entries: tuple["Action | Menu | None", ...]  # None is a separator.

    @property
    def text(self) -> str:
        return translate("Action", self.source)

    @property
    def shown_entries(self) -> list["Action | Menu | None"]:
        """The entries that the menu bar has."""
        return [
            entry
            for entry in self.entries
            if not (isinstance(entry, Action) and (entry.is_button or entry.is_switch))
        ]

    def actions(self) -> Iterator[Action]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.actions()
            elif entry:
                yield entry


def by_id(menus: tuple[Menu, ...]) -> dict[str, Action]:
    return {action.id: action for menu in menus for action in menu.actions()}
