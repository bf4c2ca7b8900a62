"""Makes the shipped puzzles: PYTHONPATH=. python packaging/make_puzzles.py

At tight spots on and beside a deal's winning line, it maps all play until the reserve's card
leaves. A puzzle is a position on the map from which the card can be freed, but not after the plain
player's move. All limits are counted in steps, so every machine finds the same, in ten minutes.

Progress is stored by a puzzle's id. Once a release has shipped the file, only add to it.
"""

import json
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from canfield_qt.engine.assists import safe_moves
from canfield_qt.engine.deal import deal
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, Move, play
from canfield_qt.engine.writing import write_position
from canfield_qt.solver.brief import brief_win
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.plain_player import obvious_move
from canfield_qt.solver.puzzles.goal import Way, card_turns, way_to_free
from canfield_qt.solver.puzzles.shipped import PUZZLE_FILE, Shipped
from canfield_qt.solver.review.kinds import Kind, kind_of

FIRST_DEAL = 800_000_001
# The rarest come first, as a reserve card gives only one puzzle.
WANTED = {
    Kind.SPLIT_COLUMN: 30,
    Kind.SHIFT_PACKETS: 35,
    Kind.CHOOSE_TWIN: 55,
    Kind.KEEP_DOWN: 90,
    Kind.LEAVE_WASTE: 90,
}
# These keep a puzzle to a minute's thought, and let the window judge any move at once.
MOST_TO_DRAW = 24
CARD_MOVES = range(2, 6)
MOST_POSITIONS = 150
SEARCH_STEPS = 90  # A deal that takes longer to win is passed over, as there are plenty.


class Found(NamedTuple):
    theme: Kind
    effort: float
    position: Position
    trap: Move
    way: Way


def turns_of(start: Position, moves: Sequence[Move]) -> Iterator[tuple[Position, Move]]:
    """Each of the player's turns in a line, with the move that was made."""
    for move in moves:
        if not safe_moves(start):
            yield start, move
        start = play(start, move).position


def card_moves(start: Position, moves: Sequence[Move]) -> list[tuple[Position, Move]]:
    return [(at, move) for at, move in turns_of(start, moves) if move != DRAW]


def is_split(position: Position, move: Move) -> bool:
    return bool(move.column) and any(move.card in cards[1:] for cards in position.columns)


def distances(start: Position) -> dict[Position, int]:
    """In how many card moves each position frees the reserve's card, where it can.

    Empty if the map is too large.
    """
    parents: dict[Position, list[Position]] = defaultdict(list, {start: []})
    waiting, found = [start], dict[Position, int]()
    while waiting:
        position = waiting.pop()
        for _, after in card_turns(position):
            if after.reserve != start.reserve:
                found[position] = 1
                continue
            waiting += [after] * (after not in parents)
            parents[after].append(position)
        if len(parents) > MOST_POSITIONS:
            return {}
    nearest = deque(found)
    while nearest:
        for parent in parents[position := nearest.popleft()]:
            if parent not in found:
                found[parent] = found[position] + 1
                nearest.append(parent)
    return found


def first_temptation(position: Position) -> tuple[Position, Move]:
    """The plain player's next card move, and the position after any draws before it."""
    for _ in range(MOST_TO_DRAW):
        if obvious_move(position) != DRAW:
            break
        position = play(position, DRAW).position
    return position, obvious_move(position)


def theme_of(position: Position, trap: Move, way: Way) -> Kind:
    """A split or a twin names the puzzle wherever it comes in the way, as it is the harder idea."""
    assert trap.card, "a draw is no trap"
    builds = [move.card for move in way if move.column and move.card]
    if any(is_split(*turn) for turn in turns_of(position, way)):
        return Kind.SPLIT_COLUMN
    alike = (trap.card.rank, trap.card.is_red)
    built = [card for card in builds if (card.rank, card.is_red) == alike]
    if trap.column and built and trap.card not in built:
        return Kind.CHOOSE_TWIN
    return kind_of(position, trap, way)


def candidates(start: Position) -> Iterator[Found]:
    alive = distances(start)
    for position, trap in (first_temptation(at) for at in alive if alive[at] in CARD_MOVES):
        after = opened(play(position, trap).position)[1]
        to_draw = len(position.stock) + len(position.waste)
        if trap == DRAW or after in alive or after.reserve != start.reserve:
            continue
        if to_draw <= MOST_TO_DRAW and (way := way_to_free(position)):
            theme = theme_of(position, trap, way)
            length = len(card_moves(position, way))
            effort = length + to_draw / 10 + way.count(DRAW) / 8 + (theme is Kind.SHIFT_PACKETS) / 2
            if length in CARD_MOVES:
                yield Found(theme, effort, position, trap, way)


def solution_of(found: Found) -> Way | None:
    end = found.position
    for move in found.way:
        end = play(end, move).position
    rest = [] if end.is_won else brief_win(end, SEARCH_STEPS)
    return None if rest is None else (*found.way, *rest)


def tight_spots(start: Position) -> Iterator[Position]:
    """Positions shortly before the winning line splits a column, or before plain play is stuck."""
    line = card_moves(start, brief_win(start, SEARCH_STEPS) or [])
    tried: set[Position] = set()
    for index, (at, move) in enumerate(line):
        if not at.reserve or len(at.stock + at.waste) > MOST_TO_DRAW + 3:
            continue
        if is_split(at, move):
            yield from (before for before, _ in line[index - 1 : index + 1])
        plain = []
        while at not in tried and at.reserve:
            tried.add(at)
            plain.append(at)
            at, move = first_temptation(at)
            if move == DRAW:
                yield from [each for each in plain if each.reserve == at.reserve][-4:][:1]
                break
            at = opened(play(at, move).position)[1]


def puzzles_of(number: int, needs: Sequence[Kind]) -> Iterator[tuple[float, Shipped]]:
    done = set()
    for spot in tight_spots(opened(deal(number, 3))[1]):
        needed = [] if spot.reserve in done else [f for f in candidates(spot) if f.theme in needs]
        for found in sorted(needed, key=lambda each: (needs.index(each.theme), each.effort))[:2]:
            if solution := solution_of(found):
                position, moves = write_position(found.position), " ".join(map(str, solution))
                trap = str(found.trap)
                yield found.effort, Shipped(0, found.theme, number, position, trap, moves)
                done.add(spot.reserve)
                break


def mixed(by_effort: Sequence[Shipped]) -> list[Shipped]:
    """Number the puzzles. A theme's easiest move forward, or the first fifty would all be alike."""
    of_theme = {theme: [each for each in by_effort if each.theme is theme] for theme in WANTED}

    def place(puzzle: Shipped) -> float:
        alike = of_theme[puzzle.theme]
        return by_effort.index(puzzle) / len(by_effort) + 8 * alike.index(puzzle) / len(alike)

    return [each._replace(id=id) for id, each in enumerate(sorted(by_effort, key=place), start=1)]


def main() -> None:
    found: list[tuple[float, Shipped]] = []
    for number in count(FIRST_DEAL):
        have = Counter(puzzle.theme for _, puzzle in found)
        if not (needs := [theme for theme, wanted in WANTED.items() if have[theme] < wanted]):
            break
        found += puzzles_of(number, needs)
        if number % 500 == 0:
            print(
                number - FIRST_DEAL + 1,
                "deals:",
                *(have[theme] for theme in WANTED),
                file=sys.stderr,
            )
    rows = mixed([puzzle for _, puzzle in sorted(found)])
    PUZZLE_FILE.write_bytes("".join(json.dumps(row._asdict()) + "\n" for row in rows).encode())


if __name__ == "__main__":
    main()
