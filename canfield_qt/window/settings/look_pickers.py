"""The settings that are chosen by picture: the cloth, the back of the cards and suit colours."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QComboBox, QWidget

from canfield_qt.engine.cards import Suit
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.look import finishes
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.art.cloth import paint_cloth
from canfield_qt.look.art.drawing import grown, picture, rounded
from canfield_qt.look.art.suits import suit_path
from canfield_qt.look.art.tiles import paint_tile_back
from canfield_qt.look.contrast import contrast, text_contrast
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.settings.rows import Options, SettingRows
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording.grammar import listed, message, translate

_Paint = Callable[[QPainter, QRectF], None]


def add_cloths(rows: SettingRows, appearance: Appearance) -> None:
    def paint(cloth: str, painter: QPainter, rect: QRectF) -> None:
        painter.setClipPath(rounded(rect, rect.height() / 8))
        paint_cloth(painter, rect, finishes.finished(appearance.plain_theme, cloth, ""))

    title = QT_TRANSLATE_NOOP("Settings", "Cloth")
    usual = QT_TRANSLATE_NOOP("Settings", "The theme's cloth")
    box = rows.choice("cloth", title, _options(usual, finishes.cloth_names))
    _Pictures(box, appearance, [partial(paint, id) for id in ("", *finishes.CLOTHS)])


def add_backs(rows: SettingRows, appearance: Appearance) -> None:
    def paint(back: str, painter: QPainter, rect: QRectF) -> None:
        theme = finishes.finished(appearance.plain_theme, "", back)
        paint_tile_back(painter, rect, theme, replace(appearance.look.deck, back=back))

    title = QT_TRANSLATE_NOOP("Settings", "Back of the cards")
    #: The back of the cards that comes with the theme.
    usual = QT_TRANSLATE_NOOP("Settings", "The theme's back")
    box = rows.choice("card_back", title, _options(usual, finishes.back_names))
    _Pictures(box, appearance, [partial(paint, id) for id in ("", *finishes.BACKS)])


def add_suit_colours(rows: SettingRows, appearance: Appearance) -> None:
    colours = _SuitColours(appearance, rows)
    own = rows.opener(
        "suit_colours",
        QT_TRANSLATE_NOOP("Settings", "Choose the colour of each suit"),
        is_open=any(appearance.look.deck.inks),
    )
    own.toggled.connect(colours.reset)
    with rows.only_while(lambda _: own.isChecked()):
        for label, box in zip(colours.labels, colours.boxes, strict=True):
            box.installEventFilter(rows)
            rows.add_field(label, box)
    rows.add_row(colours.warning)
    colours.refresh()


def _options(usual: str, names: Callable[[], Mapping[str, str]]) -> Options:
    return [("", usual), *((id, partial(lambda id: names()[id], id)) for id in names())]


class _Pictures(QObject):
    """Keeps a combo box's pictures in step with the theme, for as long as the box lives."""

    def __init__(self, box: QComboBox, appearance: Appearance, paints: list[_Paint]) -> None:
        super().__init__(box)
        self._box, self._appearance, self._paints = box, appearance, paints
        appearance.look_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        look = self._appearance.look
        size = QSize(56, 40) * look.text_scale**0.5
        self._box.setIconSize(size)
        for index, paint in enumerate(self._paints):
            self._box.setItemIcon(index, icon_of(self._box, size, paint))


class _SuitColours(QObject):
    def __init__(self, appearance: Appearance, parent: QObject) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.labels = [plain_label(wrap=False) for _ in Suit]
        self.boxes = [QComboBox() for _ in Suit]
        self.warning = Note(style="warning")
        for suit, box in zip(Suit, self.boxes, strict=True):
            box.setObjectName(f"{suit.name.lower()}_colour")
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            chosen = appearance.look.deck.inks[suit]
            for ink in dict.fromkeys(["", *finishes.ink_names(), chosen]):
                box.addItem("", ink)
            box.setCurrentIndex(box.findData(chosen))
            box.currentIndexChanged.connect(self._choose)
        appearance.look_changed.connect(self.refresh)
        appearance.language_changed.connect(self.refresh)

    def reset(self) -> None:
        for box in self.boxes:
            box.setCurrentIndex(0)

    def _choose(self) -> None:
        inks = [box.currentData() for box in self.boxes]
        self._appearance.preferences.change(suit_colours=finishes.suit_setting(inks))
        dialog = self.warning.window()
        if isinstance(dialog, Dialog) and self.warning.text():
            dialog.say(self.warning.text(), after=True)

    def refresh(self) -> None:
        look, names = self._appearance.look, finishes.ink_names()
        size = QSize(22, 22) * look.text_scale
        usual = replace(look.deck, inks=("",) * len(Suit))
        for suit, box in zip(Suit, self.boxes, strict=True):
            names[""] = _usual_inks()[suit]
            self.labels[suit].setText(_suit_names()[suit])
            box.setAccessibleName(_suit_names()[suit])
            box.setIconSize(size)
            for index in range(box.count()):
                ink = box.itemData(index)
                paint = partial(
                    _paint_suit, suit, ink or usual.ink(suit, look.theme), look.theme.card
                )
                with QSignalBlocker(box):
                    box.setItemText(index, names.get(ink, ink))
                    box.setItemIcon(index, icon_of(box, size, paint))
        self.warning.setText(self._warning())
        self.warning.setHidden(not self.warning.text())

    def _warning(self) -> str:
        theme, deck = self._appearance.look.theme, self._appearance.look.deck
        faint = [
            _suit_names()[suit]
            for suit, ink in zip(Suit, deck.inks, strict=True)
            if ink and contrast(ink, theme.card) < text_contrast(theme)
        ]
        reds, blacks = (
            {QColor(deck.ink(suit, theme)).name() for suit in Suit if suit.is_red is is_red}
            for is_red in (True, False)
        )
        #: {suits} is a list, such as "Clubs, Hearts".
        poor = translate("Settings", "Hard to read, as the contrast is poor: {suits}.")
        alike = translate("Settings", "A red suit and a black suit now have the same colour.")
        return message(
            poor.format(suits=listed(faint)) if faint else "", alike * bool(reds & blacks)
        )


def _suit_names() -> tuple[str, ...]:
    return (
        translate("Settings", "Clubs"),
        translate("Settings", "Diamonds"),
        translate("Settings", "Hearts"),
        translate("Settings", "Spades"),
    )


def _usual_inks() -> tuple[str, ...]:
    """Each names its suit, as a screen reader may take a list's choice for its name."""
    return (
        #: The colour that the theme gives this suit.
        translate("Settings", "The theme's clubs"),
        translate("Settings", "The theme's diamonds"),
        translate("Settings", "The theme's hearts"),
        translate("Settings", "The theme's spades"),
    )


def _paint_suit(suit: Suit, ink: str, paper: str, painter: QPainter, rect: QRectF) -> None:
    painter.fillPath(rounded(rect, rect.height() / 6), QColor(paper))
    sign = grown(rect, -rect.height() / 9)
    painter.fillPath(suit_path(suit, *sign.center().toTuple(), sign.height()), QColor(ink))


def icon_of(control: QWidget, size: QSize, paint: _Paint) -> QIcon:
    rect = QRectF(0, 0, size.width(), size.height())
    pixmap = picture(rect, control.devicePixelRatioF(), lambda painter: paint(painter, rect))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Otherwise the style would tint it.
    return icon
