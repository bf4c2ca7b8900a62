"""A game with its history."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, islice, pairwise
from typing import NamedTuple, Self

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import Card
from canfield_qt.engine.deal import deal
from canfield_qt.engine.events import Drew, Revealed
from canfield_qt.engine.family import RulesName
from canfield_qt.engine.outcome import Outcome, Turn, joined, outcome_of, replayed
from canfield_qt.engine.position import Pile, Position
from canfield_qt.engine.replay import Replay
from canfield_qt.engine.rules import DRAW, Move, Step, play

# Keeping every position would cost a very long game hundreds of megabytes.
TURNS_PER_CHECKPOINT = 32


class PackedPart(NamedTuple):
    """Internal: a stretch of a very long game, the position after it, and both as text."""

    turns: list[Turn]
    position: Position
    text: str


class Game:
    """The start, the turns played from it, and the turns that can be redone.

    A turn is what one undo takes back. `turns[:done]` is the current line and `turns[done:]` is
    what redo replays. `opening` is what went up by itself before the first action; undo never
    takes it back.
    """

    def __init__(self, start: Position, deal_number: int | None = None) -> None:
        self.start, self.deal_number = start, deal_number
        self.opening: Turn = ()
        self.turns: list[Turn] = []
        # For each turn of several actions: where in it the second and later ones begin.
        self.splits: dict[int, tuple[int, ...]] = {}
        # Each turn from which auto-play was on, or off, in order. None is for "not known".
        self.autoplay_from: dict[int, bool | None] = {}
        self.done = 0
        self.position = start
        self.seen: set[Card] = {*start.waste}
        for pile in Pile:
            self.seen.update(start.cards(pile) if pile.is_foundation else start.showing(pile))
        self.restarts = 0
        self.before_restart: Game | None = None  # It is kept until the player moves on.
        self.best_dropped: Game | None = None  # The furthest line that redo no longer reaches.
        self.packed: dict[int, PackedPart] = {}  # A cache for `pack`, which copies share.
        self._checkpoints = {0: start}  # Positions, by the number of turns played.

    @classmethod
    def dealt(cls, number: int, draw: RulesName) -> Self:
        """A new game of this deal. `draw` is 1 or 3 for Canfield, or any game's rules."""
        return cls(deal(number, draw), number)

    @property
    def move_count(self) -> int:
        """The player's actions on the current line, draws included."""
        return self.moves_after(self.done)

    @property
    def just_restarted(self) -> bool:
        """Whether an undo would take back a restart."""
        return self.before_restart is not None

    @property
    def can_undo(self) -> bool:
        return self.done > 0 or self.just_restarted

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.turns)

    def moves(self) -> Iterator[Move]:
        """Every move of the current line, auto-played ones included."""
        return chain(self.opening, chain.from_iterable(self.turns[: self.done]))

    def moves_after(self, turns: int) -> int:
        """The move count once this many turns are played."""
        return turns + sum(len(starts) for turn, starts in self.splits.items() if turn < turns)

    def actions_of(self, turn: int) -> list[Turn]:
        """Each action in the turn with this index, with what followed it by itself."""
        moves = self.turns[turn]
        return [moves[a:b] for a, b in pairwise((0, *self.splits.get(turn, ()), len(moves)))]

    def autoplay_at(self, turn: int) -> bool | None:
        """Whether auto-play was on as this turn was played; past the last, as the line ended.

        None if the game does not say, as for turns from a file or from an earlier release.
        """
        changes = reversed(self.autoplay_from.items())
        return next((was_on for first, was_on in changes if first <= turn), None)

    def outcome_at(self, turn: int) -> Outcome:
        """The turn with this index, as it was played."""
        return replayed(self.position_after(turn), self.actions_of(turn))

    def copy(self) -> Self:
        """The same game with all its history. Playing either leaves the other alone."""
        twin = copy.copy(self)
        twin.turns, twin.splits, twin.seen = self.turns.copy(), self.splits.copy(), self.seen.copy()
        twin._checkpoints, twin.autoplay_from = self._checkpoints.copy(), self.autoplay_from.copy()
        return twin

    def line(self) -> Self:
        """A copy without the lines that were left."""
        line = self.copy()
        line.before_restart = line.best_dropped = None
        return line

    def furthest(self) -> "Game":
        """A copy at the end of the line that got most cards up, and of those the longest."""
        if self.best_dropped and self.best_dropped._reach() > self._reach():
            return self.best_dropped.copy()
        line = self.line()
        line.go_to(len(line.turns))
        return line

    def play(self, move: Move, assists: Assists) -> Outcome:
        """Make the player's move and all that follows by itself. Raises IllegalMoveError."""
        outcome = outcome_of(self.position, move, assists)
        self._record(outcome.steps, new_turn=True, autoplay=assists.autoplay)
        return outcome

    def play_all(self, moves: Iterable[Move], assists: Assists) -> Outcome:
        """Make several of the player's moves as one turn. Each of them counts as a move.

        It stops at a win, and passes over the move of a card that has just gone up by itself.
        Raises IllegalMoveError, with nothing played.
        """
        parts: list[Outcome] = []
        position, went_up = self.position, set[Move]()
        for move in moves:
            if not position.is_won and move not in went_up:
                parts.append(outcome_of(position, move, assists))
                position = parts[-1].after
                went_up.update(step.move for step in parts[-1].went_up)
        if not parts:
            return Outcome(position)
        outcome = joined(parts)
        self._record(outcome.steps, new_turn=True, autoplay=assists.autoplay)
        if outcome.earlier:
            self.splits[self.done - 1] = tuple(accumulate(len(p.steps) for p in outcome.earlier))
        return outcome

    def settle(self, assists: Assists) -> Outcome:
        """Run auto-play and auto-finish now, as a part of the last turn."""
        outcome = outcome_of(self.position, None, assists)
        if outcome.steps:
            self._record(outcome.steps, new_turn=False)
        if not self.can_redo:
            self._note_autoplay(assists.autoplay)
        return outcome

    def append(self, move: Move, *, new_turn: bool) -> None:
        """Add one recorded move, with nothing following by itself. Raises IllegalMoveError."""
        self._record([play(self.position, move)], new_turn=new_turn)

    def load(self, turns: Sequence[Turn], known: Mapping[int, Position], done: int) -> None:
        """Give a game that has only its opening a history that is known to be legal.

        Nothing is replayed before it is needed, and then from the nearest of the `known`
        positions, which are keyed by the number of turns played. `seen` stays as it is.
        """
        self.turns = list(turns)
        self._checkpoints = {**known, 0: self.position}
        self.go_to(done)

    def undo(self) -> Outcome:
        """Take back the last turn, and return it as it was played.

        Straight after a restart it takes that back, and the outcome has no steps.
        """
        if self.just_restarted:
            self.undo_restart()
            return Outcome(self.position)
        self.go_to(self.done - 1)
        return replayed(self.position, self.actions_of(self.done))

    def redo(self) -> Outcome:
        outcome = replayed(self.position, self.actions_of(self.done))
        self.position, self.done, self.before_restart = outcome.after, self.done + 1, None
        return outcome

    def restart(self, assists: Assists) -> Outcome:
        """Undo to the start, and return what then went up by itself.

        With auto-play off the opening is taken back too, and redo replays it card by card.
        """
        before = self.before_restart or self.line()
        was = self.done, self.opening, self.just_restarted
        self.go_to(0)
        outcome = self.settle(assists) if assists.autoplay else self._take_opening_back()
        if was != (0, self.opening, False):
            self.restarts += not was[2]
            self.before_restart = before
        return outcome

    def undo_restart(self) -> None:
        """Return to where the player was. Does nothing unless `just_restarted`."""
        if self.before_restart:
            line, self.before_restart = self.before_restart.copy(), None
            self.opening, self.turns, self.splits = line.opening, line.turns, line.splits
            self.position, self.done = line.position, line.done
            self._checkpoints, self.autoplay_from = line._checkpoints, line.autoplay_from
            self.restarts -= 1

    def go_to(self, done: int) -> None:
        """Undo or redo until `done` turns are played."""
        self.position, self.done, self.before_restart = self.position_after(done), done, None

    def position_after(self, turns: int) -> Position:
        if not 0 <= turns <= len(self.turns):
            raise IndexError(f"the game has no turn {turns}")
        first = next(done for done in range(turns, -1, -1) if done in self._checkpoints)
        if first == turns:
            return self._checkpoints[turns]
        stop = (replay := Replay()).stop_at(self._checkpoints[first])
        for done, turn in enumerate(self.turns[first:turns], first + 1):
            for move in turn:
                stop = stop[move]
            if done % TURNS_PER_CHECKPOINT == 0 or done == turns:
                self._checkpoints[done] = stop.position
        replay.forget()
        return stop.position

    def pass_was_idle(self) -> bool:
        """Whether the last turn turned the waste over after a whole pass of nothing but draws."""
        if self.position.waste or not self.position.stock:
            return False
        draws = -(-len(self.position.stock) // self.position.draw) + 1
        turns = reversed(range(self.done))
        latest = (action for turn in turns for action in reversed(self.actions_of(turn)))
        return list(islice(latest, draws)) == [(DRAW,)] * draws

    def _reach(self) -> tuple[int, int]:
        end = len(self.turns)
        position = self.position if self.done == end else self.position_after(end)
        return sum(position.up), self.moves_after(end)

    def _take_opening_back(self) -> Outcome:
        if added := len(self.opening):
            shifted = {done + added: at for done, at in self._checkpoints.items()}
            self._checkpoints = {0: self.start, **shifted}
            self.turns = [(move,) for move in self.opening] + self.turns
            self.splits = {turn + added: starts for turn, starts in self.splits.items()}
            later = {turn + added: was_on for turn, was_on in self.autoplay_from.items()}
            self.autoplay_from = {0: False, added: None} | later
            self.opening, self.position = (), self.start
        return Outcome(self.position)

    def _drop_redo(self) -> None:
        if not self.best_dropped or self._reach() > self.best_dropped._reach():
            self.best_dropped = self.furthest()
        del self.turns[self.done :]
        self.splits = {turn: starts for turn, starts in self.splits.items() if turn < self.done}
        self._checkpoints = {n: at for n, at in self._checkpoints.items() if n <= self.done}
        self.autoplay_from = {n: on for n, on in self.autoplay_from.items() if n <= self.done}

    def _note_autoplay(self, is_on: bool | None) -> None:
        if self.autoplay_at(self.done) is not is_on:
            self.autoplay_from[self.done] = is_on

    def _record(
        self, steps: Iterable[Step], *, new_turn: bool, autoplay: bool | None = None
    ) -> None:
        if self.can_redo:
            self._drop_redo()
        if new_turn:
            self._note_autoplay(autoplay)
        moves = []
        for move, position, events in steps:
            moves.append(move)
            self.position = position
            for event in events:
                if isinstance(event, Drew):
                    self.seen.update(event.cards)
                elif isinstance(event, Revealed):
                    self.seen.add(event.card)
        if new_turn:
            self.turns.append(tuple(moves))
            self.done, self.before_restart = self.done + 1, None
        elif self.done:
            self.turns[-1] += tuple(moves)
        else:
            self.opening += tuple(moves)
        if self.done % TURNS_PER_CHECKPOINT == 0 or self.done in self._checkpoints:
            self._checkpoints[self.done] = self.position
