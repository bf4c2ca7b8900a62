"""What an action and a menu are. The table of them is in `window/actions/`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from canfield_qt.wording.grammar import translate


@dataclass(frozen=True)
class Action:
    """`run` and `enabled` are given the parts of the window."""

    id: str  # It is stored in the player's settings with changed keys, so it must never change.
    source: str  # The English text, with an ellipsis if it opens a dialog.
    keys: tuple[str, ...]
    run: Callable[[Any], object]
    # If not, it is greyed and no switch is offered it. Its key still runs it, to hear why not.
    enabled: Callable[[Any], object]
    number: int = 0  # Which column it is about.
    repeats: bool = False  # A held key repeats only what cannot change the game.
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

    def actions(self) -> Iterator[Action]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.actions()
            elif entry:
                yield entry


def by_id(menus: tuple[Menu, ...]) -> dict[str, Action]:
    return {action.id: action for menu in menus for action in menu.actions()}
