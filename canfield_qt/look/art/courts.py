"""The court figures: SVG drawings of half a card, dressed by the theme and the suit."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from canfield_qt.engine.cards import Suit
from canfield_qt.look.art.drawing import HEIGHT, WIDTH, mixed, path_from, pen, smooth, turn_round
from canfield_qt.look.art.suits import Stamp
from canfield_qt.look.theme import Theme
from canfield_qt.paths import bundled

COURTS = {10: "jack", 11: "queen", 12: "king"}

_BELT = path_from("M10 67.4 L90 67.4 Q91.6 70 90 72.6 L10 72.6 Q8.4 70 10 67.4 Z")
_LINE = 0.55


def paint_court(painter: QPainter, rank: int, stamp: Stamp, theme: Theme) -> None:
    figure = _figure(rank, stamp.suit, theme)
    with smooth(painter):
        if stamp.suit in (Suit.DIAMONDS, Suit.CLUBS):  # These look the other way.
            painter.translate(WIDTH, 0)
            painter.scale(-1, 1)
        _paint_both_ends(painter, figure)
    _paint_belt(painter, stamp, theme)


def _paint_both_ends(painter: QPainter, figure: QSvgRenderer) -> None:
    """Rendering is the cost of a card, so it is done once, on the device's own pixels."""
    to_device = painter.deviceTransform()
    area = to_device.mapRect(QRectF(0, 0, WIDTH, HEIGHT / 2 + 1)).toAlignedRect()
    to_image = to_device * QTransform.fromTranslate(-area.left(), -area.top())
    half = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
    half.fill(Qt.GlobalColor.transparent)
    with QPainter(half) as engraver:
        engraver.setTransform(to_image)
        figure.render(engraver, QRectF(0, 0, WIDTH, HEIGHT))
    for _ in range(2):
        with smooth(painter):
            painter.setTransform(to_image.inverted()[0], combine=True)
            painter.drawImage(0, 0, half)
        turn_round(painter)


def _paint_belt(painter: QPainter, stamp: Stamp, theme: Theme) -> None:
    """It hides the seam between the halves, and its clasp bears the suit."""
    centre = QPointF(WIDTH / 2, HEIGHT / 2)
    with smooth(painter):
        painter.setPen(pen(theme.court_line, _LINE))
        painter.setBrush(QColor(theme.court_gold))
        painter.drawPath(_BELT)
        studs = [QPointF(centre.x() + side * x, 70) for side in (-1, 1) for x in range(13, 39, 4)]
        painter.drawEllipse(centre, 9, 9)
        painter.setBrush(QColor(theme.card))
        painter.drawEllipse(centre, 7.4, 7.4)
        painter.setPen(pen(theme.court_line, 1.3))
        painter.drawPoints(studs)
    stamp.print(painter, centre.x(), centre.y(), 10)


@lru_cache(maxsize=24)
def _figure(rank: int, suit: Suit, theme: Theme) -> QSvgRenderer:
    drawing = bundled("resources", "cards", f"{COURTS[rank]}.svg").read_text(encoding="utf-8")
    style = f'<style type="text/css">{_costume(rank, suit, theme)}</style>'
    return QSvgRenderer(re.sub("<style.*</style>", style, drawing, flags=re.DOTALL).encode())


def _costume(rank: int, suit: Suit, theme: Theme) -> str:
    """The style sheet of one figure. Red suits wear red, so that a glance tells the colour."""
    robe, trim = {
        Suit.CLUBS: (theme.court_green, theme.court_blue),
        Suit.DIAMONDS: (theme.court_red, theme.court_green),
        Suit.HEARTS: (theme.court_red, theme.court_blue),
        Suit.SPADES: (theme.court_blue, theme.court_red),
    }[suit]
    brown = theme.court_hair
    raven = mixed(theme.court_line, theme.court_blue, 0.55 if theme.high_contrast else 0.3).name()
    fair = mixed(theme.court_gold, theme.court_white, 0.35).name()
    auburn = mixed(mixed(brown, theme.court_red, 0.4).name(), theme.court_gold, 0.3).name()
    silver = mixed(theme.court_white, theme.court_blue, 0.13).name()
    hair = {  # These are in the order of the suits.
        "jack": (brown, auburn, fair, raven),
        "queen": (auburn, brown, fair, raven),
        "king": (brown, auburn, silver, silver),
    }[COURTS[rank]][suit]
    strand = mixed(hair, {fair: brown, silver: theme.court_line}.get(hair, theme.court_white), 0.38)
    fills = {
        "skin": theme.court_skin,
        "blush": mixed(theme.court_skin, theme.court_red, 0.17).name(),
        "white": theme.court_white,
        "gold": theme.court_gold,
        "red": theme.court_red,
        "green": theme.court_green,
        "steel": silver,
        "ink": theme.court_line,
        "robe": robe,
        "trim": trim,
        "hair": hair,
    }
    strokes = {"lined": theme.court_line, "gilt": theme.court_gold, "strand": strand.name()}
    return " ".join(
        [f".{name}{{fill:{colour}}}" for name, colour in fills.items()]
        + [f".{name}{{stroke:{colour}}}" for name, colour in strokes.items()]
        + [f".{other.name.lower()}{{display:none}}" for other in Suit if other is not suit]
    )
