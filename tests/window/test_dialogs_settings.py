"""The settings, and the dialog of the keys."""

import json
from dataclasses import fields

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from canfield_qt.instance import LaunchRequest
from canfield_qt.storage.setting_fields import Settings
from tests.support.dialogs import rows, tab_round, tab_to, texts
from tests.support.player import pause

# The setting, the keys that change its control, and the value that they give.
CHANGES = [
    ("theme", "Home", ""),
    ("zoom", "Right", 125),
    ("text_scale", "Up", 110),
    ("sound", "Space", True),
    ("volume", "Left", 50),
    ("autoplay", "Space", False),
    ("autofinish", "Space", False),
    ("show_clock", "Space", False),
    ("watch_winnable", "Space", True),
    ("mirrored", "End", True),
    ("large_print", "Space", True),
    ("shape_coded", "Space", True),
    ("four_colours", "Space", True),
    ("show_messages", "Space", True),
    ("animation_speed", "Up", 125),
    ("reduce_motion", "Space", True),
    ("mono", "Space", True),
    ("verbosity", "Down", "detailed"),
    ("tell_fits", "Space", False),
    ("speech_channel", "End", "description"),
    ("one_click", "Space", True),
    ("cooldown_ms", "Up Up", 200),
    ("language", "D", "de"),
    ("latin_courts", "Space", True),
    ("switches", "Down", 2),
]


def go_to(player, name):
    """Reach a setting's control by keys alone."""
    control, tabs = player.control(name) or player.control(f"{name}_normal"), player.dialog.tabs
    page = next(each for each in range(tabs.count()) if tabs.widget(each).isAncestorOf(control))
    tab_to(player, tabs.tabBar())
    steps = page - tabs.currentIndex()
    player.press(*["Right" if steps > 0 else "Left"] * abs(steps))
    tab_to(player, control)
    return control


def test_every_setting_has_a_control_or_belongs_elsewhere(player):
    player.press("Ctrl+,")
    names = [each.objectName() for each in player.dialog.findChildren(QWidget)]
    missing = {f.name for f in fields(Settings) if not any(n.startswith(f.name) for n in names)}
    assert missing == {
        "draw",
        "level",
        "show_toolbar",
        "show_next_pass",
        "window_geometry",
        "welcomed",
        "welcome_waits",
        "relative",
        "lesson_step",
        "show_me_ms",
    }


def shown_controls(player):
    page = player.dialog.tabs.currentWidget()
    stops = [each for each in tab_round(player) if page.isAncestorOf(each)]
    return [each.objectName() for each in stops]


def test_the_first_page_has_at_most_ten_controls(launch):
    player = launch(2, 3, sound=True)
    player.press("Ctrl+,")
    assert 5 < len(shown_controls(player)) <= 10


def test_a_control_shows_only_while_it_applies(player):
    player.press("Ctrl+,", "Right", "Right")
    assert shown_controls(player) == ["own_voice"]
    player.set(sound=True, show_messages=True)
    assert shown_controls(player) == ["own_voice", "mono", "verbosity_normal", "tell_fits"]


def test_a_slider_stops_on_whole_steps_and_shows_its_value(player):
    player.press("Ctrl+,")
    slider = player.control("zoom")
    slider.setSliderDown(True)
    slider.setSliderPosition(170)
    assert "175%" in texts(player) and player.model.settings.zoom == 100
    slider.setSliderDown(False)
    assert (slider.value(), player.model.settings.zoom) == (175, 175)
    assert slider.accessibleName() == "Card size, percent"


def test_each_setting_applies_at_once_and_is_saved(launch):
    player = launch(2, 3, speech_channel="announcement")
    player.press("Ctrl+,")
    for name, keys, value in CHANGES:
        assert getattr(player.model.settings, name) != value, name
        go_to(player, name)
        player.press(*keys.split())
        assert getattr(player.model.settings, name) == value, name
        assert json.loads(player.folders.settings_file.read_text())[name] == value, name
    look = player.view.look
    assert (look.zoom, look.mirrored, look.deck.large_print) == (1.25, True, True)


def test_ctrl_tab_turns_the_page_and_puts_the_focus_on_its_tab(player):
    player.press("Ctrl+,", "Tab", "Ctrl+Tab")
    assert player.dialog.tabs.currentIndex() == 1
    assert player.dialog.tabs.tabBar().hasFocus()


def test_ctrl_tab_works_from_the_buttons_too(player):
    player.press("Ctrl+,", "Shift+Tab")
    assert QApplication.focusWidget().text() == "Close"
    player.press("Ctrl+Shift+Tab")
    assert player.dialog.tabs.currentIndex() == player.dialog.tabs.count() - 1


def test_the_controls_show_the_saved_settings(launch):
    player = launch(2, 3, autoplay=False, verbosity="brief", scan_ms=2500, switches=1, theme="dark")
    player.choose("settings")
    assert not player.control("autoplay").isChecked()
    assert player.control("verbosity_brief").isChecked()
    assert player.control("scan_ms").value() == 2500
    assert player.control("switches").currentText() == "One switch, timed"
    assert player.control("theme").currentItem().text() == "Dark"


def test_each_verbosity_is_shown_by_an_example_of_its_own(player):
    player.set(show_messages=True)
    player.press("Ctrl+,", "Right", "Right")
    examples = [text for text in texts(player) if text.startswith("For example: ")]
    assert len(examples[0]) < len(examples[1]) < len(examples[2])
    assert player.control("verbosity_brief").accessibleDescription() == examples[0]


