"""What the lesson shows and says at each moment, with the gesture for the input in use."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.model.activities.course import PUZZLES, Step, Task, Topic, game_at, series_of
from canfield_qt.model.activities.lesson import Lesson, Phase
from canfield_qt.wording.grammar import listed, number, translate
from canfield_qt.wording.lesson_text import step_text

KeyOf = Callable[[str], str]  # From an action's id to its key, or to nothing if it has none.


class Input(Enum):
    MOUSE = auto()
    TOUCH = auto()
    ONE_CLICK = auto()
    KEYS = auto()
    ONE_SWITCH = auto()
    TWO_SWITCHES = auto()


_POINTERS = (Input.MOUSE, Input.TOUCH, Input.ONE_CLICK)


class Page(NamedTuple):
    progress: str
    title: str
    idea: str
    task: str
    gesture: str
    button: str  # It goes on. Empty while there is something to do on the table.

    @property
    def heading(self) -> str:
        #: How far the lesson is, and a step's title: "Step 2 of 11: The base rank."
        heading = translate("Lesson", "{progress}: {title}.")
        return heading.format(progress=self.progress, title=self.title)


def page(lesson: Lesson, using: Input, key_of: KeyOf) -> Page:
    step, text = lesson.step, step_text(lesson.step.topic)
    title, idea, task = text.title, text.idea, text.task
    if lesson.phase is Phase.WON:
        #: The title of a step of the lesson, without a full stop.
        title, idea, task = translate("Lesson", "You won"), text.when_won, ""
    elif lesson.phase is Phase.LOST:
        title, idea, task = translate("Lesson", "A dead end"), text.when_lost, ""
    button = _button(lesson)
    if using is Input.ONE_SWITCH:
        gesture = translate("Lesson", "Press your switch to choose what is offered.")
    elif using is Input.TWO_SWITCHES:
        gesture = translate("Lesson", "Step with one switch, and choose with the other.")
    elif lesson.awaits_next:
        gesture = _how_to_go_on(button, using, key_of)
    else:
        gesture = _gesture(step, using, key_of)
    return Page(_progress(step), title, idea, task, gesture, button)


def correction(step: Step, move: Move | None, using: Input) -> str:
    """Why a legal move was held back. An illegal one, None here, has had the game's own reason."""
    if move is None and step.topic is Topic.WHOLE_COLUMN and using in _POINTERS:
        return translate("Lesson", "To move the whole column, take it by the jack.")
    if move is None:
        return ""
    if step.task is Task.READ:
        return translate("Lesson", "The cards can be moved from the next step on.")
    # In these steps, column 2 waits for a red queen.
    is_other_queen = move.column is Pile.COLUMN_2
    if step.topic in (Topic.STOCK, Topic.WASTE) and is_other_queen:
        return translate(
            "Lesson", "Well spotted: that is the better move, and we come to it in a moment."
        )
    if step.topic is Topic.RESERVE_FIRST and is_other_queen:
        #: The waste's queen will show again on the next pass through the stock.
        return translate("Lesson", "That queen will come round again. Take the one in the reserve.")
    return translate("Lesson", "The rules allow that move, but this step has another one to show.")


def _progress(step: Step) -> str:
    steps = series_of(step)
    if steps is PUZZLES:
        text = translate("Lesson", "Puzzle {number} of {count}")
    else:
        text = translate("Lesson", "Step {number} of {count}")
    return text.format(number=number(steps.index(step) + 1), count=number(len(steps)))


def _button(lesson: Lesson) -> str:
    if not lesson.awaits_next:
        return ""
    if lesson.phase is Phase.LOST:
        return translate("Lesson", "Try again")
    if lesson.phase is Phase.AT_WORK:
        #: A button that begins the lesson.
        return translate("Lesson", "Start")
    if lesson.is_last:
        return translate("Lesson", "Play a real game")
    if lesson.step in PUZZLES:
        return translate("Lesson", "Next puzzle")
    return translate("Lesson", "Try the puzzles")


def _how_to_go_on(button: str, using: Input, key_of: KeyOf) -> str:
    if using is Input.KEYS and (key := key_of("activate") or key_of("play_hint")):
        #: {button} is the text of a button, such as "Next puzzle".
        return translate("Lesson", "{button}: press {key}.").format(button=button, key=key)
    return ""


def _gesture(step: Step, using: Input, key_of: KeyOf) -> str:
    by_keys = _keys(step, key_of) if using is Input.KEYS else ""
    return by_keys or _pointing(step, using)


def _keys(step: Step, key_of: KeyOf) -> str:
    """Empty if the player has taken the keys away."""
    if step.task in (Task.WIN, Task.SOLVE):
        return _keys_of_free_play(key_of)
    card = step.moves[0].card if step.task is Task.MOVE else None
    pile = game_at(step).position.pile_of(card) if card else None
    if pile is None:
        action = {Task.UNDO: "undo", Task.ASK_HINT: "hint"}.get(step.task, "draw")
        text = translate("Lesson", "Press {key}.")
    elif pile.is_column:
        action = f"column_{pile.number}"
        text = translate("Lesson", "Press {key}, the key of its column.")
    elif pile is Pile.RESERVE:
        action, text = "reserve", translate("Lesson", "Press {key}, the reserve's key.")
    else:
        action, text = "waste", translate("Lesson", "Press {key}, the waste's key.")
    if key_of(action):
        return text.format(key=key_of(action))
    keys = {name: key_of(name) for name in ("left", "right", "play_cursor")}
    #: Each placeholder is a gamepad's button. "It" is the card that the step has just named.
    text = translate(
        "Lesson", "Move the cursor to it with {left} and {right}, then press {play_cursor}."
    )
    return text.format(**keys) if pile and all(keys.values()) else ""


def _keys_of_free_play(key_of: KeyOf) -> str:
    piles = [*(f"column_{column.number}" for column in COLUMNS), "reserve", "waste"]
    keys = {
        "piles": listed(filter(None, map(key_of, piles))),
        "draw": key_of("draw"),
        "ask": key_of("ask_playable"),
        "hint": key_of("hint"),
    }
    #: Each placeholder is a key; {piles} is a list of six.
    text = translate(
        "Lesson",
        "The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, "
        "and for a hint with {hint}.",
    )
    if not keys["piles"]:
        keys["piles"] = key_of("play_cursor")
        #: Each placeholder is a gamepad's button.
        text = translate(
            "Lesson",
            "{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with "
            "{ask}, and for a hint with {hint}.",
        )
    return text.format(**keys) if all(keys.values()) else ""


def _pointing(step: Step, using: Input) -> str:
    if step.task is Task.UNDO:
        return translate("Lesson", "Choose Undo in the toolbar.")
    if step.task is Task.ASK_HINT:
        return translate("Lesson", "Choose Hint in the toolbar.")
    if step.task is not Task.MOVE:
        return translate("Lesson", "Hint and Undo are in the toolbar.")
    if step.moves[0] == DRAW:
        if using is Input.TOUCH:
            return translate("Lesson", "Tap the stock.")
        return translate("Lesson", "Click the stock.")
    if using is Input.ONE_CLICK:
        #: "It" is the card that the step has just named.
        return translate("Lesson", "Click or tap it.")
    if using is Input.TOUCH:
        #: "It" is the card that the step has just named.
        return translate("Lesson", "Drag it there, or double-tap it.")
    #: "It" is the card that the step has just named.
    return translate("Lesson", "Drag it there, or double-click it.")
