"""The real game, except that a key's action and a menu are written to a file, not carried out.

python -m tests.support.key_probe FILE [ARGUMENTS]
"""

import sys
from pathlib import Path

from canfield_qt.__main__ import main
from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.window.frame.menus import Menus


def note(text):
    with Path(sys.argv[1]).open("a", encoding="utf-8") as file:
        print(text, file=file)


def build_menus(self, *arguments, original=Menus.__init__):
    original(self, *arguments)
    for menu in self.drop_downs:
        menu.aboutToShow.connect(lambda menu=menu: note(menu.title().replace("&", "")))


if __name__ == "__main__":
    Dispatcher.run = lambda _, action_id: note(action_id)
    Menus.__init__ = build_menus
    sys.exit(main(sys.argv[2:]))
