"""Every question and every move has its sentence in each relative, and none tells a hidden card."""

import random

import pytest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.engine.rules import Move, legal_moves, objection
from canfield_qt.model.reports import Illegal
from canfield_qt.wording import answers, directions, moves, seen_cards
from canfield_qt.wording.names import card_name
from canfield_qt.wording.refusals import refusal
from canfield_qt.wording.style import Style, Verbosity
from tests.solver.oracle import counts
from tests.support.games import random_move


def all_answers(position, seen, rng):
    style, card = Style(Verbosity.DETAILED), rng.choice(sorted(seen - {*position.stock}))
    yield answers.whole_table(position, style)
    yield answers.playable(position, style)
    yield seen_cards.coming_up(position, seen)
    yield from seen_cards.coming_up_rows(position, seen)
    yield seen_cards.where_is(position, seen, card)
    yield directions.at_pile(position, rng.choice([Pile.STOCK, Pile.RESERVE, *COLUMNS]), str)
    if reason := objection(position, move := Move(card, rng.choice(COLUMNS))):
        said = refusal(Illegal(position, move, reason))
        yield said.partition("it needs")[0]  # What a column needs is a rule, and no secret.


@pytest.mark.parametrize("rules", RELATIVES.values(), ids=repr)
@counts(1, soak=10)
def test_random_games_are_told_without_a_hidden_card(qapp, rules, count):
    for number in range(1, count + 1):
        game, rng = Game.dealt(number, rules), random.Random(number)
        game.settle(Assists())
        while any(legal_moves(game.position)) and game.done < 40 + 10 * count:
            outcome = game.play(random_move(game.position, rng), Assists())
            style = Style(rng.choice(list(Verbosity)))
            told = [moves.turn(outcome, style), moves.undone(outcome, style)]
            told += all_answers(game.position, game.seen, rng)
            text = " ".join(told).lower()
            assert all(told)
            assert "{" not in text + seen_cards.unblocking(game.position, game.seen)
            assert not [card for card in {*DECK} - game.seen if str(card_name(card)) in text]
