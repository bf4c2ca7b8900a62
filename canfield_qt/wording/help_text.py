"""The prose of the help."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cmp_to_key, partial

from PySide6.QtCore import QCollator

from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.wording.family import differences
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.levels import all_levels


class Picture(Enum):
    """Stands before the paragraph that says what it shows."""

    TABLE = auto()
    FOUNDATION = auto()


_Paragraph = str | Picture | Callable[[], str]
# Each section is its heading, then its paragraphs.
_SECTIONS: tuple[tuple[_Paragraph, ...], ...] = (
    (
        #: Throughout the help, write a menu entry, a button or a page just as you translate it
        #: there: "New game", "Continue", "Hearing", "Moving", and those in quotation marks.
        QT_TRANSLATE_NOOP("Help", "The table"),
        Picture.TABLE,
        QT_TRANSLATE_NOOP(
            "Help",
            "The top row has the stock, the waste and the four foundations. Under them are the "
            "reserve, which starts with 13 cards, and four columns.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "The rules"),
        QT_TRANSLATE_NOOP(
            "Help",
            "The first card dealt to a foundation sets the base rank. Every foundation starts "
            "with that rank and goes up in one suit, with the ace following the king. A card on a "
            "foundation stays there.",
        ),
        Picture.FOUNDATION,
        QT_TRANSLATE_NOOP(
            "Help",
            "For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, "
            "king, ace, 2, 3, 4, 5, 6.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Columns go down in alternating colours, and a king goes on an ace. You can move any "
            "card of a column together with all that lie on it.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "An emptied column takes the reserve's top card at once. When the reserve is gone, "
            "you can fill it from the waste or from another column.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The reserve's top card and the waste's top card can go to a foundation or a column.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is "
            "empty, drawing turns the waste over, as often as you like.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Making moves"),
        QT_TRANSLATE_NOOP(
            "Help",
            "Drag a card, or click it and then click where it goes. A double click sends it to "
            "its foundation if it fits there, or else to a column. Click the stock to draw.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "A right click on a card sends it up to its foundation. A right click on the bare "
            "table sends up every card that can go.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "On the keyboard, each column, the reserve and the waste has a key that plays it. To "
            "choose the place yourself, first pick the pile up, and then press a column's key. "
            "From a column, as many cards move as will fit. All the keys are listed at the end of "
            "this help.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You can also move the cursor with the arrow keys, and pick cards up or put them down "
            "where it is.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Undo takes moves back, right to the start if you like. Straight after a restart, it "
            "returns you to where you were.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "What the game does by itself"),
        QT_TRANSLATE_NOOP(
            "Help",
            "Auto-play sends a card up when nothing else could need it: when every card that "
            "could be built on it is already up. Cards of the base rank go straight up.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "In games that draw three cards, auto-play leaves the waste alone, because taking a "
            "card from it changes which cards you can reach later. A waste card that fits its "
            "foundation gets a small mark, and the choice is yours.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Auto-finish makes the last moves for you, once the reserve has one card at most, and "
            "drawing and sending cards up are enough to win.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You are told when no useful move is left. Auto-play and auto-finish can be switched "
            "off in the settings.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Why Canfield is hard"),
        QT_TRANSLATE_NOOP(
            "Help",
            "The game is named after Richard Canfield, a casino owner of the 1890s, whose guests "
            "are said to have paid for a deck and been paid for each card that they got up.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 "
            "lets you reach only every third card of the stock. Nearly three in ten shuffles "
            "cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can "
            "still lose a deal.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Tips for winning"),
        QT_TRANSLATE_NOOP(
            "Help",
            "Empty the reserve first. When its card and the waste's card fit the same place, play "
            "the reserve's.",
        ),
        QT_TRANSLATE_NOOP("Help", "Moving a whole column onto another frees a reserve card."),
        QT_TRANSLATE_NOOP(
            "Help",
            "Leave a card in its column while a reserve card could go on it, even if it fits its "
            "foundation.",
        ),
        QT_TRANSLATE_NOOP(
            "Help", "Don't bury the base rank: a suit cannot start until that card is up."
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "In Draw 3, each card that you take from the waste changes which cards come to the "
            "top the next time through the stock. To reach a buried card, take one that comes "
            "before it.",
        ),
        QT_TRANSLATE_NOOP("Help", "Undo, and try the same moves in another order."),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "The coach"),
        QT_TRANSLATE_NOOP(
            "Help",
            "A hint shows a move that leads to a win, so you can win by following the hints. To "
            "see the plan behind one, choose “Why?” or press the hint's key again. If the coach "
            "finds no win, it says so.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Choose “Can I still win?” at any time. If you cannot, the coach offers to take you "
            "back to where you could. A win after any of this counts as a win with help, and "
            "cannot set your best time or fewest moves.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "“Review this game” shows which moves were mistakes, what was only luck, and where a "
            "game was lost. You can step through the game and play on from any point, as "
            "practice. Reviewing a game in progress counts as help.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The coach can also show you the whole solution. Once it has made a move, the game "
            "counts as a loss.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "“Puzzles” in the Coach menu gives you short problems to solve. Some come from your "
            "own mistakes. Your game waits meanwhile.",
        ),
    ),
    (QT_TRANSLATE_NOOP("Help", "Levels"), all_levels),
    (
        #: A heading: the card games that are like Canfield, not the man's family.
        QT_TRANSLATE_NOOP("Help", "Canfield's relatives"),
        QT_TRANSLATE_NOOP(
            "Help",
            "New game also offers four games that are like Canfield, each with its own records. "
            "Their deals can be won too.",
        ),
        *(partial(differences, rules) for rules in RELATIVES.values()),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Records"),
        QT_TRANSLATE_NOOP(
            "Help",
            "A game counts from your first move. If you deal a new game of the same kind before "
            "it is over, it counts as a loss. Restarting is not a loss: the same game and its "
            "clock go on.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "If you turn to another kind of game, or to a daily deal, your unfinished game waits "
            "for you. To go back to it, choose its kind in New game, and then Continue.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Every move is saved, so you can quit at any time and go on later. Games opened from "
            "a file don't count.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Today's deal is the same for everyone. Begin it on the day, and winning it extends "
            "your daily streak. Earlier days can be played from the calendar.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "“Share and back up” in the Game menu can save your records, games and settings as "
            "one file, and restore them.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Seeing and hearing the game"),
        QT_TRANSLATE_NOOP(
            "Help",
            "The View menu makes the cards larger. The settings have larger text, high-contrast "
            "themes, large-print cards and other suit colours.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "With a screen reader, each move is answered by one message that tells all that it "
            "did. In the Accessibility menu, “Ask about the table” describes the cards without "
            "moving the cursor, and “Change the keys” lets you choose your own keys.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Without a screen reader, choose “Speak aloud” in the same menu. The game's own voice "
            "then reads the messages, the menus, the other windows and this help. For a braille "
            "display, the Hearing page of the settings has short messages.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The keys work from the toolbar and the buttons too. Tab leaves the table after the "
            "columns, and Escape returns to it or closes a message on it.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Playing with switches"),
        QT_TRANSLATE_NOOP(
            "Help",
            "A switch is a single large button. Turn switch play on in the welcome window, or on "
            "the Moving page of the settings. With one switch, the choices are offered in turn "
            "and a press takes one. With two, one goes to the next choice and the other takes it.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The moves come first, then a hint, undo and more choices. The switches also work "
            "every menu and window, the lesson and the review.",
        ),
    ),
)

# Each entry is a term, a colon and its meaning.
_GLOSSARY = (
    QT_TRANSLATE_NOOP(
        "Help",
        "Base rank: the rank that every foundation starts with. It changes from deal to deal.",
    ),
    QT_TRANSLATE_NOOP(
        "Help", "Column: one of the four piles on which you build down in alternating colours."
    ),
    QT_TRANSLATE_NOOP(
        "Help",
        "Foundation: one of the four piles that go up in suit. A card that moves there goes up.",
    ),
    QT_TRANSLATE_NOOP(
        "Help", "Deal: one shuffle of the cards. Each has a number, so that it can be played again."
    ),
    QT_TRANSLATE_NOOP("Help", "Pass: one trip through the whole stock."),
    QT_TRANSLATE_NOOP(
        "Help", "Reserve: the pile of 13 cards of which only the top one is face up."
    ),
    QT_TRANSLATE_NOOP("Help", "Rank: a card's number or picture, such as 7 or queen."),
    QT_TRANSLATE_NOOP("Help", "Stock: the face-down cards that you draw from."),
    QT_TRANSLATE_NOOP(
        "Help",
        "Cursor: the mark that the arrow keys move from pile to pile.",
    ),
    QT_TRANSLATE_NOOP(
        "Help", "Waste: the face-up pile that drawn cards go to. Only its top card plays."
    ),
)


def opening() -> list[str]:
    """How to play, in the fewest words."""
    return [
        translate(
            "Help",
            "Move all 52 cards to the four foundations. Every deal that Canfield picks for you "
            "can be won.",
        ),
        translate(
            "Help",
            "The top card of the reserve or of the waste can go up to a foundation, or wait in a "
            "column. When no card fits, draw from the stock.",
        ),
        translate(
            "Help",
            "Drag a card to move it, and click the stock to draw. For a five-minute lesson, "
            "choose “Learn to play” in the Help menu.",
        ),
    ]


def sections() -> list[tuple[str, list[str | Picture]]]:
    return [
        (translate("Help", str(heading)), [_translated(each) for each in paragraphs])
        for heading, *paragraphs in _SECTIONS
    ]


def glossary() -> list[str]:
    """The entries, in the alphabetical order of the language."""
    entries = (translate("Help", entry) for entry in _GLOSSARY)
    return sorted(entries, key=cmp_to_key(QCollator().compare))


def _translated(paragraph: _Paragraph) -> str | Picture:
    if callable(paragraph):
        return paragraph()
    return paragraph if isinstance(paragraph, Picture) else translate("Help", paragraph)
