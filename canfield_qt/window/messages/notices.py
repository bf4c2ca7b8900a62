"""The notices that stay on the table until the player closes them, one at a time."""

from PySide6.QtCore import QObject

from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.banner import Banner, BannerButton
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.notices import Wording


class Notices(QObject):
    def __init__(self, banner: Banner, announcer: Announcer) -> None:
        super().__init__(banner)
        self._banner, self._announcer = banner, announcer
        self._open: list[Wording] = []

    def show(self, wording: Wording) -> None:
        text = wording()
        if all(notice() != text for notice in self._open):
            self._open.append(wording)
            self._announcer.add(text)
        self.retranslate()

    def withdraw(self, wording: Wording) -> None:
        if wording in self._open:
            self._open.remove(wording)
        self.retranslate()

    def close(self) -> bool:
        """Close the notice on show. Returns whether there was one."""
        had_one = bool(self._open)
        del self._open[:1]
        self.retranslate()
        return had_one

    def retranslate(self) -> None:
        if self._open:
            close = BannerButton(translate("Window", "Close"), self.close)
            self._banner.present("", self._open[0](), [close])
        else:
            self._banner.dismiss()
