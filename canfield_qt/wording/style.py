"""How much a message tells."""

from enum import StrEnum
from typing import NamedTuple, Self

from canfield_qt.engine.cards import Card
from canfield_qt.storage.setting_fields import Settings


class Verbosity(StrEnum):
    BRIEF = "brief"
    NORMAL = "normal"
    DETAILED = "detailed"
    BRAILLE = "braille"


class Style(NamedTuple):
    verbosity: Verbosity = Verbosity.NORMAL
    tell_fits: bool = True
    kept_down: Card | None = None  # The coach advises against sending it up, so no message does.

    @classmethod
    def of(cls, settings: Settings, kept_down: Card | None = None) -> Self:
        return cls(Verbosity(settings.verbosity), settings.tell_fits, kept_down)

    @property
    def brief(self) -> bool:
        return self.verbosity is Verbosity.BRIEF

    @property
    def detailed(self) -> bool:
        return self.verbosity is Verbosity.DETAILED

    @property
    def braille(self) -> bool:
        return self.verbosity is Verbosity.BRAILLE
