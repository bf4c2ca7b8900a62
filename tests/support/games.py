"""Games and positions for tests."""

import random
from pathlib import Path

from hypothesis import strategies as st

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import DECK, card_of
from canfield_qt.engine.deal import LAST_DEAL
from canfield_qt.engine.family import rules_of
from canfield_qt.engine.game import Game
from canfield_qt.engine.reading import read_game
from canfield_qt.engine.rules import DRAW, legal_moves

CASES = Path(__file__).parents[1] / "cases"
MANUAL = Assists(autoplay=False, autofinish=False)
assists = st.builds(Assists, st.booleans(), st.booleans())


def random_move(position, rng):
    """Prefers the foundations, so that random games get somewhere."""
    moves = list(legal_moves(position))
    up = [move for move in moves if move != DRAW and move.column is None]
    return rng.choice(up if up and rng.random() < 0.7 else moves)


@st.composite
def games(draw, assists=assists, family=(1, 3)):
    game = Game.dealt(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(family)))
    rng, chosen = random.Random(draw(st.integers(0, 10**6))), draw(assists)
    game.settle(chosen)
    for _ in range(draw(st.integers(0, 150))):
        if any(legal_moves(game.position)):
            game.play(random_move(game.position, rng), chosen)
    return game


def table_text(*columns, draw=3, base="7", up="7D", reserve="", waste="", moves=""):
    """A position as text. Every card that is not named is in the stock."""
    base_rank = "A23456789TJQK".index(base)
    named = " ".join([*columns, reserve, waste]).split()
    for top in (card for card in DECK if str(card) in up.split()):
        named += [
            str(card_of(top.suit, base_rank + n)) for n in range((top.rank - base_rank) % 13 + 1)
        ]
    rules = rules_of(draw)
    heading = f"Draw: {rules.draw}" if rules.is_canfield else f"Rules: {rules.key}"
    lines = [f"Column {number}: {cards}" for number, cards in enumerate(columns, start=1)]
    lines += [heading, f"Base: {base}", f"Foundations: {up}", f"Reserve: {reserve}"]
    stock = " ".join(str(card) for card in DECK if str(card) not in named)
    return "\n".join([*lines, f"Waste: {waste}", f"Stock: {stock}", f"Moves: {moves}"])


def table(*columns, **piles):
    return read_game(table_text(*columns, **piles)).position


def long_column_text(length):
    suits = [(0, 1)[n % 2] if n < 13 else (3, 2)[n % 2] for n in range(length)]
    column = " ".join(str(card_of(suit, 4 - n)) for n, suit in enumerate(suits))
    return table_text("KC", column, "3D", "5D", up="7S", reserve="2C 4C")
