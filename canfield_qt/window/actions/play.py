"""The Play menu."""

from PySide6.QtWidgets import QMainWindow

from canfield_qt.engine.chances import all_up
from canfield_qt.engine.position import Pile
from canfield_qt.engine.rules import DRAW, is_legal
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.place import Place
from canfield_qt.window.actions.access import SWITCHES
from canfield_qt.window.actions.rows import Run, action, per_column
from canfield_qt.window.parts import Parts
from canfield_qt.wording.grammar import translate


def _play(pile: Pile) -> Run:
    return lambda p: p.model.hand.play_pile(pile)


def _pick_up(pile: Pile) -> Run:
    return lambda p: p.model.hand.pick_up(Place(pile))


def _can_draw(parts: Parts) -> bool:
    return is_legal(parts.position, DRAW)


def _send_up(parts: Parts) -> None:
    if not parts.model.hand.send_up():
        parts.tell(translate("Refusal", "No card can go to a foundation now."))


def _step(parts: Parts, rightwards: int) -> None:
    parts.model.hand.step(-rightwards if parts.appearance.look.mirrored else rightwards)


def _step_group(parts: Parts, direction: int) -> None:
    if not parts.model.hand.step_group(direction):
        QMainWindow.focusNextPrevChild(parts.window, direction > 0)


def _show_moves(parts: Parts) -> None:
    from canfield_qt.window.dialogs.lists import MovesDialog

    MovesDialog(parts.window, parts.model).open()


# fmt: off
#: A submenu's title. To play a card is to move it to its best spot.
_PLAY_A_CARD = Menu(QT_TRANSLATE_NOOP("Action", "Play a card"), (
    #: Plays a card, or the cards, of that column.
    *per_column("column", QT_TRANSLATE_NOOP("Action", "Play column {number}"), "", _play),
    action("reserve", QT_TRANSLATE_NOOP("Action", "Play the reserve card"), "R",
           _play(Pile.RESERVE)),
    action("waste", QT_TRANSLATE_NOOP("Action", "Play the waste card"), "W", _play(Pile.WASTE)),
))

#: A submenu's title: to take cards in hand, and then choose where they go.
_PICK_UP = Menu(QT_TRANSLATE_NOOP("Action", "Pick up"), (
    *per_column("pick_column", QT_TRANSLATE_NOOP("Action", "Pick up column {number}"), "Shift+",
           _pick_up),
    action("pick_reserve", QT_TRANSLATE_NOOP("Action", "Pick up the reserve card"), "Shift+R",
           _pick_up(Pile.RESERVE)),
    action("pick_waste", QT_TRANSLATE_NOOP("Action", "Pick up the waste card"), "Shift+W",
           _pick_up(Pile.WASTE)),
    action("put_back", QT_TRANSLATE_NOOP("Action", "Put the held cards back"), "Esc",
           lambda p: p.model.hand.put_back(), lambda p: p.model.hand.held),
))

_CURSOR = Menu(QT_TRANSLATE_NOOP("Action", "Cursor"), (
    action("left", QT_TRANSLATE_NOOP("Action", "One pile to the left"), "Left",
           lambda p: _step(p, -1), repeats=True),
    action("right", QT_TRANSLATE_NOOP("Action", "One pile to the right"), "Right",
           lambda p: _step(p, 1), repeats=True),
    #: What the Up arrow does: it moves the cursor, or takes one more card in hand.
    action("up", QT_TRANSLATE_NOOP("Action", "Up the column, or hold more cards"), "Up",
           lambda p: p.model.hand.climb(1), repeats=True),
    action("down", QT_TRANSLATE_NOOP("Action", "Down the column, or hold fewer cards"),
           "Down", lambda p: p.model.hand.climb(-1), repeats=True),
    #: The groups are the stock, the waste, the foundations, the reserve and the columns.
    action("next_group", QT_TRANSLATE_NOOP("Action", "Next group of piles"), "Tab",
           lambda p: _step_group(p, 1), repeats=True),
    action("previous_group", QT_TRANSLATE_NOOP("Action", "Previous group of piles"),
           "Shift+Tab", lambda p: _step_group(p, -1), repeats=True),
    action("activate", QT_TRANSLATE_NOOP("Action", "Pick up or put down at the cursor"),
           "Enter", lambda p: p.model.hand.activate(p.model.hand.cursor)),
))

#: A menu's title: the moves of the game.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Play"), (
    action("undo", QT_TRANSLATE_NOOP("Action", "Undo"), "U Ctrl+Z",
           lambda p: p.model.session.undo(), lambda p: p.model.session.game.can_undo),
    action("redo", QT_TRANSLATE_NOOP("Action", "Redo"), "Shift+U Ctrl+Y Ctrl+Shift+Z",
           lambda p: p.model.session.redo(), lambda p: p.model.session.game.can_redo),
    None,
    action("draw", QT_TRANSLATE_NOOP("Action", "Draw from the stock"), "Space",
           lambda p: p.model.hand.draw(), _can_draw),
    action("draw_on", QT_TRANSLATE_NOOP("Action", "Draw until a card can be played"), "D",
           lambda p: p.model.hand.draw_on(), _can_draw),
    action("send_up", QT_TRANSLATE_NOOP("Action", "Send up every card that can go"), "Shift+F",
           _send_up, lambda p: all_up(p.position)),
    #: The moves that the rules allow now.
    action("moves", QT_TRANSLATE_NOOP("Action", "Legal moves…"), "M", _show_moves),
    _PLAY_A_CARD, _PICK_UP, _CURSOR, SWITCHES,
))
# fmt: on
