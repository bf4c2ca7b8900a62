"""What one turn did, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from canfield_qt.engine.assists import Assists, autofinish, autoplay, safe_moves
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, Step, play

# An action of the player's, then the moves that followed by themselves. Or several of those.
Turn = tuple[Move, ...]


@dataclass(frozen=True)
class Outcome:
    """A turn as it was played: the action, then auto-play, then auto-finish.

    In a turn of several actions those three describe the last, and `earlier` holds the others.
    `before`, `steps` and `after` always span the whole turn.
    """

    before: Position
    action: Step | None = None
    went_up: tuple[Step, ...] = ()
    finish: tuple[Step, ...] = ()
    earlier: tuple["Outcome", ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        earlier = (step for part in self.earlier for step in part.steps)
        return (*earlier, *filter(None, [self.action]), *self.went_up, *self.finish)

    @property
    def after(self) -> Position:
        return steps[-1].position if (steps := self.steps) else self.before

    @property
    def parts(self) -> tuple["Outcome", ...]:
        """One outcome for each action, in order."""
        if not self.earlier:
            return (self,)
        return (*self.earlier, replace(self, before=self.earlier[-1].after, earlier=()))


def outcome_of(before: Position, move: Move | None, assists: Assists) -> Outcome:
    """A move, if any, and all that follows by itself. Raises IllegalMoveError."""
    action = None if move is None else play(before, move)
    position = action.position if action else before
    went_up = autoplay(position) if assists.autoplay else []
    position = went_up[-1].position if went_up else position
    finish = autofinish(position) if assists.autofinish else []
    return Outcome(before, action, tuple(went_up), tuple(finish))


def joined(parts: Sequence[Outcome]) -> Outcome:
    """The outcomes of one or more actions, as a single turn."""
    return replace(parts[-1], before=parts[0].before, earlier=tuple(parts[:-1]))


def replayed(before: Position, actions: Sequence[Turn]) -> Outcome:
    """The outcome of a turn that was played earlier."""
    parts: list[Outcome] = []
    for moves in actions:
        position = before = parts[-1].after if parts else before
        steps, went_up = [], 0
        for index, move in enumerate(moves):
            if index == went_up + 1 and move in safe_moves(position):
                went_up = index
            steps.append(play(position, move))
            position = steps[-1].position
        followers = tuple(steps[1:])
        parts.append(Outcome(before, steps[0], followers[:went_up], followers[went_up:]))
    return joined(parts)
