"""The prose of the lesson and the puzzles. It names the cards of `model/activities/course.py`."""

from typing import NamedTuple

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.model.activities.course import Topic
from canfield_qt.wording.grammar import translate


class StepText(NamedTuple):
    title: str
    idea: str
    task: str = ""
    when_won: str = ""
    when_lost: str = ""


_TEXTS = {
    Topic.TABLE: StepText(
        #: The card table.
        QT_TRANSLATE_NOOP("Lesson", "The table"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "You win by moving all 52 cards to the four foundations. The cards come from the "
            "reserve, a pile of 13, and from the stock, which you turn onto the waste. On the "
            "way, they can wait in the four columns. You will meet each pile in this practice "
            "deal.",
        ),
    ),
    Topic.BASE_RANK: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The base rank"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The first card dealt to a foundation sets the base rank, which is 7 in this deal. "
            "Every foundation starts with a 7 and goes up in suit.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Move the 8 of hearts from the reserve onto the 7 of hearts."),
    ),
    Topic.BUILD_DOWN: StepText(
        #: Putting cards on a column in falling order of rank.
        QT_TRANSLATE_NOOP("Lesson", "Building down"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The reserve has turned up its next card. A card that cannot go up yet can wait in "
            "a column. Columns go down, red on black and black on red.",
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
            "Lesson",
            "The face-down stock turns three cards at a time onto the waste. When it runs out, "
            "you can go through it again, as often as you like.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Draw from the stock."),
    ),
    Topic.WASTE: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The waste"),
        QT_TRANSLATE_NOOP(
            "Lesson", "Only the waste's top card can be played, to a column or a foundation."
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Try it: move the queen of diamonds onto the king of spades in column 2."
        ),
    ),
    Topic.UNDO: StepText(
        QT_TRANSLATE_NOOP("Lesson", "Changing your mind"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "That works, but the reserve's queen of hearts could have used the same place. No "
            "harm done: you can take back any move, as far as the deal.",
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
        QT_TRANSLATE_NOOP(
            "Lesson", "Move the jack of clubs onto the queen of hearts. The 10 comes with it."
        ),
    ),
    Topic.HINT: StepText(
        QT_TRANSLATE_NOOP("Lesson", "The hint"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The 7 of spades went up by itself, as any card does that is no longer needed "
            "below. When you don't see what to do next, a hint shows a move that leads to a win.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Ask for a hint."),
    ),
    Topic.FINISH: StepText(
        QT_TRANSLATE_NOOP("Lesson", "Your turn"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Play the reserve's cards, and draw when nothing fits. Once the rest is easy, the "
            "game finishes by itself.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Win the game. Five moves are enough."),
        when_won=QT_TRANSLATE_NOOP(
            "Lesson",
            "That was a whole game of Canfield, from the deal to the last card. Three short "
            "puzzles show the tricks that win harder deals.",
        ),
        when_lost=QT_TRANSLATE_NOOP(
            "Lesson",
            "No useful move is left. That can happen in any game: undo some moves, or try again.",
        ),
    ),
    Topic.KEEP_DOWN: StepText(
        #: A puzzle's title: leave a card in its column, though it fits its foundation.
        QT_TRANSLATE_NOOP("Lesson", "Keep a card down"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and "
            "the reserve's 3 of diamonds needs a place.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Find the one way to win. It takes two moves."),
        when_won=QT_TRANSLATE_NOOP(
            "Lesson",
            "The 5 held the 4, and the 4 held the reserve's 3. Before you send a card up, ask "
            "what it could still hold.",
        ),
        when_lost=QT_TRANSLATE_NOOP(
            "Lesson",
            "The 5 of hearts was the only place for the 4 of spades, which could have held the "
            "3 of diamonds.",
        ),
    ),
    Topic.SHIFT_PACKETS: StepText(
        #: A packet is the three cards that one draw turns.
        QT_TRANSLATE_NOOP("Lesson", "Shift the packets"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking "
            "a card from the waste shifts the packets after it on the next pass.",
        ),
        QT_TRANSLATE_NOOP(
            "Lesson", "Go through the stock, and choose the red 8 that brings up the 5 of hearts."
        ),
        when_won=QT_TRANSLATE_NOOP(
            "Lesson",
            "Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To "
            "reach a buried card, take one that comes before it.",
        ),
        when_lost=QT_TRANSLATE_NOOP(
            "Lesson",
            "The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. "
            "And it has filled the only place for a red 8.",
        ),
    ),
    Topic.SPLIT_COLUMN: StepText(
        QT_TRANSLATE_NOOP("Lesson", "Split a column"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The 10 of hearts fits its foundation, but two cards lie on it in column 1. You "
            "may move a part of a column, as well as the whole.",
        ),
        QT_TRANSLATE_NOOP("Lesson", "Find the one way to win. It takes two moves."),
        when_won=QT_TRANSLATE_NOOP(
            "Lesson",
            "Cards can cross between twins, such as the two red 10s, to uncover the one that "
            "you need. That was the last puzzle: you are ready for a real game.",
        ),
        when_lost=QT_TRANSLATE_NOOP(
            "Lesson",
            "The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go "
            "up, and the 10 of diamonds to hold the cards that cover it.",
        ),
    ),
}


def step_text(topic: Topic) -> StepText:
    return StepText(*(source and translate("Lesson", source) for source in _TEXTS[topic]))
