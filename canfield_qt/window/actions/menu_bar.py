"""The menus, in their order."""

from canfield_qt.input.actions import by_id
from canfield_qt.window.actions import ask, coach, game, help, play, view

MENUS = (game.MENU, play.MENU, coach.MENU, ask.MENU, view.MENU, help.MENU)
ACTIONS = by_id(MENUS)
