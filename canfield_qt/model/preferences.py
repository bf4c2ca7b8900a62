"""The settings in force."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from canfield_qt.storage.notices import NoticeKind
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.storage.settings import SettingsFile


class Preferences(QObject):
    """Applies and saves every change at once."""

    changed = Signal(object)  # The names of the settings that changed, as a set.
    written = Signal()

    def __init__(self, file: SettingsFile) -> None:
        super().__init__()
        self._file = file
        self.settings, self.notices = file.load()
        self._overridden: dict[str, Any] = {}  # The saved values of those that hold for one run.
        self.unsaved = False

    def change(self, **values: Any) -> None:
        saved = self._as_saved()
        for name in values:
            self._overridden.pop(name, None)
        self._apply(values)
        if self._as_saved() != saved:
            self.save()

    def override(self, **values: Any) -> None:
        """Change settings for this run alone."""
        for name in values:
            self._overridden.setdefault(name, getattr(self.settings, name))
        self._apply(values)

    def is_overridden(self, name: str) -> bool:
        return name in self._overridden

    def reload(self) -> None:
        """Take the settings from the file again. Those that hold for one run still do."""
        loaded, self.notices = self._file.load()
        self.unsaved = False
        self._overridden = {name: getattr(loaded, name) for name in self._overridden}
        self._apply({n: v for n, v in vars(loaded).items() if n not in self._overridden})

    def save(self) -> None:
        # A file from a newer version is never written, and the player has been told so.
        is_newer = any(notice.kind is NoticeKind.SETTINGS_NEWER for notice in self.notices)
        self.unsaved = not (self._file.save(self._as_saved()) or is_newer)
        self.written.emit()

    def as_file(self) -> bytes:
        """What the settings file holds, or would if it could be written."""
        return self._file.contents(self._as_saved())

    def _as_saved(self) -> Settings:
        return replace(self.settings, **self._overridden)

    def _apply(self, values: dict[str, Any]) -> None:
        names = {name for name, value in values.items() if getattr(self.settings, name) != value}
        if names:
            self.settings = replace(self.settings, **values)
            self.changed.emit(names)
