"""What the lesson teaches: its prepared deal and its steps.

The sentences are in `wording/lesson_text.py`, and name these cards.
"""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import FOUNDATIONS, Pile, Position
from canfield_qt.engine.reading import read_game, read_moves
from canfield_qt.engine.rules import DRAW, Move, fits_foundation, play

# The deal is made for these, whatever the player's settings.
ASSISTS = Assists(autoplay=True, autofinish=True)
# The setting `lesson_step` of a player who has won the lesson. Release 2 also stored 12 and 13.
FINISHED = 11


class Topic(IntEnum):
    """The setting `lesson_step` stores these numbers, so a new topic takes a new one."""

    TABLE = 0
    BASE_RANK = 1
    BUILD_DOWN = 2
    CORNER = 3
    STOCK = 4
    WASTE = 5
    UNDO = 6
    RESERVE_FIRST = 7
    WHOLE_COLUMN = 8
    HINT = 9
    TURN_OVER = 10
    AUTOPLAY = 14
    EMPTY_COLUMN = 15
    WINNABLE = 16
    FINISH = 17


class Task(Enum):
    """What the player does to finish a step."""

    READ = auto()
    MOVE = auto()
    UNDO = auto()
    FOLLOW_HINT = auto()
    DRAW_ON = auto()
    ASK_WINNABLE = auto()
    WIN = auto()


# The 7 of diamonds shows only on the second pass, and the 9 of spades only once the empty column
# is filled. The 10 of hearts then holds the ending back until the player has made some moves.
_DEAL = """
Draw: 3
Base: 7
Foundations: 7H
Reserve: 9C 9D 9H 8C 8S 8D 7C 7S KC QH KS TD 8H
Column 1: JC
Column 2: AD
Column 3: TC
Column 4: 5C
Stock: 9S 3H QD 7D TH AH 2S JH JD TS QS QC JS AC KH KD 2D 2C AS 3D 3C 2H 4D 4C 3S 5D 4S 4H 6C 5S 5H 6S 6H 6D
"""  # noqa: E501


@dataclass(frozen=True)
class LessonStep:
    topic: Topic
    task: Task
    piles: tuple[Pile, ...] = ()  # Those that the step speaks of, to be pointed at.
    move_text: str = ""

    @property
    def move(self) -> Move | None:
        """The one move that the step lets the player make."""
        return next(iter(read_moves(self.move_text)), None)


LESSON = (
    LessonStep(Topic.TABLE, Task.READ, FOUNDATIONS),
    LessonStep(Topic.BASE_RANK, Task.MOVE, move_text="8H-F"),
    LessonStep(Topic.BUILD_DOWN, Task.MOVE, move_text="TD-1"),
    LessonStep(Topic.CORNER, Task.MOVE, move_text="KS-2"),
    LessonStep(Topic.STOCK, Task.MOVE, move_text="draw"),
    LessonStep(Topic.WASTE, Task.MOVE, move_text="QD-2"),
    LessonStep(Topic.UNDO, Task.UNDO, (Pile.RESERVE, Pile.COLUMN_2)),
    LessonStep(Topic.RESERVE_FIRST, Task.MOVE, move_text="QH-2"),
    LessonStep(Topic.WHOLE_COLUMN, Task.MOVE, move_text="JC-2"),
    LessonStep(Topic.HINT, Task.FOLLOW_HINT, move_text="QD-1"),
    LessonStep(Topic.TURN_OVER, Task.DRAW_ON, move_text="draw"),
    LessonStep(Topic.AUTOPLAY, Task.MOVE, move_text="7D-F"),
    LessonStep(Topic.EMPTY_COLUMN, Task.MOVE, move_text="3H-3"),
    LessonStep(Topic.WINNABLE, Task.ASK_WINNABLE),
    LessonStep(Topic.FINISH, Task.WIN),
)


def saved_step(number: int) -> LessonStep:
    """Where the lesson goes on. One that was finished starts afresh."""
    return next((step for step in LESSON if step.topic == number), LESSON[0])


def draws_left(position: Position) -> list[Move]:
    """The draws that bring up the 7 of diamonds, which is the first card that fits."""
    draws = []
    while not (position.waste and fits_foundation(position, position.waste[-1])):
        draws.append(DRAW)
        position = play(position, DRAW).position
    return draws


def game_at(step: LessonStep) -> Game:
    """The game as it stands when the step begins."""
    game = read_game(_DEAL)
    for earlier in LESSON[: LESSON.index(step)]:
        if earlier.task is Task.UNDO:
            game.undo()
        elif earlier.task is Task.DRAW_ON:
            game.play_all(draws_left(game.position), ASSISTS)
        elif earlier.move:
            game.play(earlier.move, ASSISTS)
    return game
