"""Turns a plan from the search into the engine's own moves."""

from collections.abc import Iterable, Sequence

from canfield_qt.engine import assists
from canfield_qt.engine.cards import DECK, Card
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, Step, builds_on, play, run_from
from canfield_qt.solver.bits import bit_of
from canfield_qt.solver.model import BUILD, UP, Action


class UnplayableError(Exception):
    """The engine cannot follow a plan to a win."""


class Line:
    """Moves played in the engine, each with its auto-play. A move that comes full circle is cut."""

    def __init__(self, start: Position, autoplay: bool, opening: Iterable[Move] = ()) -> None:
        self.position = start
        self.moves: list[Move] = []
        self._autoplay = autoplay
        self._visited = {start: 0}
        for move in opening:
            self.play(move)

    def turn(self, move: Move) -> list[Step]:
        """The steps that this move would add."""
        step = play(self.position, move)
        return [step, *assists.autoplay(step.position)] if self._autoplay else [step]

    def play(self, move: Move) -> None:
        steps = self.turn(move)
        self.position = steps[-1].position
        self.moves += [step.move for step in steps]
        length = self._visited.setdefault(self.position, len(self.moves))
        if length < len(self.moves):
            del self.moves[length:]
            self._visited = {at: n for at, n in self._visited.items() if n <= length}


def follow(line: Line, plan: Sequence[Action]) -> None:
    """Play the plan, adding the draws and the changes between twins that it leaves out."""
    cards = {bit_of(card, line.position.base): card for card in DECK}
    going_up = {cards[bit]: index for index, (bit, to) in enumerate(plan) if to == UP}
    for bit, to in plan:
        card = cards[bit]
        _draw_to(line, card)
        if to == UP:
            _uncover(line, card, going_up)
        if line.position.pile_of(card).is_foundation:
            continue  # Auto-play was ahead of the plan.
        if to == UP:
            line.play(Move(card))
        elif to == BUILD:
            line.play(Move(card, _holder(line.position, card, going_up)))
        else:
            line.play(Move(card, _first(c for c in COLUMNS if not line.position.cards(c))))
    if not line.position.is_won:
        raise UnplayableError


def _draw_to(line: Line, card: Card) -> None:
    for _ in range(2 * len(DECK)):
        if card not in line.position.stock and card not in line.position.waste[:-1]:
            return
        line.play(DRAW)
    raise UnplayableError


def _uncover(line: Line, card: Card, going_up: dict[Card, int]) -> None:
    if line.position.pile_of(card).is_column and (cover := run_from(line.position, card)[1:]):
        line.play(Move(cover[0], _holder(line.position, cover[0], going_up)))


def _holder(position: Position, card: Card, going_up: dict[Card, int]) -> Pile:
    """The column to build on: of two, the one whose top card stays down longer."""
    tops = {cards[-1]: pile for pile in COLUMNS if (cards := position.cards(pile))}
    tops = {top: pile for top, pile in tops.items() if card not in position.cards(pile)}
    order = sorted(tops, key=going_up.__getitem__, reverse=True)
    return _first(tops[top] for top in order if builds_on(card, top))


def _first(columns: Iterable[Pile]) -> Pile:
    for column in columns:
        return column
    raise UnplayableError
