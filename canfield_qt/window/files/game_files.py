"""Opens and saves game files."""

import errno
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from canfield_qt.engine.game import Game
from canfield_qt.engine.packing import pack
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import MAX_BYTES, read_file
from canfield_qt.engine.writing import write_game
from canfield_qt.model.app_model import AppModel
from canfield_qt.storage.files import write_atomically
from canfield_qt.window.game_starter import GameStarter
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.notices import Notices
from canfield_qt.wording import notices
from canfield_qt.wording.grammar import translate

if TYPE_CHECKING:
    from canfield_qt.window.files.chooser import FileDialog

_READ_AT_ONCE_BYTES = 30_000  # A longer game is replayed on a thread, so that the window lives.
_Reading = Game | NotationError | OSError
_Then = Callable[[Path], None]


def _game_files() -> str:
    return translate("Dialog", "Game files (*.txt)")


def _read(path: Path) -> _Reading:
    try:
        if path.is_fifo():  # It could keep the window waiting for ever.
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        with path.open("rb") as file:
            return read_file(file)
    except (NotationError, OSError) as error:
        return error


def _is_long(path: Path) -> bool:
    with suppress(OSError):
        return _READ_AT_ONCE_BYTES < path.stat().st_size <= MAX_BYTES
    return False


class GameFiles(QObject):
    _was_read = Signal(object, object)

    def __init__(
        self,
        window: QWidget,
        model: AppModel,
        starter: GameStarter,
        announcer: Announcer,
        notices: Notices,
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._starter = window, model, starter
        self._announcer, self._notices = announcer, notices
        self._folder: Path | None = None
        self._wanted: Path | None = None
        self._was_read.connect(self._put_on_table)

    def choose_file(self) -> None:
        title = translate("Dialog", "Open a game file")
        self.ask_to_open(self._window, title, _game_files(), self.open)

    def choose_save(self) -> None:
        title = translate("Dialog", "Save as a game file")
        number = self._model.session.game.deal_number
        name = f"canfield-{number}.txt" if number else "canfield.txt"
        self.ask_to_save(self._window, title, _game_files(), name, self._save)

    def ask_to_open(self, parent: QWidget, title: str, kind: str, then: _Then) -> None:
        """Ask for a file of any kind. Every such dialog starts in the folder last used."""
        dialog = self._file_dialog(parent, title, kind, then)
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.present()

    def ask_to_save(self, parent: QWidget, title: str, kind: str, name: str, then: _Then) -> None:
        dialog = self._file_dialog(parent, title, kind, then)
        dialog.offer_to_save(name)
        dialog.present()

    def open(self, path: Path) -> None:
        self._wanted = path
        if _is_long(path):
            self._announcer.tell(notices.opening(path))
            threading.Thread(target=self._read_aside, args=[path], daemon=True).start()
        else:
            self._put_on_table(path, _read(path))

    def _read_aside(self, path: Path) -> None:
        reading = _read(path)
        if isinstance(reading, Game):
            pack(reading)  # It remembers its work, which the first save then need not do.
        with suppress(RuntimeError):  # The window has closed meanwhile.
            self._was_read.emit(path, reading)

    def _put_on_table(self, path: Path, reading: _Reading) -> None:
        if path is not self._wanted:
            return
        if isinstance(reading, Game):
            self._starter.leave_for(partial(self._model.dealer.open_game, reading))
        else:
            self._notices.show(partial(notices.cannot_open, path, reading))

    def _save(self, path: Path) -> None:
        game = self._model.activities.current.whole_game or self._model.session.game
        try:
            write_atomically(path, write_game(game).encode())
        except OSError as error:
            self._notices.show(partial(notices.cannot_write, path, error))
        else:
            self._announcer.tell(notices.saved_as(path))

    def _file_dialog(self, parent: QWidget, title: str, kind: str, then: _Then) -> "FileDialog":
        from canfield_qt.window.files.chooser import FileDialog

        def chosen() -> None:
            self._folder = Path(dialog.selectedFiles()[0]).parent
            dialog.hand_over(then)

        dialog = FileDialog(parent, title, self._folder, kind)
        dialog.accepted.connect(chosen)
        return dialog
