"""A game as the review reads it: each choice of the player's, with auto-play as it was then."""

from collections.abc import Iterator
from typing import NamedTuple

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, play
from canfield_qt.solver.unseen import shown


class Decision(NamedTuple):
    """A table that the player faced. The last of a game has no move."""

    at: int
    position: Position
    seen: frozenset[Card]
    autoplay: bool
    move: Move | None


class Play(NamedTuple):
    start: Position
    seen: frozenset[Card]
    moves: tuple[Move, ...]
    # Each `at` at which the player had the choice, the end included, and if auto-play was on.
    choices: tuple[tuple[int, bool], ...]

    def decisions(self) -> Iterator[Decision]:
        position, seen, choices = self.start, self.seen, dict(self.choices)
        for at, move in enumerate(self.moves):
            if at in choices:
                yield Decision(at, position, seen, choices[at], move)
            step = play(position, move)
            position = step.position
            if not (cards := shown([step])) <= seen:
                seen |= cards
        yield Decision(len(self.moves), position, seen, choices[len(self.moves)], None)


def readings_of(game: Game, autoplay: bool | None = None) -> tuple[Play, ...]:
    """The game's current line. `autoplay` is taken for the turns that do not record it.

    If that is None, or is refuted by a safe card left waiting, there are two readings: one with
    auto-play on in those turns, and one with it off.
    """
    settings = [game.autoplay_at(turn) for turn in range(game.done + 1)]
    position = game.position_after(0)
    off = set[int]()
    for turn in range(game.done - 1 if None in settings else 0):
        for move in game.turns[turn]:
            position = play(position, move).position
        if settings[turn] is None and safe_moves(position):
            off.add(turn)
    if None not in settings or autoplay is False or (autoplay and not off):
        return (_reading(game, settings, bool(autoplay), off),)
    return _reading(game, settings, True, off), _reading(game, settings, False, off)


def _reading(game: Game, settings: list[bool | None], assumed: bool, off: set[int]) -> Play:
    """A file joins each safe card to the move before it. With auto-play off, it was a choice."""
    at = len(game.opening)
    choices = [(move, False) for move in range(at) if settings[0] is None and not assumed]
    for turn, recorded in enumerate(settings):
        is_on = assumed and turn not in off if recorded is None else recorded
        for action in game.actions_of(turn) if turn < game.done else [(Move(),)]:
            chosen = len(action) if recorded is None and not is_on else 1
            choices += [(at + index, is_on) for index in range(chosen)]
            at += len(action)
    return Play(game.start, frozenset(Game(game.start).seen), tuple(game.moves()), tuple(choices))
