"""Follows the hints through whole games, and checks every claim of theirs in the engine."""

import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from canfield_qt.engine.assists import Assists, is_safe
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.family import DRAW_3
from canfield_qt.engine.game import Game
from canfield_qt.engine.outlook import next_pass, waste_tops
from canfield_qt.engine.position import SOURCES, Pile
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, Move, fits_foundation, moves_of, play
from canfield_qt.solver.coach.advice import Caution, Harm, Purpose
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.coach.player import follow_hints, hinted_turns
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict
from canfield_qt.wording.hints import hint_text
from canfield_qt.wording.names import card_name
from tests.solver.oracle import assert_wins, counts, turn
from tests.support.games import random_move

LOSING_MOVE = Path(__file__).parents[1] / "cases" / "faults" / "losing-move.txt"
GAMES = [(2, 3, True), (970237645, 3, True), (203, 3, True), (65, 3, False), (3, 1, True)]
GAMES += [(200, 1, True), (201, 1, False)]


def opened(number, draw, autoplay=True):
    game = Game.dealt(number, draw)
    game.settle(Assists(autoplay, autofinish=False))
    return game


@cache
def followed(number, draw, autoplay):
    """Each hint with its position and the cards seen by then."""
    game, hints = opened(number, draw, autoplay), []
    for hint, _ in hinted_turns(game.position, game.seen, autoplay=autoplay):
        hints.append((game.position, frozenset(game.seen), hint))
        game.play_all(hint.first_step, Assists(autoplay, autofinish=False))
    assert game.position.is_won
    return hints


def after(position, moves):
    for move in moves:
        position = play(position, move).position
    return position


def lacks(position, goal):
    """How many cards another column lacks before the goal builds on it."""
    ends = [cards[-1] for cards in position.columns if cards and goal not in cards]
    for gap in range(26):
        if any(DRAW_3.builds_on(goal, end) for end in ends):
            return gap
        ends = [card for card in DECK if any(DRAW_3.builds_on(card, end) for end in ends)]
    return 26


def short_of(position, card):
    return (card.rank - position.needed(card.suit).rank) % 13


def is_true(position, hint, seen, coming):
    """`coming` are the moves of the next hints, each with the position that it is made in."""
    purpose, card, gap = hint.reason
    before = after(position, hint.moves[: hint.draws])
    if purpose is Purpose.NEW_CARDS:
        return before.waste[-1] not in seen and moves_of(before, before.waste[-1])
    if purpose is Purpose.GOES_UP_ITSELF:
        return before.waste[-1] == card and is_safe(before, card)
    move = hint.moves[hint.draws]
    moved, source = after(before, [move]), before.pile_of(move.card)
    built_on_it = [m.card for at, m in coming if m.column and at.top(m.column) == move.card]
    shifted = set(next_pass(moved)) - set(waste_tops(before))
    match purpose:
        case Purpose.FROM_RESERVE:
            return source is Pile.RESERVE
        case Purpose.FREES_RESERVE:
            return source.is_column and moved.cards(source) == before.reserve[-1:]
        case Purpose.PLACE_FOR_RESERVE:
            return card == moved.reserve[-1] and lacks(moved, card) == gap
        case Purpose.PLACE_FOR_COLUMN:
            return card in [cards[0] for cards in moved.columns] and lacks(moved, card) == gap
        case Purpose.RESERVE_UP:
            return card == moved.reserve[-1] and short_of(moved, card) == gap
        case Purpose.LETS_UP:
            is_free = card in map(before.top, SOURCES)
            return is_free and fits_foundation(moved, card) and not fits_foundation(before, card)
        case Purpose.UNCOVERS_UP:
            return moved.top(source) == card and fits_foundation(moved, card)
        case Purpose.UNCOVERS:
            return moved.top(source) == card and any(m.column for m in moves_of(moved, card))
        case Purpose.SHIFTS_PACKETS:
            return card in shifted
        case Purpose.PLACE_FOR_WASTE:
            return card in built_on_it
        case Purpose.FOR_UNSEEN:
            return ({*built_on_it} | {m.card for _, m in coming} & shifted) - seen
        case Purpose.AT_HAND:
            return move.column and short_of(moved, move.card) == gap <= 3
        case Purpose.SAFE:
            down = [each for each in DECK if not moved.pile_of(each).is_foundation]
            return not move.column and not any(DRAW_3.builds_on(each, move.card) for each in down)
        case Purpose.STARTS_FOUNDATION:
            return not move.column and moved.up[move.card.suit] == 1
        case Purpose.NOT_NEEDED:
            return not move.column  # The rest is shown by the game being won from there.
        case Purpose.EMPTIES_COLUMN:
            return not moved.cards(source)
        case Purpose.CLEARS_WASTE:
            return source is Pile.WASTE and not before.reserve


