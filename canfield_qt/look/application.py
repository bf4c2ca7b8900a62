"""The running application, with the type that it really has."""

from PySide6.QtWidgets import QApplication


def the_application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application
