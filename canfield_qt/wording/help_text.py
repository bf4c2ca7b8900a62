"""The prose of the help."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cmp_to_key

from PySide6.QtCore import QCollator

from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.wording.family import differences
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.levels import all_levels


class Picture(Enum):
    """Stands before the paragraph that says what it shows."""

    TABLE = auto()
    FOUNDATION = auto()


_Paragraph = str | Picture | Callable[[], str]
# Each section is its heading, then its paragraphs.
_SECTIONS: tuple[tuple[str, *tuple[_Paragraph, ...]], ...] = (
    (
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
            "with that rank and goes up in suit, with the ace following the king. No card comes "
            "back.",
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
            "any playable card or run can go there.",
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
            "its best spot: its foundation, else a column that it builds on, else an empty "
            "column. Click the stock to draw.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "A right click sends a card up to its foundation. On the cloth, it sends up every "
            "card that can go.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "On the keyboard, a pile's key plays its card to the best spot. To choose the place "
            "yourself, pick the pile up and then press a column's key. The column gives whichever "
            "of its runs fits there.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You can also move the cursor with the arrow keys, and pick up and put down where it "
            "is.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Undo goes back as far as the deal. Straight after a restart, it returns you to where "
            "you were.",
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
            "Where the stock turns three cards, auto-play leaves the waste alone, because taking "
            "a card from it changes which cards come up on later passes. A waste card that fits "
            "gets a small mark, and the choice is yours.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Auto-finish plays the game out when the reserve has one card at most and sending "
            "cards up is all that is left to do.",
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
        all_levels,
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
            "Keep a card down while it can hold a reserve card, even if it fits its foundation.",
        ),
        QT_TRANSLATE_NOOP(
            "Help", "Don't bury the base rank: a suit cannot start until that card is up."
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "In Draw 3, count the waste. Each card that you take shifts the packets after it on "
            "the next pass, and brings other cards to the top.",
        ),
        QT_TRANSLATE_NOOP("Help", "Undo, and try the same moves in another order."),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "The coach"),
        QT_TRANSLATE_NOOP(
            "Help",
            "A hint is the next step of a real winning line, and following the hints always wins. "
            "To see the plan behind it, choose Why? or press the hint's key again. If no win is "
            "left or known, the hint says so.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You can ask whether the game can still be won, and go back to the last position that "
            "could. A win after any of this help is marked as helped, and sets no best.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "A review tells your errors from your luck, and finds where a game was lost. "
            "You can step through the game and play on from any point, as practice. Reviewing a "
            "game in progress counts as help.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The coach can also show you the whole solution. A game that it finishes counts as a "
            "loss.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Records"),
        QT_TRANSLATE_NOOP(
            "Help",
            "A game counts from your first move. Dealing a new game of the same kind before it is "
            "over is a loss. If you turn to another kind, or to a daily deal, it waits for you. "
            "Restarting goes on with the same game and its clock.",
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
            "The Game menu can back up your records, game and settings as one file, and restore "
            "them.",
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
            "With a screen reader, every action is answered by one message with all that it did. "
            "The Ask menu has keys that describe the table without moving the cursor.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Without a screen reader, the game's own voice can read the messages, the menus, the "
            "dialogs and this help. For a braille display, the settings have a style of short "
            "messages.",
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
            "Turn switch play on in the settings or the welcome. With one switch, the choices are "
            "offered in turn and a press takes one. With two, one steps and the other chooses.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The legal moves come first, then undo and more choices. The switches also work every "
            "menu and dialog, the lesson and the review.",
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
    QT_TRANSLATE_NOOP("Help", "Packet: the three cards that one draw turns in Draw 3."),
    QT_TRANSLATE_NOOP("Help", "Pass: one trip through the whole stock."),
    QT_TRANSLATE_NOOP(
        "Help", "Reserve: the pile of 13 cards of which only the top one is face up."
    ),
    QT_TRANSLATE_NOOP("Help", "Run: a card of a column with all that lie on it."),
    QT_TRANSLATE_NOOP("Help", "Stock: the face-down cards that you draw from."),
    QT_TRANSLATE_NOOP(
        "Help",
        "Twins: two cards of the same rank and colour. A run can cross from one to the other.",
    ),
    QT_TRANSLATE_NOOP(
        "Help", "Waste: the face-up pile that drawn cards go to. Only its top card plays."
    ),
)


def opening() -> str:
    goal = translate(
        "Help",
        "Move all 52 cards to the four foundations. Every deal that New game gives you is "
        "proven winnable.",
    )
    return message(goal, translate("Help", "The Help menu has a five-minute lesson."))


def sections() -> list[tuple[str, list[str | Picture]]]:
    table, rules, *others = [
        (translate("Help", heading), [_translated(each) for each in paragraphs])
        for heading, *paragraphs in _SECTIONS
    ]
    return [table, rules, (translate("Help", "Canfield's relatives"), _relatives()), *others]


def _relatives() -> list[str | Picture]:
    offer = translate(
        "Help",
        "New game also offers these relatives, each with its own records and its own unfinished "
        "game. Their deals are proven winnable too.",
    )
    return [offer, *map(differences, RELATIVES.values())]


def glossary() -> list[str]:
    """The entries, in the alphabetical order of the language."""
    entries = (translate("Help", entry) for entry in _GLOSSARY)
    return sorted(entries, key=cmp_to_key(QCollator().compare))


def _translated(paragraph: _Paragraph) -> str | Picture:
    if callable(paragraph):
        return paragraph()
    return paragraph if isinstance(paragraph, Picture) else translate("Help", paragraph)
