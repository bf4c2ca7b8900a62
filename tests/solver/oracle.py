"""What the solver is checked against: the engine's own moves, with nothing left out."""

from collections.abc import Iterable

import pytest

from canfield_qt.engine import assists
from canfield_qt.engine.cards import RANKS, Suit, card_of
from canfield_qt.engine.family import rules_of
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move, Step, legal_moves, play


def counts(default, *, soak):
    """Runs a test with a small `count`, and in the soak with a large one."""
    return pytest.mark.parametrize("count", [default, pytest.param(soak, marks=pytest.mark.soak)])


def turn(position: Position, move: Move, autoplay: bool) -> list[Step]:
    step = play(position, move)
    return [step, *assists.autoplay(step.position)] if autoplay else [step]


def assert_wins(
    position: Position, line: Iterable[Move], autoplay: bool, *, may_circle: bool = False
) -> None:
    """Each move is followed by exactly the engine's auto-play, and no position comes twice."""
    visited, moves = {position}, list(line)
    while moves:
        for step in turn(position, moves[0], autoplay):
            assert moves.pop(0) == step.move
            position = step.position
            assert may_circle or position not in visited
            visited.add(position)
    assert position.is_won


def can_be_won(position, autoplay, limit):
    """By trying every legal move. None if that meets more than `limit` positions."""
    stack, visited = [position], {position}
    while stack:
        here = stack.pop()
        if here.is_won:
            return True
        after = [turn(here, move, autoplay)[-1].position for move in legal_moves(here)]
        for there in sorted(after, key=lambda there: sum(there.up)):
            if there not in visited:
                visited.add(there)
                stack.append(there)
        if len(visited) > limit:
            return None
    return False


def endgame(rng, draw, cards_left, reserve_size, *, covered_base=False):
    """A random legal position. Uneven foundations and buried low cards make many of them lost."""
    rules = rules_of(draw)
    base, up = rng.randrange(RANKS), [RANKS] * len(Suit)
    if covered_base:
        up[Suit.CLUBS], up[Suit.HEARTS] = 0, 1  # The base card has a card to build on.
    weights = [rng.random() ** 2 + 0.01 for _ in Suit]
    while sum(up) > len(Suit) * RANKS - cards_left:
        (suit,) = rng.choices(list(Suit), weights)
        up[suit] = max(up[suit] - 1, 0)
    cards = [card_of(suit, base + height) for suit in Suit for height in range(up[suit], RANKS)]
    rng.shuffle(cards)

    columns = [[] for _ in range(4)]
    if covered_base:  # As after building on it with auto-play off.
        under = next(card for card in cards if card.rank == base)
        columns[0] = [under, *[card for card in cards if rules.builds_on(card, under)][:1]]
        cards = [card for card in cards if card not in columns[0]]
    for column in columns:
        if cards and not column and ((reserve_size and rules.refills) or rng.random() < 0.8):
            column.append(cards.pop())
    for column in filter(None, columns):
        while rng.random() < 0.5 and (fits := [c for c in cards if rules.builds_on(c, column[-1])]):
            column.append(fits[0])
            cards.remove(fits[0])

    bias = rng.choice([0, 4, 12])
    cards.sort(key=lambda card: (card.rank - base) % RANKS * bias + rng.uniform(0, 60))
    reserve, talon = cards[:reserve_size], cards[reserve_size:]
    if rng.random() < 0.5:
        rng.shuffle(talon)
    drawn = rng.randint(0, len(talon))
    return Position(
        rules=rules,
        base=base,
        up=tuple(up),
        reserve=tuple(reserve),
        columns=tuple(map(tuple, columns)),
        waste=tuple(talon[:drawn]),
        stock=tuple(talon[drawn:]),
        suit_order=tuple(suit for suit in Suit if up[suit]),
        pass_number=rng.randint(1, rules.passes) if rules.passes else 1,
    )
