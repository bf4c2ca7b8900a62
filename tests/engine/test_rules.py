import pytest
from hypothesis import given, settings

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.deal import LAST_DEAL, deal
from canfield_qt.engine.events import Drew, Moved, Refilled, Revealed, TurnedOver
from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import DRAW, IllegalMoveError, Move, Objection, legal_moves, play
from tests.support.games import games, table
from tests.support.player import card


def step(position, text):
    return play(position, *read_moves(text))


@settings(max_examples=15)
@given(games())
def test_there_are_always_52_cards(game):
    assert sorted(c for pile in Pile for c in game.position.cards(pile)) == list(DECK)


@settings(max_examples=15)
@given(games())
def test_exactly_the_listed_moves_can_be_played(game):
    playable = set()
    for move in [DRAW, *(Move(c, column) for c in DECK for column in (None, *COLUMNS))]:
        try:
            playable.add(play(game.position, move).move)
        except IllegalMoveError as error:
            assert error.move == move
    assert playable == set(legal_moves(game.position))


def test_emptying_a_column_refills_it_and_turns_the_next_reserve_card():
    assert step(deal(2, 3), "TC-2").events == (
        Moved((card("TC"),), Pile.COLUMN_3, Pile.COLUMN_2),
        Refilled(card("QC"), Pile.COLUMN_3),
        Revealed(card("3C")),
    )


def test_the_last_packet_is_short_and_turning_over_turns_no_card():
    position, events = deal(1, 3), []
    for _ in range(13):
        _, position, (event,) = play(position, DRAW)
        events.append(event)
    assert events[-2:] == [Drew((card("7S"),)), TurnedOver(34)]
    assert position == deal(1, 3)


def test_a_new_suit_takes_the_first_empty_foundation_but_the_order_is_no_part_of_a_position():
    start = table("7S", "7C", "2H", "3H")
    one = step(step(start, "7S-F").position, "7C-F").position
    other = step(step(start, "7C-F").position, "7S-F").position
    assert (one.top(Pile.FOUNDATION_2), other.top(Pile.FOUNDATION_2)) == (card("7S"), card("7C"))
    assert one == other


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("7D-1", Objection.ON_FOUNDATION),
        ("8D-F", Objection.COVERED),
        ("2C-4", Objection.COVERED),
        ("AC-4", Objection.COVERED),
        ("9D-F", Objection.NOT_NEXT),
        ("9D-1", Objection.DOES_NOT_BUILD),
        ("9D-3", Objection.SAME_COLUMN),
    ],
)
def test_a_refusal_has_its_reason(move, reason):
    position = table("8C", "8D 7C", "9D", "3H", reserve="2C 5H")
    with pytest.raises(IllegalMoveError) as refused:
        step(position, move)
    assert refused.value.reason is reason


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_deal_numbers_have_a_range(number):
    with pytest.raises(ValueError, match="no deal"):
        deal(number, 3)
