"""The player's settings, with their ranges. A new one is one more line in `Settings`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, get_args

from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.position import DRAW_MODES

GROWS = "grows"  # The level "Grows with you".

BUILT_IN_THEMES = ("classic", "dark", "light", "high-contrast-dark", "high-contrast-light")


@dataclass(frozen=True)
class OneOf:
    choices: tuple[object, ...]

    def __call__(self, value: object) -> bool:
        return value in self.choices


@dataclass(frozen=True)
class Between:
    """Any value from `least` to `most` is good. Controls move by `step`."""

    least: int
    most: int
    step: int = 1

    def __call__(self, value: int) -> bool:
        return self.least <= value <= self.most


@dataclass(frozen=True)
class Settings:
    """A loaded value must have its field's exact type, and pass the check beside the type."""

    draw: Annotated[int, OneOf(DRAW_MODES)] = 3
    relative: Annotated[str, OneOf(("", *RELATIVES))] = ""  # Empty while Canfield is the choice.
    # A new profile starts with GROWS. An older file that lacks the key never chose it.
    level: Annotated[str, OneOf((GROWS, "any", "gentle", "fair", "hard"))] = "any"
    autoplay: bool = True
    autofinish: bool = True
    show_clock: bool = True
    show_toolbar: bool = True
    watch_winnable: bool = False
    show_me_ms: Annotated[int, Between(200, 10_000, 100)] = 1500
    language: str = ""  # Empty follows the system.
    latin_courts: bool = False
    theme: str = ""  # Empty follows the system.
    large_print: bool = False
    four_colours: bool = False
    shape_coded: bool = False
    zoom: Annotated[int, Between(50, 300, 25)] = 100
    text_scale: Annotated[int, Between(100, 200, 10)] = 100
    mirrored: bool | None = None  # None follows the language.
    reduce_motion: bool = False
    verbosity: Annotated[str, OneOf(("brief", "normal", "detailed", "braille"))] = "normal"
    speech_channel: str = "auto"
    sound: bool = True
    volume: Annotated[int, Between(0, 100, 10)] = 60
    one_click: bool = False
    cooldown_ms: Annotated[int, Between(0, 3000, 100)] = 0
    switches: Annotated[int, OneOf((0, 1, 2))] = 0
    scan_ms: Annotated[int, Between(300, 10_000, 100)] = 1500
    # Action id to key texts, only where they differ from the defaults.
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    window_geometry: str = ""
    welcomed: bool = False
    # "on" keeps quiet while a screen reader runs; "always" does not.
    own_voice: Annotated[str, OneOf(("off", "on", "always"))] = "off"
    voice_name: str = ""  # Empty takes the engine's own choice for the language.
    voice_rate: Annotated[int, Between(0, 100, 10)] = 50
    voice_volume: Annotated[int, Between(10, 100, 10)] = 100
    tell_fits: bool = True
    pointer_switch: bool = False
    mono: bool = False
    show_messages: bool = False  # They show anyway while a reader or the own voice runs.
    show_next_pass: bool = False
    animation_speed: Annotated[int, Between(50, 200, 25)] = 100
    card_back: str = ""  # Empty follows the theme, here and in the next two.
    cloth: str = ""
    suit_colours: str = ""  # Clubs, diamonds, hearts and spades as #rrggbb, parted by spaces.
    lesson_step: Annotated[int, Between(0, 1000)] = 0
    welcome_waits: bool = False  # Each start shows the welcome, until a way in has been chosen.


def range_of(name: str) -> range:
    """The values that a control offers for a numeric setting."""
    limits: Between = get_args(Settings.__annotations__[name])[1]
    return range(limits.least, limits.most + 1, limits.step)
