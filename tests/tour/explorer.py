"""Presses every control that it can find, and so opens every page, dialog and panel behind it."""

import itertools
from collections import Counter

from tests.support.player import CASES
from tests.tour.visitor import STORED, Control

# Each dialog that opens a file is given both, and must take one and refuse the other.
FILES = {path.name: path for path in (CASES / "games/king-on-ace.txt", STORED / "backup-1.zip")}
MOST_PRESSES = 200


class Explorer:
    def __init__(self, visitor):
        self._visitor = visitor
        self._in_dialogs = set()  # A dialog is gone through once, whatever opens it.
        self._numbers = itertools.count()
        self.pressed, self.lost = [], []

    def offered(self):
        controls, windows = self._visitor.controls, self._visitor.windows
        if verb := chooser_verb(self._visitor):
            names = FILES if verb == "Open" else ["a new file"]
            return [Control(windows[-1], "file", name) for name in names]
        # A list's first item stands for the rest. Those of the main window are the cards.
        items = [control for control in controls if control.kind == "item" and len(windows) > 1]
        others = [control for control in controls if control.kind not in ("item", "field")]
        return items[:1] + others

    def explore(self, reopen, restart, known=()):
        """Go through what is now on view. `reopen` brings it back, if need be after `restart`."""
        routes, seen = {}, set(known)

        def note(route):
            for control in reversed(self.offered()):
                # An item that a button has changed is no new one.
                is_changed = control.kind == "item" and route and route[-1].kind != "page"
                if not (control in seen or control in self._in_dialogs or is_changed):
                    routes[control] = (*route, control)
                    (seen if len(self._visitor.windows) == 1 else self._in_dialogs).add(control)

        note(())
        for _ in range(MOST_PRESSES):
            if not routes:
                return
            # Pages go first, before a button can empty them. Then the last found: it is at hand.
            control = max(reversed(routes), key=lambda control: control.kind == "page")
            route = routes.pop(control)
            if self._go(route) or self._go(route, reopen) or self._go(route, restart, reopen):
                self._use(control)
                self.pressed.append(route)
                note(route)
            else:
                self.lost.append(route)
        raise AssertionError(f"There is no end to {Counter(r[0] for r in self.pressed)}")

    def _go(self, route, *preparations):
        """Returns whether the route's last control could be brought into view."""
        visitor = self._visitor
        if not (visitor.is_running or len(preparations) == 2):
            return False
        for prepare in preparations:
            prepare()
        for _ in range(len(route) + 3):
            at_hand = [control for control in route if control in self.offered()]
            if route[-1] in at_hand:
                return True
            if at_hand:
                self._use(at_hand[-1])
            elif len(visitor.windows) > 1:
                visitor.escape()
            else:
                break
        return False

    def _use(self, control):
        visitor = self._visitor
        if control.kind != "file":
            visitor.use(control)
        elif control.name in FILES:
            visitor.choose_file(FILES[control.name])
        else:
            save_as(visitor, f"saved-{next(self._numbers)}")


def chooser_verb(visitor):
    """Open or Save, if a file dialog is in front. These words are Qt's or the system's."""
    names = [control.name.replace("&", "") for control in visitor.controls]
    if any(name.startswith("File name") for name in names):
        return "Save" if "Save" in names else "Open"
    return None


def save_as(visitor, stem):
    """Returns the file, to which the program has given its ending."""

    def written():
        return [path for path in visitor.home.glob(f"{stem}.*") if path.stat().st_size]

    visitor.choose_file(visitor.home / stem)
    visitor.wait_for(written, "the saved file")
    return written()[0]
