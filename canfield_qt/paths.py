"""Where the bundled data and the player's own files are."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def bundled(*parts: str) -> Path:
    """A path under `resources` or `translations`, in a checkout, a wheel or a bundle."""
    installed = _PACKAGE / "_data"
    return (installed if installed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def _user_dirs() -> platformdirs.PlatformDirs:
    return platformdirs.PlatformDirs("canfield-qt", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be made again at any time."""
    return _user_dirs().user_cache_path


@dataclass(frozen=True)
class Folders:
    """The player's folders. None of them need exist yet."""

    config: Path
    data: Path
    log: Path

    @classmethod
    def of_user(cls) -> Self:
        dirs = _user_dirs()
        return cls(dirs.user_config_path, dirs.user_data_path, dirs.user_log_path)

    @property
    def settings_file(self) -> Path:
        return self.config / "settings.json"

    @property
    def themes(self) -> Path:
        return self.config / "themes"

    @property
    def database(self) -> Path:
        return self.data / "games.sqlite3"

    @property
    def log_file(self) -> Path:
        return self.log / "canfield.log"