def checked_reasons(game):
    hints, kinds = followed(*game), Counter()
    for index, (position, seen, hint) in enumerate(hints):
        if hint.reason:
            coming = [(at, later.move) for at, _, later in hints[index + 1 : index + 14]]
            assert is_true(position, hint, seen, coming), (game, index, hint)
        if position.reserve and not hint.draws:
            kinds["explained" if hint.reason else "bare"] += 1
        kinds[hint.reason and hint.reason.purpose] += 1
    return kinds


def test_every_kind_of_reason_is_given_and_true():
    kinds = sum(map(checked_reasons, GAMES), Counter())
    assert set(Purpose) <= set(kinds)
    assert kinds["bare"] < 0.05 * (kinds["bare"] + kinds["explained"])


@pytest.mark.soak
@pytest.mark.parametrize(("draw", "autoplay"), [(3, True), (1, True), (3, False), (1, False)])
def test_hints_win_many_games_with_true_reasons(draw, autoplay):
    for number in range(7000, 7025):
        if solve(opened(number, draw).position, autoplay=True, seconds=0.3).moves:
            checked_reasons((number, draw, autoplay))


@pytest.mark.parametrize("game", GAMES)
def test_hints_never_circle_and_name_only_seen_cards(game):
    hints = followed(*game)
    assert len({position for position, _, _ in hints}) == len(hints)
    for _, seen, hint in hints:
        cautions = (*hint.cautions, *hint.on_the_way)
        named = [move.card for move in (*hint.moves, *(each.move for each in cautions))]
        named += [each.card for each in (*cautions, hint.reason) if each]
        assert set(named) - {None} <= seen


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_can_be_put_into_words_that_name_what_it_moves_and_passes_over(game):
    for position, _, hint in followed(*game):
        text = hint_text(position, hint).lower()
        assert "none" not in text
        for card in {move.card for move in (*hint.moves, *(c.move for c in hint.cautions))} - {
            None
        }:
            assert str(card_name(card)) in text or "move all of column" in text


@pytest.mark.parametrize("game", GAMES)
def test_the_next_hints_keep_to_the_plan(game):
    hints = followed(*game)
    for index, (_, _, hint) in enumerate(hints):
        made = [move for _, _, later in hints[index : index + 12] for move in later.first_step]
        assert tuple(made[: len(hint.moves)]) == hint.moves


@pytest.mark.parametrize("game", GAMES)
def test_a_reserve_move_is_passed_over_only_with_a_caution_and_no_caution_is_false(game):
    autoplay = game[2]
    for position, _, hint in followed(*game):
        if position.reserve and moves_of(position, top := position.reserve[-1]):
            assert top in (hint.move.card, *(each.move.card for each in hint.cautions))
        for caution in hint.cautions:
            is_direct = caution.move in moves_of(position, caution.move.card)
            if is_direct and caution.harm is not Harm.UNPROVEN:
                lost = turn(position, caution.move, autoplay)[-1].position
                assert solve(lost, autoplay=autoplay, seconds=5).verdict is Verdict.UNWINNABLE


@counts(2, soak=40)
def test_a_player_who_strays_and_then_draws_by_hand_is_still_led_to_the_win(count):
    for number in range(count):
        rng, assists = random.Random(number), Assists(number % 2 == 0, autofinish=False)
        game = opened(8000 + number, (3, 1)[number // 2 % 2], assists.autoplay)
        for _ in range(4):
            game.play(random_move(game.position, rng), assists)
        line, visited = (), set()
        while not game.position.is_won:
            position, seen = game.position, frozenset(game.seen)
            advice = advise(position, seen, autoplay=assists.autoplay, seconds=1, line=line)
            if advice.hint is None:
                assert not visited
                break
            assert position not in visited
            visited.add(position)
            line = advice.solution.moves[len(game.play(advice.hint.move, assists).steps) :]


def test_a_card_that_is_needed_in_a_column_is_kept_down_for_that_reason():
    game = read_game(LOSING_MOVE.read_text())
    game.undo()
    hint = advise(game.position, frozenset(game.seen), autoplay=True, seconds=10).hint
    up, build, ace = read_moves("2D-F 2D-3 AS-3")
    assert hint.moves == (build,)
    assert hint.cautions == (Caution(up, Harm.LOSES_HOLDER, ace.card, frees_reserve=True),)


def test_the_coached_game_has_every_move_and_no_reason_for_what_goes_up_by_itself():
    game = opened(2, 3)
    moves, reasons = zip(*follow_hints(game.position, game.seen), strict=True)
    assert_wins(game.position, moves, autoplay=True)
    assert moves[2:4] == (Move(DECK[45]), DRAW)
    assert reasons[:4] == ("frees_reserve", "frees_reserve", None, "new_cards")
    lost = opened(4, 3)
    assert follow_hints(lost.position, lost.seen) == []
