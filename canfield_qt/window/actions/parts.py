"""The parts of the window. Only the table of actions sees them all."""

from typing import NamedTuple

from PySide6.QtWidgets import QMainWindow

from canfield_qt.engine.position import Position
from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.scanner import Scanner
from canfield_qt.input.stream import InputStream
from canfield_qt.look.appearance import Appearance
from canfield_qt.model.app_model import AppModel
from canfield_qt.output.speech import Speech
from canfield_qt.paths import Folders
from canfield_qt.table.access import TableAccess
from canfield_qt.table.presenter import TablePresenter
from canfield_qt.window.files.game_files import GameFiles
from canfield_qt.window.game_starter import GameStarter
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.notices import Notices
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.table_area import TableArea


class Parts(NamedTuple):
    window: QMainWindow  # The parent of dialogs.
    model: AppModel
    folders: Folders
    appearance: Appearance
    keymap: Keymap
    stream: InputStream
    dispatcher: Dispatcher
    speech: Speech
    scanner: Scanner
    announcer: Announcer
    notices: Notices
    area: TableArea
    table: TablePresenter
    access: TableAccess
    starter: GameStarter
    files: GameFiles
    panels: PanelHost

    @property
    def position(self) -> Position:
        return self.model.session.position

    def tell(self, text: str) -> None:
        self.announcer.tell(text)
