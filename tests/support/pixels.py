"""What the window has really painted, as against what it would paint afresh."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tests.support.contrast import bounds, changes
from tests.support.player import wait_until


def stale_pixels(player):
    """The bounds of whatever differs on the table from a fresh paint, or None."""
    # The clock, the solver or a timed switch may just have asked for a paint. What is stale stays.
    return _difference(player) and _difference(player)


def _difference(player):
    player.settle()
    banner = player.area.game_banner
    wait_until(lambda: not banner.graphicsEffect() and not player.view.awaits_second_click)
    player.settle()
    for _ in range(3):  # The scene asks for a paint, and then the widget does.
        QApplication.processEvents()
    QApplication.sendPostedEvents()
    window, view = player.window, player.view
    area = view.rect().translated(view.mapTo(window, QPoint()))
    painted = window.backingStore().paintDevice().copy(area)
    fresh = window.grab(area).toImage().convertToFormat(painted.format())
    # Smooth scaling rounds by the part that is painted.
    differing = {} if painted == fresh else changes(painted, fresh, at_least=1.03)
    return bounds(differing) if differing else None


def picture_of(player, rect):
    """A part of the table, with all that lies over it."""
    player.settle()
    corner = player.view.mapTo(player.window, QPoint())
    return player.window.grab(rect.toAlignedRect().translated(corner)).toImage()
