"""The prose of the lesson. It names the cards of `model/activities/course.py`."""

from typing import NamedTuple

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.model.activities.course import Topic
from canfield_qt.wording.grammar import translate


class StepText(NamedTuple):
    title: str
    idea: str
    task: str = ""


_TEXTS = {
    Topic.TABLE: StepText(
        #: The card table.
        QT_TRANSLATE_NOOP("Lesson", "The table"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "You win by moving all 52 cards to the four foundations. The cards come from the "
            "reserve, a pile of 13, and from the stock, which you turn onto the waste. On the "
            "way, they can wait in the four columns.",
        ),
    ),
    Topic.BASE_RANK: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The base rank"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The first card dealt to a foundation sets the base rank: 7 in this deal. Every "
            "foundation starts with a 7, then takes that suit's 8, and so on.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Move the 8 of hearts from the reserve onto the 7 of hearts."),
    ),
    Topic.BUILD_DOWN: StepText(
        #: Putting cards on a column in falling order of rank.
        QT_TRANSLATE_NOOP("Lesson", "Building down"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "A card that cannot go up to a foundation yet can wait in a column, on a card one "
            "rank higher: red on black, or black on red.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Move the 10 of diamonds onto the jack of clubs in column 1."),
    ),
    Topic.CORNER: StepText(
        #: Going from the ace to the king, or from the king to the ace.
        QT_TRANSLATE_NOOP("Lesson", "Turning the corner"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The ranks go round in a circle. In a column, a king goes on an ace. On a "
            "foundation, the ace follows the king.",
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Move the king of spades onto the ace of diamonds in column 2."
        ),
    ),
    Topic.STOCK: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The stock"),
        QT_TRANSLATE_NOOP(
            "Lesson", "The face-down stock turns three cards at a time onto the waste."
        ),
        QT_TRANSLATE_NOOP("Lesson", "Draw from the stock."),
    ),
    Topic.WASTE: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The waste"),
        QT_TRANSLATE_NOOP(
            "Lesson", "Only the waste's top card can be played, to a column or a foundation."
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Move the queen of diamonds onto the king of spades in column 2."
        ),
    ),
    Topic.UNDO: StepText(
        QT_TRANSLATE_NOOP("Lesson", "Changing your mind"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "That works, but the reserve's queen of hearts could have used the same place. You "
            "can take back any move.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Undo the move."),
    ),
    Topic.RESERVE_FIRST: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The reserve first"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The waste's cards come round again, but the reserve's top card blocks all those "
            "under it. When both fit, play the reserve's.",
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Move the queen of hearts from the reserve onto the king of spades."
        ),
    ),
    Topic.WHOLE_COLUMN: StepText(
        QT_TRANSLATE_NOOP("Lesson", "Moving a whole column"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "A card moves with all that lie on it. An emptied column takes the reserve's top "
            "card at once, so moving a whole column frees a reserve card.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Move the jack of clubs onto the queen of hearts."),
    ),
    Topic.HINT: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The hint"),
        QT_TRANSLATE_NOOP(
            "Lesson", "When you don't see what to do next, a hint shows a move that leads to a win."
        ),
        QT_TRANSLATE_NOOP("Lesson", "Ask for a hint, and make its move."),
    ),
    Topic.TURN_OVER: StepText(
        #: The waste is turned face down, and becomes the stock again.
        QT_TRANSLATE_NOOP("Lesson", "Turning the waste over"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "When the stock is empty, one more draw turns the waste over, as often as you like. "
            "You took a card out, so other cards will come to the top.",
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Go through the stock and round again, until the 7 of diamonds shows."
        ),
    ),
    Topic.AUTOPLAY: StepText(
        #: A step's title: a card goes to its foundation by auto-play.
        QT_TRANSLATE_NOOP("Lesson", "Going up by itself"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "A card that the columns cannot need goes up by itself, as both black 7s did. The "
            "rest of the reserve waits only for the last 7.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Move the 7 of diamonds to the empty foundation."),
    ),
    Topic.EMPTY_COLUMN: StepText(
        QT_TRANSLATE_NOOP("Lesson", "An empty column"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The reserve is used up, so an empty column now stays empty until you fill it. Any "
            "card from the waste may go there.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Move the 3 of hearts from the waste into column 3."),
    ),
    Topic.WINNABLE: StepText(
        QT_TRANSLATE_NOOP("Lesson", "Asking the coach"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "A wrong move can lose a deal. The coach can tell you if that has happened, and take "
            "you back to where you could win.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Ask whether you can still win."),
    ),
    Topic.FINISH: StepText(
        #: A step's title: the last moves of a game.
        QT_TRANSLATE_NOOP("Lesson", "The ending"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Once drawing and sending cards up are enough to win, the ending plays itself.",
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Your turn: play what fits, and draw when nothing does. Four moves can win."
        ),
    ),
}


def step_text(topic: Topic) -> StepText:
    return StepText(*(source and translate("Lesson", source) for source in _TEXTS[topic]))
