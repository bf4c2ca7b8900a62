"""Starting, opening and saving games. Whatever would abandon a begun game asks first."""

import errno
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_file
from canfield_qt.engine.writing import write_game
from canfield_qt.model.app_model import AppModel
from canfield_qt.storage.files import write_atomically
from canfield_qt.wording import notices
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.narration import leaving_warning

if TYPE_CHECKING:
    from canfield_qt.window.dialogs.files import GameFileDialog


class Games(QObject):
    """Each dialog is loaded when it is first opened, which keeps the start quick."""

    def __init__(
        self,
        window: QWidget,
        model: AppModel,
        tell: Callable[[str], None],
        notify: Callable[[notices.Wording], None],
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._tell, self._notify = window, model, tell, notify
        self._folder: Path | None = None

    def choose_new(self) -> None:
        from canfield_qt.window.dialogs.new_game import NewGameDialog

        NewGameDialog(self._window, self._model).open()

    def deal_another(self) -> None:
        self.deal(None, self._model.session.position.draw)

    def deal(self, number: int | None, draw: int) -> None:
        """Deal a number or, without one, a proven game."""
        dealer = self._model.dealer
        if number is None:
            self._leave_for(partial(dealer.new_game, draw))
        else:
            self._leave_for(partial(dealer.deal_number, number, draw))

    def show_solution(self) -> None:
        session, demonstration = self._model.session, self._model.demonstration
        if session.attempt.counts and session.attempt.ending is None:
            self.confirm(
                translate("Dialog", "Show the solution?"),
                translate("Dialog", "A game that the solver finishes counts as a loss."),
                translate("Dialog", "Show me"),
                demonstration.start,
            )
        else:
            demonstration.start()

    def choose_file(self) -> None:
        dialog = self._file_dialog(translate("Dialog", "Open a game file"), self.open_file)
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.present()

    def choose_save(self) -> None:
        dialog = self._file_dialog(translate("Dialog", "Save as a game file"), self._save_file)
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("txt")
        number = self._model.session.game.deal_number
        dialog.selectFile(f"canfield-{number}.txt" if number else "canfield.txt")
        dialog.present()

    def open_file(self, path: Path) -> None:
        try:
            if path.is_fifo():  # It could keep the window waiting for ever.
                raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
            with path.open("rb") as file:
                game = read_file(file)
        except (NotationError, OSError) as error:
            self._notify(partial(notices.cannot_open, path, error))
        else:
            self._leave_for(partial(self._model.dealer.open_game, game))

    def confirm(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        from canfield_qt.window.dialogs.confirm import confirm

        confirm(self._window, title, text, yes, then)

    def _save_file(self, path: Path) -> None:
        try:
            write_atomically(path, write_game(self._model.session.game).encode())
        except OSError as error:
            self._notify(partial(notices.cannot_write, path, error))
        else:
            self._tell(notices.saved_as(path))

    def _file_dialog(self, title: str, then: Callable[[Path], None]) -> "GameFileDialog":
        from canfield_qt.window.dialogs.files import GameFileDialog

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            then(path)

        dialog = GameFileDialog(self._window, title, self._folder)
        dialog.accepted.connect(chosen)
        return dialog

    def _leave_for(self, start: Callable[[], None]) -> None:
        if warning := leaving_warning(self._model.session):
            title = translate("Dialog", "Leave this game?")
            self.confirm(title, warning, translate("Dialog", "Leave the game"), start)
        else:
            start()
