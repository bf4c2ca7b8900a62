"""The Play menu."""

from canfield_qt.engine.chances import all_up
from canfield_qt.engine.rules import DRAW, is_legal
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.activity import Stage
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import action
from canfield_qt.wording.grammar import translate


def _can_draw(parts: Parts) -> bool:
    return is_legal(parts.position, DRAW)


def _send_up(parts: Parts) -> None:
    if not parts.model.hand.send_up():
        parts.tell(translate("Refusal", "No card can go to a foundation now."))


# fmt: off
#: A menu's title: the moves of the game.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Play"), (
    action("undo", QT_TRANSLATE_NOOP("Action", "Undo"), "U Ctrl+Z",
           lambda p: p.model.session.undo(), lambda p: p.model.session.game.can_undo,
           stages=Stage.FREE_PLAY),
    action("redo", QT_TRANSLATE_NOOP("Action", "Redo"), "Shift+U Ctrl+Y Ctrl+Shift+Z",
           lambda p: p.model.session.redo(), lambda p: p.model.session.game.can_redo,
           stages=Stage.FREE_PLAY),
    None,
    action("draw", QT_TRANSLATE_NOOP("Action", "Draw from the stock"), "Space",
           lambda p: p.model.hand.draw(), _can_draw),
    action("draw_on", QT_TRANSLATE_NOOP("Action", "Draw until a card can be played"), "D",
           lambda p: p.model.hand.draw_on(), _can_draw),
    action("send_up", QT_TRANSLATE_NOOP("Action", "Send up every card that can go"), "Shift+F",
           _send_up, lambda p: all_up(p.position)),
))
# fmt: on
