"""The settings portal of a desktop that prefers dark. It runs under the system's Python."""

from gi.repository import Gio, GLib

APPEARANCE, DARK = "org.freedesktop.appearance", GLib.Variant("u", 1)
INTERFACE = """<node><interface name="org.freedesktop.portal.Settings">
<method name="ReadAll"><arg type="as"/><arg type="a{sa{sv}}" direction="out"/></method>
<method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
<method name="ReadOne"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
</interface></node>"""


def answer(_bus, _sender, _path, _interface, method, arguments, call):
    if method == "ReadAll":
        call.return_value(GLib.Variant("(a{sa{sv}})", [{APPEARANCE: {"color-scheme": DARK}}]))
    elif arguments.unpack() == (APPEARANCE, "color-scheme"):
        value = GLib.Variant("v", DARK) if method == "Read" else DARK  # Read wraps it twice.
        call.return_value(GLib.Variant("(v)", [value]))
    else:
        call.return_dbus_error("org.freedesktop.portal.Error.NotFound", "No such setting")


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
(settings,) = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
bus.register_object("/org/freedesktop/portal/desktop", settings, answer)
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True)
)
GLib.MainLoop().run()
