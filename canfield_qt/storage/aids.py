"""Internal: which settings are aids, without which a player may be unable to play at all."""

from typing import Any

from canfield_qt.storage.setting_fields import Settings

# An aid is on when its setting is not at its default. Beside it are the settings that tune it.
_AIDS = {
    "own_voice": ("voice_name", "voice_rate", "voice_volume"),
    "switches": ("scan_ms", "pointer_switch"),
    **dict.fromkeys(("large_print", "four_colours", "shape_coded", "suit_colours"), ()),
    **dict.fromkeys(("speech_channel", "show_messages", "mono", "reduce_motion", "one_click"), ()),
}
_AMOUNTS = ("zoom", "text_scale", "cooldown_ms")  # More of one helps more.
_SWITCH_KEYS = "switch_"  # How the ids of the switches' actions begin.


def aids_to_keep(now: Settings, other: Settings) -> dict[str, Any]:
    """The changes to other settings that leave every aid on that is on now."""
    plain = Settings()
    on = [name for name in _AIDS if getattr(now, name) != getattr(plain, name)]
    names = [*on, *(tuning for name in on for tuning in _AIDS[name])]
    for name in _AMOUNTS:
        if getattr(now, name) > max(getattr(plain, name), getattr(other, name)):
            names.append(name)
    if now.theme.startswith("high-contrast"):
        names.append("theme")
    if now.verbosity == "braille":
        names.append("verbosity")
    kept = {name: getattr(now, name) for name in names}
    if now.switches:
        kept["keys"] = _with_switches_of(now, other)
    return {name: value for name, value in kept.items() if value != getattr(other, name)}


def _with_switches_of(now: Settings, other: Settings) -> dict[str, tuple[str, ...]]:
    keys = {name: each for name, each in other.keys.items() if not name.startswith(_SWITCH_KEYS)}
    return keys | {name: each for name, each in now.keys.items() if name.startswith(_SWITCH_KEYS)}