def test_the_language_changes_in_place(player):
    player.press("3", "Ctrl+,")
    dialog, position, english = player.dialog, player.position, texts(player)
    box = go_to(player, "language")
    player.press("D")
    assert (player.dialog, player.position, QApplication.focusWidget()) == (dialog, position, box)
    assert (dialog.windowTitle(), box.currentText()) == ("Einstellungen", "Deutsch")
    assert "Language" in english and "Sprache" in texts(player)
    assert dialog.buttons.buttons()[0].text().replace("&", "") == "Schließen"
    player.press("Up")
    assert dialog.layoutDirection() is Qt.LayoutDirection.RightToLeft


def test_the_focused_control_stays_in_view_as_the_text_grows(player):
    player.press("Ctrl+,")
    box = go_to(player, "text_scale")
    player.press("End")
    pause(0.05)
    assert player.model.settings.text_scale == 200
    assert box.visibleRegion().boundingRect().height() == box.height()


def test_the_wheel_does_not_change_a_field_that_it_passes_over(player):
    player.press("Ctrl+,")
    before = player.model.settings
    for name in "language", "zoom":
        control = player.control(name)
        control.setFocus()
        point = control.mapTo(player.dialog, control.rect().center())
        for turn in -120, 120, 120:
            QTest.wheelEvent(player.dialog.windowHandle(), point, QPoint(0, turn))
    assert player.model.settings == before


def test_a_theme_of_ones_own_is_listed_and_a_broken_one_is_told(player):
    player.folders.themes.mkdir(parents=True)
    claret = {"name": "<b>Claret & co", "colours": {"cloth": "#6b2136"}}
    (player.folders.themes / "claret.json").write_text(json.dumps(claret))
    (player.folders.themes / "odd.json").write_text('{"colours": {"cloth": "plaid"}}')
    player.press("Ctrl+,")
    box = go_to(player, "theme")
    player.press("End")
    assert box.currentItem().text() == "<b>Claret & co"
    assert player.view.look.theme.cloth == "#6b2136"
    player.press("Esc")
    assert "odd.json" in player.area.notice_banner.text
    assert "cloth" in player.area.notice_banner.text


def test_the_note_on_switches_follows_their_keys(player):
    player.press("Ctrl+,")
    go_to(player, "keys")
    player.press("Space")
    select(player, "Switch: next choice")
    player.press("Enter", "J", "Esc")
    assert any(text.startswith("J goes to the next choice, and Enter") for text in texts(player))
    assert QApplication.focusWidget() is player.dialog.findChild(QWidget, "keys")


def test_a_switch_shares_a_key_with_ordinary_play(player):
    player.choose("keys")
    select(player, "Switch: next choice")
    player.press("Enter", "U")
    assert (keys_of(player, "Switch: next choice"), keys_of(player, "Undo")) == ("U", "U, Ctrl+Z")


def test_a_language_for_one_run_is_shown_and_can_be_left(player):
    player.app.take_over(LaunchRequest(language="de"))
    player.press("Ctrl+,")
    assert player.control("language").currentText() == "Deutsch"
    go_to(player, "language")
    player.press("Down")
    assert player.dialog.windowTitle() == "Settings"


def select(player, action):
    names = [name for name, _ in rows(player.dialog.table)]
    tab_to(player, player.dialog.table)
    player.press("Ctrl+Home", *["Down"] * names.index(action))


def keys_of(player, action):
    return dict(rows(player.dialog.table))[action]


class TestKeys:
    @pytest.fixture(autouse=True)
    def on_the_key_for_drawing(self, player):
        player.choose("keys")
        select(player, "Draw from the stock")

    def test_a_new_key_works_is_shown_everywhere_and_is_saved(self, launch, player):
        player.press("Enter", "X")
        assert keys_of(player, "Draw from the stock") == "X"
        assert "“Draw from the stock” is now on X." in texts(player)
        player.press("Esc", "Space")
        assert player.game.done == 0
        assert player.window.menus.actions["draw"].text().endswith("\tX")
        player.press("F1")
        assert "Draw from the stock:\tX" in player.dialog.text.toPlainText().splitlines()
        assert launch().press("X").startswith("4 of diamonds")

    def test_a_key_is_added(self, player):
        player.push("Add…")
        player.press("Ctrl+J")
        assert keys_of(player, "Draw from the stock") == "Space, Ctrl+J"
        player.press("Esc", "Space", "Ctrl+J")
        assert player.game.done == 2

    def test_the_keys_are_removed(self, player):
        player.push("Remove")
        assert keys_of(player, "Draw from the stock") == "No key"
        player.press("Esc", "Space")
        assert player.game.done == 0
        assert "\t" not in player.window.menus.actions["draw"].text()

    @pytest.mark.parametrize(
        ("key", "owner", "left"),
        [
            ("U", "Undo", "Ctrl+Z"),
            ("Tab", "Next group of piles", "No key"),
            ("Enter", "Pick up or put down at the cursor", "No key"),
        ],
    )
    def test_a_key_that_is_taken_moves_only_if_the_player_agrees(self, player, key, owner, left):
        player.press("Enter", key)
        assert texts(player)[-1].startswith(f"{key} is the key for “{owner}”.")
        player.press("Enter")
        assert player.model.settings.keys == {}
        player.press("Enter", key)
        player.push("Move the key")
        assert (keys_of(player, "Draw from the stock"), keys_of(player, owner)) == (key, left)

    def test_escape_and_the_menus_keys_are_not_taken(self, player):
        player.press("Enter", "Esc", "Enter", "Alt+G")
        assert "Keys with Alt are kept for the menus." in texts(player)
        assert player.model.settings.keys == {}

    def test_resetting_asks_first(self, player):
        original = rows(player.dialog.table)
        player.press("Enter", "X")
        player.push("Reset all…")
        player.press("Esc")
        assert keys_of(player, "Draw from the stock") == "X"
        player.push("Reset all…")
        player.push("Reset the keys")
        assert (rows(player.dialog.table), player.model.settings.keys) == (original, {})
