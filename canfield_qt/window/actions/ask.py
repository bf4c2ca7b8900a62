"""The questions about the table, for the Accessibility menu."""

from canfield_qt.engine.position import Pile
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.window.actions import openers
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import Run, action, per_column
from canfield_qt.wording import answers, directions, piles, seen_cards
from canfield_qt.wording.style import Style


def _style(parts: Parts) -> Style:
    """An answer is the same at every verbosity."""
    return Style(tell_fits=parts.model.settings.tell_fits, kept_down=parts.model.coach.kept_down)


def _tell_next_pass(parts: Parts) -> None:
    seen = parts.model.session.game.seen
    answer, rows = seen_cards.coming_up(parts.position, seen), []
    if parts.announcer.log and parts.announcer.log[-1] == answer:
        rows = seen_cards.coming_up_rows(parts.position, seen)
    if rows:
        openers.next_pass(parts, rows)
    else:
        parts.tell(answer)


def _tell_options(parts: Parts) -> None:
    hand, key_of = parts.model.hand, parts.keymap.key_of
    if hand.held:
        parts.tell(directions.while_holding(parts.position, hand.held, hand.targets(), key_of))
    else:
        parts.tell(directions.at_pile(parts.position, hand.cursor.pile, key_of))


def _tell_whereabouts(parts: Parts) -> None:
    model = parts.model
    parts.tell(answers.whereabouts(model.session, model.hand, model.coach.kept_down))


def _read(column: Pile) -> Run:
    return lambda p: p.tell(piles.column_in_full(p.position, column))


# fmt: off
#: A submenu's title. Its entries are questions about the table, which the game answers aloud.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Ask about the table"), (
    #: Tells the top cards of the reserve, the waste and the columns.
    action("ask_playable", QT_TRANSLATE_NOOP("Action", "The top cards"), "T",
           lambda p: p.tell(answers.playable(p.position, _style(p)))),
    action("ask_table", QT_TRANSLATE_NOOP("Action", "The whole table"), "A",
           lambda p: p.tell(answers.whole_table(p.position, _style(p)))),
    action("ask_moves", QT_TRANSLATE_NOOP("Action", "Legal moves, with their keys"), "Shift+M",
           lambda p: p.tell(directions.legal_moves(p.position, p.keymap.key_of))),
    action("ask_unblock", QT_TRANSLATE_NOOP("Action", "What the reserve card needs"), "N",
           lambda p: p.tell(seen_cards.unblocking(p.position, p.model.session.game.seen))),
    action("find_card", QT_TRANSLATE_NOOP("Action", "Find a card…"), "Ctrl+F", openers.find_card),
    action("ask_options", QT_TRANSLATE_NOOP("Action", "What can I do here?"), "?",
           _tell_options),
    action("ask_where", QT_TRANSLATE_NOOP("Action", "Where am I?"), "I",
           _tell_whereabouts),
    None,
    Menu(QT_TRANSLATE_NOOP("Action", "Columns"), (
        action("ask_columns", QT_TRANSLATE_NOOP("Action", "All columns"), "C",
               lambda p: p.tell(answers.all_columns(p.position))),
        *per_column("ask_column", QT_TRANSLATE_NOOP("Action", "Column {number}, card by card"),
               "Ctrl+", _read),
    )),
    action("ask_foundations", QT_TRANSLATE_NOOP("Action", "Foundations and base rank"), "F B",
           lambda p: p.tell(piles.foundations_and_base(p.position)), was=("ask_base",)),
    action("ask_stock", QT_TRANSLATE_NOOP("Action", "Stock and waste"), "S",
           lambda p: p.tell(answers.stock_and_waste(p.position, _style(p)))),
    #: Tells which cards will come to the top the next time that the stock is gone through.
    action("ask_next_pass", QT_TRANSLATE_NOOP("Action", "The next pass through the stock"),
           "Shift+S", _tell_next_pass),
))
# fmt: on
