"""The tour's eyes and fingers on Linux. It runs under the system's Python, which has Gio.

packaging/wine/uia_logger.c does the same on Windows, and visitor.py describes their files.
"""

import os
from contextlib import suppress
from pathlib import Path

from gi.repository import Gio, GLib

EVENTS = Path(os.environ["UIA_LOG"])
REQUEST, ANSWER = Path(f"{EVENTS}.request"), Path(f"{EVENTS}.answer")
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")
KINDS = {"push button": "button", "button": "button", "toggle button": "button", "page tab": "page"}
KINDS |= {"check box": "option", "radio button": "option", "text": "field"}
KINDS |= dict.fromkeys(("list item", "table cell", "tree item"), "item")
PASSED_OVER = {"menu bar", "tool bar", "scroll bar", "combo box", "label", "slider"}
LISTS, MOST_ITEMS = {"list", "table", "tree"}, 4
ACTIVE, ENABLED, VISIBLE = 1 << 1, 1 << 8, 1 << 30


def call(bus, target, method, arguments=None):
    interface, _, name = method.rpartition(".")
    return bus.call_sync(*target, interface, name, arguments, None, 0, 60_000, None).unpack()


class Probe:
    def __init__(self):
        launcher = ("org.a11y.Bus", "/org/a11y/bus")
        session = Gio.bus_get_sync(Gio.BusType.SESSION)
        (address,) = call(session, launcher, "org.a11y.Bus.GetAddress")
        flags = Gio.DBusConnectionFlags
        flags = flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync(address, flags)
        self.roles, self.shown = {}, {}
        for event in "Announcement", "StateChanged":
            interface = "org.a11y.atspi.Event.Object"
            self.bus.signal_subscribe(None, interface, event, None, None, 0, self.record)
        for event in "object:announcement", "object:state-changed:focused":
            subscription = GLib.Variant("(sass)", (event, [], ""))
            call(self.bus, REGISTRY, "org.a11y.atspi.Registry.RegisterEvent", subscription)

    def record(self, _bus, _sender, _path, _interface, event, details):
        state, is_on, _, text, *_ = details.unpack()
        if event == "Announcement" or (state == "focused" and is_on):
            with EVENTS.open("a", encoding="utf-8") as log:
                print(f"NOTIFY {text}" if event == "Announcement" else "FOCUS", file=log)

    def serve(self):
        if REQUEST.exists():
            wanted, lines = REQUEST.read_text(encoding="utf-8"), []
            with suppress(GLib.Error):  # The window has closed meanwhile.
                lines = self.press(wanted) if wanted else list(self.look())
            ANSWER.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
            REQUEST.unlink()
        return True

    def press(self, line):
        call(self.bus, self.shown[line], "org.a11y.atspi.Action.DoAction", GLib.Variant("(i)", [0]))
        return []

    def look(self):
        self.shown = {}
        for program in self.ask(DESKTOP, "GetChildren"):
            for window in self.ask(program, "GetChildren"):
                state = self.ask(window, "GetState")[0]
                if state & VISIBLE and self.role(window) != "tool tip":
                    yield f"{'active' if state & ACTIVE else 'window'} {self.name(window)}"
                    if state & ACTIVE:
                        yield from self.controls_in(window)

    def controls_in(self, parent):
        most = MOST_ITEMS if self.role(parent) in LISTS else None
        for node in self.ask(parent, "GetChildren")[:most]:
            role = self.role(node)
            if role in PASSED_OVER or ~self.ask(node, "GetState")[0] & (VISIBLE | ENABLED):
                continue
            if role in KINDS:
                yield (line := f"{KINDS[role]} {self.name(node)}")
                self.shown.setdefault(line, node)
            elif role != "dialog":
                yield from self.controls_in(node)

    def role(self, node):
        if node not in self.roles:
            self.roles[node] = self.ask(node, "GetRoleName")
        return self.roles[node]

    def name(self, node):
        wanted = GLib.Variant("(ss)", ("org.a11y.atspi.Accessible", "Name"))
        (name,) = call(self.bus, node, "org.freedesktop.DBus.Properties.Get", wanted)
        return " ".join(name.split())

    def ask(self, node, question):
        return call(self.bus, node, f"org.a11y.atspi.Accessible.{question}")[0]


if __name__ == "__main__":
    GLib.timeout_add(10, Probe().serve)
    GLib.MainLoop().run()
