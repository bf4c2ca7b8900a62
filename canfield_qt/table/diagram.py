"""A labelled picture of a table in play, for the help."""

from dataclasses import replace

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from canfield_qt.engine.game import Game
from canfield_qt.engine.reading import read_moves
from canfield_qt.look.art.cloth import paint_cloth
from canfield_qt.look.art.drawing import picture, rounded
from canfield_qt.look.look import Look
from canfield_qt.table.arrangement import Arrangement
from canfield_qt.table.layout import Layout
from canfield_qt.table.scene import TableScene
from canfield_qt.table.state import TableState

_DEAL, _MOVES = 2, "TC-2 JH-3 7S-F draw"


def table_picture(look: Look, width: int, pixel_ratio: float) -> QImage:
    """Deal 2 after a few moves, `width` logical pixels wide. The base rank is 7."""
    game = Game.dealt(_DEAL, 3)
    for move in read_moves(_MOVES):
        game.append(move, new_turn=True)
    plain = replace(look, zoom=1.0, text_scale=min(look.text_scale, 1.4), next_pass=False)
    stage = QRect(0, 0, width, round(width * 0.82))
    layout = Layout(stage.size(), plain, pixel_ratio, stage)
    table, owner = Arrangement(layout, game.position), QObject()
    scene = TableScene(owner)
    scene.use(layout)
    scene.animator.jump(table.placements)
    scene.decorate(table, TableState(game.position))
    lowest = max(table.card_rect(card).bottom() for card in table.placements)
    whole = QRectF(0, 0, width, round(lowest + layout.margin))

    def paint(painter: QPainter) -> None:
        painter.setClipPath(rounded(whole, layout.margin))
        paint_cloth(painter, whole, look.theme)
        scene.render(painter, whole, whole)

    return picture(whole, pixel_ratio, paint).toImage()
