"""The game takes a Linux desktop's dark style and its input method."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.orca_desktop import SYSTEM_PYTHON, find, poll
from tests.tour.programs import running

pytestmark = pytest.mark.tour
LIGHTNESS_OF_THE_MENU_BAR = """
from PySide6.QtGui import QGuiApplication
screen = QGuiApplication().primaryScreen()
print(screen.grabWindow(WINDOW).toImage().pixelColor(500, 3).lightnessF())
"""
KOREAN = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=hangul
[GroupOrder]
0=Default
"""


@pytest.fixture(autouse=True)
def on_linux(visitor):
    if visitor.is_windows:
        pytest.skip("about Linux")
    visitor.take_profile(welcomed=True)


def output(visitor, *command):
    return subprocess.run(command, env=visitor.environment, capture_output=True, text=True).stdout


def is_dark(visitor):
    window = output(visitor, find("xdotool"), "getactivewindow").strip()
    script = LIGHTNESS_OF_THE_MENU_BAR.replace("WINDOW", window)
    return float(output(visitor, sys.executable, "-c", script)) < 0.5


def test_it_starts_dark_on_a_dark_gnome_and_follows_a_change(visitor):
    portal = (SYSTEM_PYTHON, "-I", Path(__file__).with_name("dark_portal.py"))
    with running(*portal, env=visitor.environment, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        visitor.start(XDG_CURRENT_DESKTOP="GNOME")
        assert is_dark(visitor)
        signal = "/org/freedesktop/portal/desktop org.freedesktop.portal.Settings.SettingChanged"
        no_preference = "string:org.freedesktop.appearance string:color-scheme variant:uint32:0"
        output(visitor, "dbus-send", "--type=signal", *f"{signal} {no_preference}".split())
        visitor.wait_for(lambda: not is_dark(visitor), "the light theme")
        visitor.quit()


def test_fcitx_composes_a_cards_name_and_leaves_the_tables_keys_alone(visitor, tmp_path):
    (tmp_path / "fcitx5").mkdir()
    (tmp_path / "fcitx5" / "profile").write_text(KOREAN)
    (tmp_path / "fcitx5" / "config").write_text("[Behavior]\nActiveByDefault=True\n")
    environment = visitor.environment | {"XDG_CONFIG_HOME": str(tmp_path)}
    with running(find("fcitx5"), env=environment, stderr=subprocess.DEVNULL):
        bus = ("--print-reply", "--dest=org.freedesktop.DBus", "/")
        assert poll(
            lambda: (
                "portal.IBus"
                in output(visitor, "dbus-send", *bus, "org.freedesktop.DBus.ListNames")
            )
        )
        visitor.start("--deal", "2", "--language", "ko", QT_IM_MODULE="fcitx")
        visitor.answer("find_card")
        cards = {control.name for control in visitor.controls if control.kind == "item"}
        visitor.type("gkxm ")  # Hearts: 하트.

        def only_hearts():
            visitor.settle()
            found = {control.name for control in visitor.controls if control.kind == "item"}
            return len(found) > 1 and found != cards and all("하트" in name for name in found)

        visitor.wait_for(only_hearts, "the composed name")
        visitor.close_dialogs()
        assert visitor.answer("hint")
        visitor.quit()
