"""The moves by key, for the Accessibility menu."""

from PySide6.QtWidgets import QMainWindow

from canfield_qt.engine.position import SOURCES, Pile
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.activity import Stage
from canfield_qt.model.place import Place
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import Run, action, per_column


def _play(pile: Pile) -> Run:
    return lambda p: p.model.hand.play_pile(pile)


def _pick_up(pile: Pile) -> Run:
    return lambda p: p.model.hand.pick_up(Place(pile))


def _play_at_cursor(parts: Parts) -> None:
    hand = parts.model.hand
    pile, depth = hand.cursor
    if pile in SOURCES and depth is None:
        hand.play_pile(pile)
    else:
        hand.play_place(hand.cursor)


def _step(parts: Parts, rightwards: int) -> None:
    parts.model.hand.step(-rightwards if parts.appearance.look.mirrored else rightwards)


def _step_group(parts: Parts, direction: int) -> None:
    if not parts.model.hand.step_group(direction):
        QMainWindow.focusNextPrevChild(parts.window, direction > 0)


# fmt: off
#: A submenu's title. To play a card is to move it to its best spot.
PLAY_A_CARD = Menu(QT_TRANSLATE_NOOP("Action", "Play a card"), (
    #: Plays a card, or the cards, of that column.
    *per_column("column", QT_TRANSLATE_NOOP("Action", "Play column {number}"), "", _play),
    action("reserve", QT_TRANSLATE_NOOP("Action", "Play the reserve card"), "R",
           _play(Pile.RESERVE)),
    action("waste", QT_TRANSLATE_NOOP("Action", "Play the waste card"), "W", _play(Pile.WASTE)),
    action("play_cursor", QT_TRANSLATE_NOOP("Action", "Play the card at the cursor"), "",
           _play_at_cursor),
))

#: A submenu's title: to take cards in hand, and then choose where they go.
PICK_UP = Menu(QT_TRANSLATE_NOOP("Action", "Pick up cards"), (
    *per_column("pick_column", QT_TRANSLATE_NOOP("Action", "Pick up column {number}"), "Shift+",
           _pick_up, stages=Stage.PLAY),
    action("pick_reserve", QT_TRANSLATE_NOOP("Action", "Pick up the reserve card"), "Shift+R",
           _pick_up(Pile.RESERVE), stages=Stage.PLAY),
    action("pick_waste", QT_TRANSLATE_NOOP("Action", "Pick up the waste card"), "Shift+W",
           _pick_up(Pile.WASTE), stages=Stage.PLAY),
    action("put_back", QT_TRANSLATE_NOOP("Action", "Put the held cards back"), "Esc",
           lambda p: p.model.hand.put_back(), lambda p: p.model.hand.held),
))

CURSOR = Menu(QT_TRANSLATE_NOOP("Action", "Move the cursor"), (
    action("left", QT_TRANSLATE_NOOP("Action", "One pile to the left"), "Left",
           lambda p: _step(p, -1), repeats=True, at_cursor=True),
    action("right", QT_TRANSLATE_NOOP("Action", "One pile to the right"), "Right",
           lambda p: _step(p, 1), repeats=True, at_cursor=True),
    #: What the Up arrow does: it moves the cursor, or takes one more card in hand.
    action("up", QT_TRANSLATE_NOOP("Action", "Up the column, or hold more cards"), "Up",
           lambda p: p.model.hand.climb(1), repeats=True, at_cursor=True),
    action("down", QT_TRANSLATE_NOOP("Action", "Down the column, or hold fewer cards"),
           "Down", lambda p: p.model.hand.climb(-1), repeats=True, at_cursor=True),
    #: The groups are the stock, the waste, the foundations, the reserve and the columns.
    action("next_group", QT_TRANSLATE_NOOP("Action", "Next group of piles"), "Tab",
           lambda p: _step_group(p, 1), repeats=True, at_cursor=True),
    action("previous_group", QT_TRANSLATE_NOOP("Action", "Previous group of piles"),
           "Shift+Tab", lambda p: _step_group(p, -1), repeats=True, at_cursor=True),
    action("activate", QT_TRANSLATE_NOOP("Action", "Pick up or put down at the cursor"),
           "Enter", lambda p: p.model.hand.activate(p.model.hand.cursor), at_cursor=True),
))
# fmt: on
