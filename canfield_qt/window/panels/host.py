"""The window, as far as the panel of an activity needs it."""

from collections.abc import Callable
from typing import NamedTuple

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.table.access import TableAccess
from canfield_qt.table.presenter import TablePresenter
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.table_area import TableArea


class PanelHost(NamedTuple):
    area: TableArea
    table: TablePresenter
    access: TableAccess
    announcer: Announcer
    dispatcher: Dispatcher
    key_of: Callable[[str], str]
