"""Turns a plan from the search into the engine's own moves."""

from collections.abc import Iterable, Iterator, Sequence

from canfield_qt.engine import assists
from canfield_qt.engine.cards import DECK, Card
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, Step, play, run_from
from canfield_qt.solver.bits import BIT, bit_of
from canfield_qt.solver.model import BUILD, ONTO, UP, Transfer


class UnplayableError(Exception):
    """The engine cannot follow a plan to a win."""


class Line:
    """Moves played in the engine, each with its auto-play. A move that comes full circle is cut."""

    def __init__(
        self,
        start: Position,
        autoplay: bool,
        opening: Iterable[Move] = (),
        *,
        cuts_circles: bool = True,
    ) -> None:
        self.position = start
        self.moves: list[Move] = []
        self._autoplay, self._cuts_circles = autoplay, cuts_circles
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
        if self._cuts_circles and length < len(self.moves):
            del self.moves[length:]
            self._visited = {at: n for at, n in self._visited.items() if n <= length}


def follow(line: Line, plan: Sequence[Transfer]) -> None:
    """Play a plan that wins."""
    for _ in play_transfers(line, plan):
        pass
    if not line.position.is_won:
        raise UnplayableError


def play_transfers(line: Line, plan: Sequence[Transfer]) -> Iterator[None]:
    """Play the plan, adding the draws and the changes between twins that it leaves out.

    Yields before each transfer, where the caller can stop. Internal.
    """
    cards = {bit_of(card, line.position.base): card for card in DECK}
    going_up = dict.fromkeys(DECK, len(plan))
    going_up |= {cards[bit]: index for index, (bit, to) in enumerate(plan) if to == UP}
    for bit, to in plan:
        yield
        card = cards[bit]
        _draw_to(line, card)
        if to == UP:
            _uncover(line, card, going_up)
        if line.position.pile_of(card).is_foundation:
            continue  # Auto-play was ahead of the plan.
        if to == UP:
            line.play(Move(card))
        elif to == BUILD:
            _build(line, card, going_up)
        elif to >= ONTO:
            line.play(Move(card, line.position.pile_of(cards[BIT[to - ONTO]])))
        else:
            line.play(Move(card, COLUMNS[line.position.columns.index(())]))


def _draw_to(line: Line, card: Card) -> None:
    for _ in range(2 * len(DECK)):
        if card not in line.position.stock and card not in line.position.waste[:-1]:
            return
        line.play(DRAW)
    raise UnplayableError


def _uncover(line: Line, card: Card, going_up: dict[Card, int]) -> None:
    if line.position.pile_of(card).is_column and (cover := run_from(line.position, card)[1:]):
        _build(line, cover[0], going_up)


def _build(line: Line, card: Card, going_up: dict[Card, int]) -> None:
    """Build the card on a column: of several, the one whose top card stays down longest."""
    if not _holders(line.position, card):
        # Its run of 26 ends in the very card that it needs. Another column can take that end.
        run = run_from(line.position, card)
        ends = (Move(end, pile) for end in run for pile in _holders(line.position, end))
        if (move := next(ends, None)) is None:
            raise UnplayableError
        line.play(move)
    holders = _holders(line.position, card)
    line.play(Move(card, max(holders, key=lambda pile: going_up[holders[pile]])))


def _holders(position: Position, card: Card) -> dict[Pile, Card]:
    """The other columns that the card builds on, and their top cards."""
    return {
        pile: cards[-1]
        for pile, cards in zip(COLUMNS, position.columns, strict=True)
        if cards and position.rules.builds_on(card, cards[-1]) and card not in cards
    }
