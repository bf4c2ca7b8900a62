"""Follows the hints through whole games, and checks every claim of theirs in the engine."""

import random
from collections import Counter
from functools import cache
from itertools import count, islice
from pathlib import Path

import pytest

from canfield_qt.engine.assists import Assists, is_safe
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.game import Game
from canfield_qt.engine.outlook import next_pass, waste_tops
from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, Move, fits_column, fits_foundation, moves_of, play
from canfield_qt.solver.brief import brief_solution
from canfield_qt.solver.coach.advice import Purpose
from canfield_qt.solver.coach.hints import advise
from canfield_qt.solver.coach.player import coached_game, hinted_turns
from canfield_qt.solver.coach.why import Effect
from canfield_qt.solver.search import solve
from canfield_qt.solver.verdict import Verdict
from canfield_qt.wording.hints import hint_keys, hint_text
from canfield_qt.wording.names import card_name
from canfield_qt.wording.why import why_text
from tests.solver.oracle import assert_wins, counts, turn
from tests.support.games import random_move

FAULTS = Path(__file__).parents[1] / "cases" / "faults"
GAMES = [(2, 3, True), (203, "strict", True), (65, 3, False)]
GAMES += [(201, 1, False), (5, "storehouse", True), (3, "superior", True), (61, "rainbow", True)]


def opened(number, rules, autoplay=True):
    game = Game.dealt(number, rules)
    game.settle(Assists(autoplay, autofinish=False))
    return game


def follow(game, autoplay=True):
    """Each hint, with its position, the cards seen by then, and every move from there on."""
    hints, first = [], len(list(game.moves()))
    for hint, _ in hinted_turns(game.position, game.seen, autoplay=autoplay):
        hints.append((game.position, frozenset(game.seen), hint, len(list(game.moves()))))
        game.play_all(hint.moves, Assists(autoplay, autofinish=False))
    assert game.position.is_won
    moves = list(game.moves())
    assert hints[0][-1] == first
    return [(position, seen, hint, moves[made:]) for position, seen, hint, made in hints]


@cache
def followed(number, rules, autoplay):
    return follow(opened(number, rules, autoplay), autoplay)


def after(position, moves):
    for move in moves:
        position = play(position, move).position
    return position


def has_place(position, card):
    return any(fits_column(position, card, column) for column in COLUMNS)


def reason_is_true(position, seen, hint, coming, autoplay):
    before, goal = after(position, [DRAW] * hint.draws), hint.goal
    if hint.purpose is Purpose.AVOIDS_LOSS:
        drawn = hint.warning.card == hint.moves[-1].card
        lost = turn(before if drawn else position, hint.warning, autoplay)[-1].position
        return solve(lost, autoplay=autoplay, seconds=20).verdict is Verdict.UNWINNABLE
    if hint.purpose is Purpose.NEW_CARDS:
        return before.waste[-1] not in seen and moves_of(before, before.waste[-1])
    if hint.purpose is Purpose.GOES_UP_ITSELF:
        return autoplay and before.waste[-1] == goal.card and is_safe(before, goal.card)
    move = hint.moves[hint.draws]
    moved, source = after(before, [move]), before.pile_of(move.card)
    card = goal.card if goal else hint.moves[-1].card
    then = after(position, coming[: coming.index(goal)]) if goal else None
    match hint.purpose:
        case Purpose.FROM_RESERVE:
            return source is Pile.RESERVE
        case Purpose.FREES_RESERVE:
            return source.is_column and moved.cards(source) == before.reserve[-1:]
        case Purpose.EMPTIES_COLUMN:
            return moved.columns.count(()) == before.columns.count(()) + 1
        case Purpose.STARTS_FOUNDATION:
            return not move.column and moved.up[card.suit] == 1
        case Purpose.SAFE:
            down = [each for each in DECK if not moved.pile_of(each).is_foundation]
            return not move.column and not any(moved.rules.builds_on(c, card) for c in down)
        case Purpose.MAKES_PLACE:
            same_place = then.top(goal.column) == moved.top(goal.column)
            return not has_place(before, card) and has_place(moved, card) and same_place
        case Purpose.BUILDS_DOWN:
            waits = card == position.top(Pile.RESERVE) or card in [c[0] for c in moved.columns if c]
            stays = moved.pile_of(card) is position.pile_of(card)
            return waits and stays and move.card in then.cards(goal.column)
        case Purpose.LETS_UP:
            return fits_foundation(moved, card) and not fits_foundation(before, card)
        case Purpose.UNCOVERS_UP:
            return moved.top(source) == card and fits_foundation(moved, card)
        case Purpose.UNCOVERS:
            return moved.top(source) == card and goal in moves_of(moved, card)
        case Purpose.SHIFTS_PACKETS:
            return card in next_pass(moved) and card not in waste_tops(before)


