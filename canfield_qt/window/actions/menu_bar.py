"""The menus, in their order."""

from canfield_qt.input.actions import by_id
from canfield_qt.input.dispatcher import Handler
from canfield_qt.window.actions import access, coach, game, help, play, view
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import Row

MENUS = (game.MENU, play.MENU, coach.MENU, view.MENU, access.MENU, help.MENU)
ACTIONS = by_id(MENUS)


def handlers(parts: Parts) -> dict[str, Handler]:
    return {id: row.handler(parts) for id, row in ACTIONS.items() if isinstance(row, Row)}
