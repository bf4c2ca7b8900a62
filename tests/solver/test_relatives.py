"""The solver on Canfield's relatives, where a wrong "unwinnable" is again the worst fault."""

import csv
import random
from collections import Counter

import pytest

from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import RELATIVES, Building, Rules
from canfield_qt.solver.brief import brief_solution, brief_verdict, brief_win
from canfield_qt.solver.budget import StepBudget
from canfield_qt.solver.dealer import opened, proven_deal
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.search import solve_within
from canfield_qt.solver.spare_deals import spare_deals
from canfield_qt.solver.verdict import Level, Verdict, levels_of
from tests.solver.oracle import assert_wins, can_be_won, counts, endgame
from tests.support.games import CASES

# Other rows that the table allows, so that the solver leans on no one game's mix of rules.
INVENTED = [
    Rules("two-passes", draw=3, passes=2),
    Rules(
        "open-suits",
        draw=1,
        passes=1,
        building=Building.SAME_SUIT,
        refills=False,
        whole_columns=True,
    ),
]
each_relative = pytest.mark.parametrize("rules", RELATIVES.values(), ids=repr)


@pytest.mark.parametrize("rules", [*RELATIVES.values(), *INVENTED], ids=repr)
@pytest.mark.parametrize("autoplay", [True, False])
@counts(8, soak=400)
def test_endgames_are_decided_as_by_trying_every_move(rules, autoplay, count):
    rng, met = random.Random(f"{rules.key} {autoplay}"), Counter()
    for _ in range(count):
        cards_left = rng.randint(8, 26)
        reserve_size = rng.choice([0, rng.randint(1, cards_left - 4), (cards_left - 3) // 2])
        covered_base = cards_left > 25
        position = endgame(rng, rules, cards_left, min(reserve_size, 13), covered_base=covered_base)
        solution = solve_within(position, autoplay, StepBudget(1000), shorten=True)
        if solution.verdict is Verdict.WINNABLE:
            assert_wins(position, solution.moves, autoplay)
            met["won"] += 1
        elif solution.verdict is Verdict.UNWINNABLE:
            truth = can_be_won(position, autoplay, limit=100 + 4 * count)
            assert not truth, position
            met["lost"] += truth is False
    assert min(met["won"], met["lost"]) >= count // 40, met


@each_relative
@counts(5, soak=150)
def test_no_verdict_contradicts_another_solver(rules, count):
    with (CASES / "family/verdicts.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["rules"] == rules.key]
    agreed = 0
    for row in [row for row in rows if row["verdict"] != Verdict.UNKNOWN][:count]:
        _, position = opened(deal(int(row["deal"]), rules))
        solution = brief_solution(position, autoplay=True, steps=300 + 20 * count)
        assert solution.verdict in (row["verdict"], Verdict.UNKNOWN), row
        if solution.moves:
            assert_wins(position, solution.moves, autoplay=True)
        agreed += solution.verdict == row["verdict"]
    assert agreed


@each_relative
def test_a_proven_deal_is_won_by_its_line(rules):
    proven = proven_deal(rules, rng=random.Random(1))
    opening, position = opened(deal(proven.number, rules))
    assert_wins(position, proven.moves[len(opening) :], autoplay=True)
    assert brief_verdict(position, autoplay=True, steps=50) is not Verdict.UNWINNABLE


def test_a_relative_has_gentle_deals_but_no_fair_ones():
    gentle = proven_deal("storehouse", Level.GENTLE, rng=random.Random(1))
    assert plain_win(opened(deal(gentle.number, "storehouse"))[1])
    with pytest.raises(ValueError, match="only Canfield"):
        proven_deal("storehouse", Level.FAIR)


@each_relative
@counts(1, soak=20)
def test_the_spare_deals_are_won_at_once(rules, count):
    for level in levels_of(rules):
        numbers = spare_deals(rules, level)[:count]
        assert len(numbers) == count
        for number in numbers:
            _, position = opened(deal(number, rules))
            assert_wins(position, brief_win(position, 400), autoplay=True)
            assert level is Level.ANY or plain_win(position)
