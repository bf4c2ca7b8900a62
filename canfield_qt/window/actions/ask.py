"""The Ask menu."""

from canfield_qt.engine.position import Pile
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions.rows import Run, action, per_column
from canfield_qt.window.parts import Parts
from canfield_qt.wording import answers, piles


def _read(column: Pile) -> Run:
    return lambda p: p.tell(piles.column_in_full(p.position, column))


def _show_log(parts: Parts) -> None:
    from canfield_qt.window.dialogs.lists import LogDialog

    LogDialog(parts.window, parts.announcer.log).open()


# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Ask"), (
    action("ask_playable", QT_TRANSLATE_NOOP("Action", "Everything playable"), "T",
           lambda p: p.tell(piles.playable(p.position))),
    action("ask_where", QT_TRANSLATE_NOOP("Action", "Cursor, deal, moves and time"), "I",
           lambda p: p.tell(answers.whereabouts(p.model.session, p.model.hand))),
    None,
    action("ask_columns", QT_TRANSLATE_NOOP("Action", "All columns"), "C",
           lambda p: p.tell(answers.all_columns(p.position))),
    *per_column("ask_column", QT_TRANSLATE_NOOP("Action", "Column {number}, card by card"),
           "Ctrl+", _read),
    action("ask_foundations", QT_TRANSLATE_NOOP("Action", "Foundations"), "F",
           lambda p: p.tell(piles.foundations(p.position))),
    action("ask_base", QT_TRANSLATE_NOOP("Action", "Base rank"), "B",
           lambda p: p.tell(piles.base_rank(p.position))),
    action("ask_stock", QT_TRANSLATE_NOOP("Action", "Stock and waste"), "S",
           lambda p: p.tell(answers.stock_and_waste(p.position))),
    action("ask_next_pass", QT_TRANSLATE_NOOP("Action", "Seen cards on the next pass"),
           "Shift+S", lambda p: p.tell(answers.coming_up(p.model.session.game))),
    None,
    action("repeat", QT_TRANSLATE_NOOP("Action", "Last message again"), "L",
           lambda p: p.announcer.repeat()),
    action("log", QT_TRANSLATE_NOOP("Action", "Message log…"), "Ctrl+L", _show_log),
))
# fmt: on
