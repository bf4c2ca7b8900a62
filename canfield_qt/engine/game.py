"""A game with its history."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

from canfield_qt.engine import assists as assist
from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import Card
from canfield_qt.engine.deal import deal
from canfield_qt.engine.events import Drew, Revealed
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.rules import DRAW, Move, Step, play

# One action of the player's, then the moves that followed by themselves.
Turn = tuple[Move, ...]

# Keeping every position would cost a very long game hundreds of megabytes.
_TURNS_PER_CHECKPOINT = 32


@dataclass(frozen=True)
class Outcome:
    """A turn as it was played: the action, then auto-play, then auto-finish."""

    before: Position
    action: Step | None = None
    went_up: tuple[Step, ...] = ()
    finish: tuple[Step, ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*filter(None, [self.action]), *self.went_up, *self.finish)

    @property
    def after(self) -> Position:
        return steps[-1].position if (steps := self.steps) else self.before


class Game:
    """The start, the turns played from it, and the turns that can be redone.

    `turns[:done]` is the current line and `turns[done:]` is what redo replays. `opening` is
    what went up by itself before the first action; undo never takes it back.
    """

    def __init__(self, start: Position, deal_number: int | None = None) -> None:
        self.start, self.deal_number = start, deal_number
        self.opening: Turn = ()
        self.turns: list[Turn] = []
        self.done = 0
        self.position = start
        self.seen: set[Card] = {*start.waste}
        for pile in Pile:
            self.seen.update(start.cards(pile) if pile.is_foundation else start.showing(pile))
        self._checkpoints = [start]

    @classmethod
    def dealt(cls, number: int, draw: int) -> Self:
        return cls(deal(number, draw), number)

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.turns)

    def moves(self) -> Iterator[Move]:
        """Every move of the current line, auto-played ones included."""
        return chain(self.opening, chain.from_iterable(self.turns[: self.done]))

    def play(self, move: Move, assists: Assists) -> Outcome:
        """Make the player's move and all that follows by itself. Raises IllegalMoveError."""
        action = play(self.position, move)
        outcome = _followed(self.position, action, assists)
        self._record(outcome.steps, new_turn=True)
        return outcome

    def settle(self, assists: Assists) -> Outcome:
        """Run auto-play and auto-finish now, as a part of the last turn."""
        outcome = _followed(self.position, None, assists)
        if outcome.steps:
            self._record(outcome.steps, new_turn=False)
        return outcome

    def append(self, move: Move, *, new_turn: bool) -> None:
        """Add one recorded move, with nothing following by itself. Raises IllegalMoveError."""
        self._record([play(self.position, move)], new_turn=new_turn)

    def undo(self) -> Outcome:
        """Take back the last turn, and return it as it was played."""
        self.go_to(self.done - 1)
        return _replayed(self.position, self.turns[self.done])

    def redo(self) -> Outcome:
        outcome = _replayed(self.position, self.turns[self.done])
        self.position, self.done = outcome.after, self.done + 1
        return outcome

    def go_to(self, done: int) -> None:
        """Undo or redo until `done` turns are played."""
        self.position, self.done = self.position_after(done), done

    def position_after(self, turns: int) -> Position:
        if not 0 <= turns <= len(self.turns):
            raise IndexError(f"the game has no turn {turns}")
        checkpoint, rest = divmod(turns, _TURNS_PER_CHECKPOINT)
        position = self._checkpoints[checkpoint]
        for move in chain.from_iterable(self.turns[turns - rest : turns]):
            position = play(position, move).position
        return position

    def pass_was_idle(self) -> bool:
        """Whether the last turn turned the waste over after a whole pass of nothing but draws."""
        if self.position.waste or not self.position.stock:
            return False
        draws = -(-len(self.position.stock) // self.position.draw) + 1
        return self.done >= draws and all(
            turn == (DRAW,) for turn in self.turns[self.done - draws : self.done]
        )

    def _record(self, steps: Iterable[Step], *, new_turn: bool) -> None:
        moves = []
        for move, position, events in steps:
            moves.append(move)
            self.position = position
            for event in events:
                if isinstance(event, Drew):
                    self.seen.update(event.cards)
                elif isinstance(event, Revealed):
                    self.seen.add(event.card)
        del self.turns[self.done :]
        if new_turn:
            self.turns.append(tuple(moves))
            self.done += 1
        elif self.done:
            self.turns[-1] += tuple(moves)
        else:
            self.opening += tuple(moves)
        checkpoint, rest = divmod(self.done, _TURNS_PER_CHECKPOINT)
        if rest:
            del self._checkpoints[checkpoint + 1 :]
        else:
            self._checkpoints[checkpoint:] = [self.position]


def _followed(before: Position, action: Step | None, assists: Assists) -> Outcome:
    position = action.position if action else before
    went_up = assist.autoplay(position) if assists.autoplay else []
    position = went_up[-1].position if went_up else position
    finish = assist.autofinish(position) if assists.autofinish else []
    return Outcome(before, action, tuple(went_up), tuple(finish))


def _replayed(before: Position, turn: Turn) -> Outcome:
    steps, position = [], before
    went_up = 0
    for index, move in enumerate(turn):
        if index == went_up + 1 and move in assist.safe_moves(position):
            went_up = index
        steps.append(play(position, move))
        position = steps[-1].position
    return Outcome(before, steps[0], tuple(steps[1 : went_up + 1]), tuple(steps[went_up + 1 :]))
