"""What the lesson shows and says at each moment, with the gesture for the input in use."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.model.activities.course import LESSON, LessonStep, Task, Topic, game_at
from canfield_qt.model.activities.lesson import Lesson, Phase
from canfield_qt.wording.directions import KeyOf
from canfield_qt.wording.grammar import listed, message, number, translate
from canfield_qt.wording.keys import key_in_words
from canfield_qt.wording.lesson_text import step_text


class Input(Enum):
    MOUSE = auto()
    TOUCH = auto()
    ONE_CLICK = auto()
    KEYS = auto()
    ONE_SWITCH = auto()
    TWO_SWITCHES = auto()


_POINTERS = (Input.MOUSE, Input.TOUCH, Input.ONE_CLICK)


class LessonPage(NamedTuple):
    progress: str
    title: str
    idea: str
    task: str
    gesture: str
    button: str  # It goes on. Empty while there is something to do on the table.

    @property
    def heading(self) -> str:
        #: How far the lesson is, and a step's title: "Step 2 of 15: The base rank."
        heading = translate("Lesson", "{progress}: {title}.")
        return heading.format(progress=self.progress, title=self.title)


def page(lesson: Lesson, using: Input, key_of: KeyOf) -> LessonPage:
    step, text, key_of = lesson.step, step_text(lesson.step.topic), partial(_in_words, key_of)
    title, idea, task = text.title, text.idea, text.task
    if lesson.phase is Phase.WON:
        #: The title of a step of the lesson, without a full stop.
        title, idea, task = translate("Lesson", "You won"), _farewell(lesson), ""
    elif lesson.phase is Phase.LOST:
        title, task = translate("Lesson", "A dead end"), ""
        idea = translate(
            "Lesson",
            "No useful move is left. That can happen in any game: undo some moves, or try again.",
        )
    button = _button(lesson)
    if using is Input.ONE_SWITCH:
        gesture = translate("Lesson", "Press your switch to choose what is offered.")
    elif using is Input.TWO_SWITCHES:
        gesture = translate("Lesson", "One switch goes to the next choice, and the other takes it.")
    elif lesson.awaits_next:
        gesture = _how_to_go_on(button, using, key_of)
    else:
        gesture = _gesture(step, using, key_of)
    return LessonPage(_progress(step), title, idea, task, gesture, button)


def correction(step: LessonStep, move: Move | None, using: Input) -> str:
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


def _in_words(key_of: KeyOf, action: str) -> str:
    return key_in_words(key_of(action))


def _progress(step: LessonStep) -> str:
    text = translate("Lesson", "Step {number} of {count}")
    return text.format(number=number(LESSON.index(step) + 1), count=number(len(LESSON)))


def _farewell(lesson: Lesson) -> str:
    ending = translate("Lesson", "Nothing was left to decide, so the ending played itself.")
    if lesson.leads_to_begun_game:
        return message(ending, translate("Lesson", "Your own game waits where you left it."))
    next_game = translate(
        "Lesson",
        "Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a "
        "time, so you can reach them all.",
    )
    return message(ending, next_game)


def _button(lesson: Lesson) -> str:
    if not lesson.awaits_next:
        return ""
    if lesson.phase is Phase.LOST:
        return translate("Lesson", "Try again")
    if lesson.phase is Phase.AT_WORK:
        #: A button that begins the lesson.
        return translate("Lesson", "Start")
    if lesson.leads_to_begun_game:
        return translate("Lesson", "Back to your game")
    return translate("Lesson", "Play a real game")


def _how_to_go_on(button: str, using: Input, key_of: KeyOf) -> str:
    if using is Input.KEYS and (key := key_of("activate") or key_of("play_hint")):
        #: {button} is the text of a button, such as "Start".
        return translate("Lesson", "{button}: press {key}.").format(button=button, key=key)
    return ""


def _gesture(step: LessonStep, using: Input, key_of: KeyOf) -> str:
    if using is Input.KEYS and (by_keys := _keys(step, key_of)):
        return message(_about_cursor(key_of) if step.topic is Topic.STOCK else "", by_keys)
    return _pointing(step, using)


def _about_cursor(key_of: KeyOf) -> str:
    keys = {"left": key_of("left"), "right": key_of("right"), "ask": key_of("ask_options")}
    #: Each placeholder is a key.
    text = translate(
        "Lesson",
        "{left} and {right} move a cursor over the piles, and the {ask} key tells what you can "
        "do there.",
    )
    return text.format(**keys) if all(keys.values()) else ""


def _keys(step: LessonStep, key_of: KeyOf) -> str:
    """The keys of a step in words, or nothing if the player has taken them away."""
    match step.task:
        case Task.WIN:
            return _keys_of_free_play(key_of)
        case Task.FOLLOW_HINT:
            keys = {"hint": key_of("hint"), "play": key_of("play_hint")}
            #: Each placeholder is a key, or a gamepad's button.
            text = translate("Lesson", "Press {hint} for the hint. To play it, press {play}.")
            return text.format(**keys) if all(keys.values()) else ""
        case Task.DRAW_ON if key := key_of("draw_on"):
            return translate("Lesson", "To draw until a card fits, press {key}.").format(key=key)
    return _key_of_one_press(step, key_of)


def _key_of_one_press(step: LessonStep, key_of: KeyOf) -> str:
    card = step.move.card if step.move else None
    pile = game_at(step).position.pile_of(card) if card else None
    if pile is None:
        action = {Task.UNDO: "undo", Task.ASK_WINNABLE: "winnable"}.get(step.task, "draw")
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
        "The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and "
        "for a hint with {hint}.",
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


def _pointing(step: LessonStep, using: Input) -> str:
    if step.task is Task.UNDO:
        return translate("Lesson", "Choose Undo in the toolbar.")
    if step.task is Task.FOLLOW_HINT:
        return translate("Lesson", "Choose Hint in the toolbar.")
    if step.task is Task.ASK_WINNABLE:
        return translate("Lesson", "Choose “Can I still win?” in the toolbar or the Coach menu.")
    if step.task is Task.WIN:
        return translate("Lesson", "Hint and Undo are in the toolbar.")
    if step.task is Task.DRAW_ON:
        if using is Input.TOUCH:
            return translate("Lesson", "Keep tapping the stock, even when it is empty.")
        return translate("Lesson", "Keep clicking the stock, even when it is empty.")
    if step.move == DRAW:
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
