"""The box in which hints, refusals and answers are shown."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from canfield_qt.window.messages.banner import Banner, BannerButton

_NARROWEST, _WIDEST = 12, 26  # These are in heights of a line of text.


class Callout(Banner):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("callout")
        self._picture: QWidget | None = None

    def show_message(
        self, text: str, offers: Sequence[BannerButton], picture: QWidget | None, *, with_text: bool
    ) -> None:
        """A picture is shown in place of the text, and deleted when the next message comes."""
        if self._picture:
            self._picture.hide()
            self._picture.deleteLater()
        self._picture = picture
        self._fill("", text, offers)
        self._text.setVisible(with_text and not picture)
        self._words.setVisible(with_text or bool(picture))
        if picture:
            self._column.addWidget(picture)
            picture.show()
        self.show()
        self.changed.emit()

    def fit_into(self, room: QRect, *, mirrored: bool) -> bool:
        """Lie at the foot of the room, if it is large enough."""
        self.ensurePolished()
        line = self.fontMetrics().height()
        # A picture is tall, so it may fit only with its button beside it.
        for beside in (False, True) if self._picture and self.offers else (False,):
            buttons = self.buttons_width() * beside
            width = min(room.width(), _WIDEST * line + buttons)
            if width - buttons >= _NARROWEST * line:
                height = self.arrange(width, beside=beside)
                left = room.x() + (room.width() - width) * mirrored
                self.setGeometry(left, room.bottom() - height - line // 3, width, height)
                if self.y() >= room.top():
                    return True
        return False