def check_why(why, seen, coming):
    """The plan that it shows is what the hints go on to play."""
    played = [move for move in coming if move.card]
    shown = [Move(card, pile if pile.is_column else None) for card, _, pile, _, _ in why.plan]
    first = shown[:-1] if why.is_later or why.pass_without else shown
    assert played[: len(first)] == first
    assert set(shown) <= set(played)
    cards = [card for move in why.plan for card in (move.card, move.onto)]
    cards += [why.card, why.worse and why.worse.card, *why.pass_with, *why.pass_without]
    assert set(cards) - {None} <= seen
    if why.pass_without:
        comes_up = why.effect is Effect.COMES_UP
        assert (why.card in why.pass_with, why.card in why.pass_without) == (comes_up, not comes_up)


def check(hints, autoplay):
    """Checks all that the hints of one game claim, and counts their reasons."""
    assert len({position for position, *_ in hints}) == len(hints)
    for position, seen, hint, coming in hints:
        text = f"{hint_text(position, hint)} {hint_keys(position, hint, lambda _: 'Key')}"
        assert len(text.split()) <= 25, text
        told = f"{text} {why_text(hint.why)}".lower()
        assert "none" not in told
        assert not [card for card in set(DECK) - seen if str(card_name(card)) in told]
        assert hint.goal is None or hint.goal in coming[len(hint.moves) :], text
        assert not hint.purpose or reason_is_true(position, seen, hint, coming, autoplay), text
        check_why(hint.why, seen, coming)
        # In Superior the plan may have emptied a column for another card than the reserve's.
        top = position.top(Pile.RESERVE)
        moves = moves_of(position, top) if top else []
        if any(not move.column or position.cards(move.column) for move in moves):
            assert top in {move.card for move in (hint.move, *hint.passed_over)}
    return Counter(hint.purpose for _, _, hint, _ in hints)


def test_hints_win_and_every_kind_of_reason_is_given_and_true():
    kinds = sum((check(followed(*game), game[2]) for game in GAMES), Counter())
    assert set(Purpose) <= set(kinds)


def winnable(rules, first):
    for number in count(first):
        if brief_solution(opened(number, rules).position, autoplay=True, steps=1000).moves:
            yield number


@pytest.mark.soak
@pytest.mark.parametrize(
    ("rules", "autoplay", "games"),
    [(3, True, 120), (1, True, 40), (3, False, 25), (1, False, 15)]
    + [(rules, True, 10) for rules in RELATIVES],
)
def test_hints_win_many_games_with_true_reasons(rules, autoplay, games):
    for number in islice(winnable(rules, 7000), games):
        check(follow(opened(number, rules, autoplay), autoplay), autoplay)


@counts(2, soak=40)
def test_a_player_who_strays_and_then_draws_by_hand_reaches_every_goal_and_the_win(count):
    for number in range(count):
        rng, assists = random.Random(number), Assists(number % 2 == 0, autofinish=False)
        game = opened(8000 + number, (3, 1)[number // 2 % 2], assists.autoplay)
        for _ in range(4):
            game.play(random_move(game.position, rng), assists)
        line, promised, visited, goals = (), 0, set(), set()
        while not game.position.is_won:
            position, seen = game.position, frozenset(game.seen)
            solution, hint, promised = advise(
                position, seen, autoplay=assists.autoplay, seconds=1, line=line, promised=promised
            )
            if hint is None:
                assert not visited
                break
            assert position not in visited
            visited.add(position)
            made = [step.move for step in game.play(hint.move, assists).steps]
            line, promised = solution.moves[len(made) :], promised - len(made)
            goals = (goals | {hint.goal}) - {None, *made}
        assert not goals


def test_no_place_is_prepared_whose_use_then_loses():
    hints = follow(read_game((FAULTS / "goal-then-loses.txt").read_text()))
    check(hints, autoplay=True)


def test_a_card_that_would_lose_by_going_up_is_shown_holding_another():
    game = read_game((FAULTS / "losing-move.txt").read_text())
    game.undo()
    hint = advise(game.position, frozenset(game.seen), autoplay=True, seconds=10).hint
    assert hint_text(game.position, hint) == (
        "Move the 2 of diamonds from the waste to column 3. Sending it up would lose the game."
    )
    assert (hint.why.effect, str(hint.why.card)) == (Effect.NO_PLACE, "AS")


def test_the_coached_game_has_every_move_and_no_reason_for_what_goes_up_by_itself():
    game = opened(2, 3)
    moves, won, reasons, goals = coached_game(game.position, game.seen)
    assert won
    assert_wins(game.position, moves, autoplay=True)
    assert moves[2:4] == read_moves("7S-F draw")
    assert reasons[:4] == ("frees_reserve", "frees_reserve", None, "new_cards")
    assert len(goals) == len(moves)
    assert any(goals)
    assert all(goal in moves[at + 1 :] for at, goal in enumerate(goals) if goal)
    lost = opened(4, 3)
    assert coached_game(lost.position, lost.seen).moves == ()
