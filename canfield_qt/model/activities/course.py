"""What the lesson teaches: its prepared deal, its steps and the three puzzles.

The sentences are in `wording/lesson_text.py`, and name these cards.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import FOUNDATIONS, Pile, Position
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, Move, is_legal

# The deal and the puzzles are made for these, whatever the player's settings.
ASSISTS = Assists(autoplay=True, autofinish=True)


class Topic(Enum):
    TABLE = auto()
    BASE_RANK = auto()
    BUILD_DOWN = auto()
    CORNER = auto()
    STOCK = auto()
    WASTE = auto()
    UNDO = auto()
    RESERVE_FIRST = auto()
    WHOLE_COLUMN = auto()
    HINT = auto()
    FINISH = auto()
    KEEP_DOWN = auto()
    SHIFT_PACKETS = auto()
    SPLIT_COLUMN = auto()


class Task(Enum):
    """What the player does to finish a step."""

    READ = auto()
    MOVE = auto()
    UNDO = auto()
    ASK_HINT = auto()
    WIN = auto()
    SOLVE = auto()


_DEAL = """
Draw: 3
Base: 7
Foundations: 7H
Reserve: 8D 7C TH 8S 7D 2S 4D 7S 6D QH KS TD 8H
Column 1: JC
Column 2: AD
Column 3: 5C
Column 4: 3H
Stock: 6S 5H QD 9C 8C 9H TS 9D 9S JH JS TC QC QS JD KC KD KH AC AH AS 2C 2D 2H 3C 3D 3S 4C 4H 4S 6H 5D 5S 6C
"""  # noqa: E501

_KEEP_DOWN = """
Draw: 3
Base: 7
Foundations: AC AD 4H 2S
Reserve: 6C 5D 4D 4C 3S 2C 2D 3D
Column 1: 6S 5H
Column 2: 6H 5S
Column 3: 6D 5C
Column 4: 3C
Waste: 4S
"""

_SHIFT_PACKETS = """
Draw: 3
Base: J
Foundations: 6C 5D 4H 6S
Reserve: 8S 8C 7S 7C 6D 6H
Column 1: TH 9S
Column 2: TS 9H
Column 3: TC 9D
Column 4: 7H
Waste: TD 7D 8H 5H 9C 8D
"""

_SPLIT_COLUMN = """
Draw: 3
Base: K
Foundations: 7C 6D 9H 7S
Reserve: TC TS 9D 8C 8S 7D QH
Column 1: TH 9S 8D
Column 2: JC TD
Column 3: QC JH
Column 4: QS JD
Waste: QD JS 9C
"""


@dataclass(frozen=True)
class Step:
    topic: Topic
    task: Task
    piles: tuple[Pile, ...] = ()  # Those that the step speaks of, to be pointed at.
    line: str = ""  # The move to make, or a puzzle's card moves; draws go between as needed.
    start: str = _DEAL

    @property
    def moves(self) -> tuple[Move, ...]:
        return read_moves(self.line)


LESSON = (
    Step(Topic.TABLE, Task.READ, FOUNDATIONS),
    Step(Topic.BASE_RANK, Task.MOVE, line="8H-F"),
    Step(Topic.BUILD_DOWN, Task.MOVE, line="TD-1"),
    Step(Topic.CORNER, Task.MOVE, line="KS-2"),
    Step(Topic.STOCK, Task.MOVE, line="draw"),
    Step(Topic.WASTE, Task.MOVE, line="QD-2"),
    Step(Topic.UNDO, Task.UNDO, (Pile.RESERVE, Pile.COLUMN_2)),
    Step(Topic.RESERVE_FIRST, Task.MOVE, line="QH-2"),
    Step(Topic.WHOLE_COLUMN, Task.MOVE, line="JC-2"),
    Step(Topic.HINT, Task.ASK_HINT),
    Step(Topic.FINISH, Task.WIN),
)
PUZZLES = (
    Step(Topic.KEEP_DOWN, Task.SOLVE, line="4S-1 3D-1", start=_KEEP_DOWN),
    Step(Topic.SHIFT_PACKETS, Task.SOLVE, line="8H-1 5H-F", start=_SHIFT_PACKETS),
    Step(Topic.SPLIT_COLUMN, Task.SOLVE, line="9S-2 TH-F", start=_SPLIT_COLUMN),
)
# The setting `lesson_step` is an index into this.
STEPS = (*LESSON, *PUZZLES)


def saved_step(index: int) -> Step:
    return STEPS[index if index < len(STEPS) else 0]


def series_of(step: Step) -> tuple[Step, ...]:
    return PUZZLES if step in PUZZLES else LESSON


def place_in(series: tuple[Step, ...], index: int) -> Step:
    """Where the lesson or the puzzles go on, given the saved index."""
    return saved_step(index) if saved_step(index) in series else series[0]


def game_at(step: Step) -> Game:
    """The game as it stands when the step begins."""
    game = read_game(step.start)
    for earlier in STEPS[: STEPS.index(step)]:
        if earlier.start != step.start:
            continue
        if earlier.task is Task.MOVE:
            game.play(earlier.moves[0], ASSISTS)
        elif earlier.task is Task.UNDO:
            game.undo()
    return game


def is_on_the_way(puzzle: Step, position: Position) -> bool:
    """Whether the position lies on the puzzle's one way to win. Every other one is lost."""
    return _without_draws(position) in _way(puzzle)


@cache
def _way(puzzle: Step) -> set[object]:
    game, way = read_game(puzzle.start), set()
    for move in puzzle.moves:
        way.add(_without_draws(game.position))
        while not is_legal(game.position, move):
            game.play(DRAW, ASSISTS)
        game.play(move, ASSISTS)
    return way


def _without_draws(position: Position) -> object:
    """All of a position that drawing leaves as it is."""
    return position.up, position.reserve, position.columns
