"""Which level a winnable deal has. None has two, and a few have none. Internal."""

from canfield_qt.engine.position import Position
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.fair.player import fair_game
from canfield_qt.solver.plain_player import defeats_plain_play, forgives, plain_win
from canfield_qt.solver.verdict import Level


def level_of(position: Position, cancelled: Cancelled = never) -> Level | None:
    """`position` is the first turn with auto-play on."""
    if plain_win(position) is not None:
        return Level.GENTLE
    if defeats_plain_play(position, cancelled):
        return Level.HARD
    is_fair = position.rules.is_canfield and fair_game(position, cancelled=cancelled).won
    return Level.FAIR if is_fair else None


def has_level(position: Position, level: Level, cancelled: Cancelled = never) -> bool:
    if level is Level.GENTLE:  # For this level and the next, the slow fair player is not asked.
        return plain_win(position) is not None
    if level is Level.HARD:
        return defeats_plain_play(position, cancelled)
    return level is Level.ANY or level_of(position, cancelled) is level


def suits_learner(position: Position, level: Level, cancelled: Cancelled = never) -> bool:
    """Whether "Grows with you" may deal this at that level: skill must be enough to win it."""
    if level is Level.GENTLE and position.draw == 1:  # Hardly any Draw 3 deal forgives.
        return forgives(position, cancelled)
    if not has_level(position, level, cancelled):
        return False
    return level is not Level.HARD or fair_game(position, cancelled=cancelled).won
