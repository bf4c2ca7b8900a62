"""A question before something that cannot be taken back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from canfield_qt.window.dialogs.base import Dialog


def confirm(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    """Ask in a dialog of our own, as Orca 48 does not read the text of a QMessageBox."""
    dialog = Dialog(parent, title)
    dialog.add_title()
    dialog.add_statement(text)
    dialog.add_button(yes, lambda: dialog.finish(then))
    cancel = dialog.add_cancel()
    cancel.setDefault(True)
    cancel.setFocus()
    dialog.open()
