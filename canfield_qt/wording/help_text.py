"""The prose of the help."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.wording.grammar import translate

# Each section is its heading, then its paragraphs.
_SECTIONS = (
    (
        QT_TRANSLATE_NOOP("Help", "The game"),
        QT_TRANSLATE_NOOP(
            "Help",
            "Move all 52 cards to the four foundations. Every deal that New game gives you is "
            "proven winnable.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The top row has the stock, the waste and the four foundations. Under them are the "
            "reserve, with 13 cards, and four columns.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The first card dealt to a foundation sets the base rank. Every foundation starts "
            "with that rank and goes up in suit, with the ace following the king. No card comes "
            "back.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Columns go down in alternating colours, and a king goes on an ace. You can move "
            "any card of a column together with all that lie on it.",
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
            "The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it "
            "is empty, drawing turns the waste over, as often as you like.",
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
            "On the keyboard, a pile's key plays its card to the best spot. To choose the place "
            "yourself, pick the pile up and then press a column's key. The column gives "
            "whichever of its runs fits there.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You can also move the cursor with the arrow keys, and pick up and put down where "
            "it is.",
        ),
        QT_TRANSLATE_NOOP(
            "Help", "Undo goes back as far as the deal, and restarting can be redone."
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "What the game does by itself"),
        QT_TRANSLATE_NOOP(
            "Help",
            "Auto-play sends a card up when nothing else could need it: when both cards of the "
            "other colour one rank lower are already up. Cards of the base rank go straight up.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "In Draw 3, auto-play leaves the waste alone, because taking a card from it changes "
            "which cards come up on later passes. A waste card that fits gets a small mark, "
            "and the choice is yours.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Auto-finish plays the game out when the reserve has no face-down card and sending "
            "cards up is all that is left to do.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You are told when no useful move is left. Auto-play and auto-finish can be "
            "switched off in the settings.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Tips for winning"),
        QT_TRANSLATE_NOOP(
            "Help",
            "Empty the reserve first. When its card and the waste's card fit the same place, "
            "play the reserve's.",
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
            "A hint is the next step of a real winning line, and following the hints always "
            "wins. If no win is left or known, the hint says so.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "You can ask whether the game can still be won, and go back to the last position "
            "that could. A win after any of this help is marked as helped, and sets no best.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "The coach can also show you the whole solution. A game that it finishes counts as "
            "a loss.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Records"),
        QT_TRANSLATE_NOOP(
            "Help",
            "A game counts from your first move. Leaving it for another is a loss. Restarting "
            "goes on with the same game and its clock.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Every move is saved, so you can quit at any time and go on later. Games opened "
            "from a file don't count.",
        ),
    ),
    (
        QT_TRANSLATE_NOOP("Help", "Playing by ear or with switches"),
        QT_TRANSLATE_NOOP(
            "Help",
            "With a screen reader, every action is answered by one message with all that it "
            "did. The Ask menu has keys that describe the table without moving the cursor.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Switch play is in the settings. It steps through the legal moves, then undo, then "
            "more choices, such as a hint or a new game.",
        ),
        QT_TRANSLATE_NOOP(
            "Help",
            "Keys without Ctrl work while the table has the focus. Tab leaves the table after "
            "the columns, and Escape returns to it or closes a message on it.",
        ),
    ),
)


def sections() -> list[tuple[str, list[str]]]:
    return [
        (translate("Help", heading), [translate("Help", text) for text in paragraphs])
        for heading, *paragraphs in _SECTIONS
    ]
