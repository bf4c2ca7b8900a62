import random
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QApplication, QDialog

from canfield_qt.engine.position import Pile
from canfield_qt.table.speech import GAP_MS, SETTLE_MS
from canfield_qt.table.spots import Channel, SpotInfo
from tests.support.orca_desktop import desktop, require_orca
from tests.support.orca_table import Window

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")

DEMO = [sys.executable, "-m", "tests.support.orca_table"]


@pytest.fixture
def window(qtbot):
    window = Window()
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    window.table.layer.focus()
    return window


@pytest.fixture
def layer(window):
    return window.table.layer


@pytest.fixture
def spoken(layer):
    messages = []
    layer.spoken.connect(messages.append)
    return messages


def tree(window):
    viewport = QAccessible.queryAccessibleInterface(window.table.viewport())
    return [viewport.child(index) for index in range(viewport.childCount())]


def name(accessible):
    return accessible.text(QAccessible.Text.Name)


def focused_name():
    return name(QAccessible.queryAccessibleInterface(QApplication.focusWidget()))


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


def spots_for(keys):
    return [SpotInfo(key, str(key), QRect(5 * n, n, 30, 40)) for n, key in enumerate(keys)]


def test_the_tree_the_focus_and_the_one_tab_stop_follow_any_change(qtbot, window, layer):
    chance = random.Random(3)
    cards = [(pile, index) for pile in Pile if pile.is_column for index in range(4)]
    corner = window.table.viewport().mapToGlobal(QPoint())
    widgets = set()
    for _ in range(100):
        keys = chance.sample([*Pile, *cards], chance.randint(1, 20))
        spots, cursor = spots_for(keys), chance.choice(keys)
        holder = QApplication.focusWidget()
        layer.update(spots, cursor)
        assert QApplication.focusWidget() is holder
        assert focused_name() == str(cursor)
        assert [(name(child), child.rect()) for child in tree(window)] == [
            (spot.name, spot.rect.translated(corner)) for spot in spots
        ]
        widgets |= {child.object() for child in tree(window)}

        layer.move_cursor(cursor := chance.choice(keys))
        stops = []
        for _ in range(3):
            press(qtbot, Qt.Key.Key_Tab)
            stops.append(focused_name())
        assert stops == ["Banner", "Before", str(cursor)]
    assert len(widgets) == 20


def test_a_cursor_without_a_spot_is_refused_and_changes_nothing(window, layer):
    before = [name(child) for child in tree(window)]
    with pytest.raises(KeyError):
        layer.update(spots_for([Pile.STOCK]), Pile.WASTE)
    assert [name(child) for child in tree(window)] == before


def test_an_update_leaves_the_focus_elsewhere_alone(window, layer):
    window.banner.setFocus()
    layer.update(spots_for(Pile), Pile.RESERVE)
    assert not layer.has_focus()
    layer.focus()
    assert layer.has_focus()
    assert focused_name() == str(Pile.RESERVE)


def test_only_assistive_technology_raises_the_signals(window, layer):
    pressed, focused = [], []
    layer.pressed.disconnect()
    layer.pressed.connect(pressed.append)
    layer.focused.connect(focused.append)
    card = (Pile.COLUMN_1, 0)
    layer.update(spots_for([Pile.STOCK, Pile.WASTE, card]), Pile.STOCK)
    layer.move_cursor(Pile.WASTE)
    first, _, last = tree(window)
    first.doAction(QAccessibleActionInterface.pressAction())
    last.doAction(QAccessibleActionInterface.setFocusAction())
    assert (pressed, focused) == ([Pile.STOCK], [card])
    assert pressed[0] is Pile.STOCK
    assert focused_name() == str(card)

    layer.update(spots_for([card]), card)
    first.doAction(QAccessibleActionInterface.pressAction())
    assert pressed == [Pile.STOCK]


def test_keys_and_clicks_reach_the_view(qtbot, window):
    press(qtbot, Qt.Key.Key_Right)
    assert focused_name() == "Pile 2, turn 0"
    assert window.table.viewport().childAt(QPoint(20, 20)) is None


def test_a_lone_message_leaves_at_once_and_a_burst_ends_with_its_last(qtbot, layer, spoken):
    qtbot.wait(SETTLE_MS + GAP_MS)
    layer.say("First")
    assert spoken == ["First"]
    for text in "Second", "Third":
        layer.say(text)
    layer.say("Answer", after=True)
    qtbot.waitUntil(lambda: "Answer" in spoken)
    assert spoken == ["First", "Third", "Answer"]


def test_a_cursor_move_overtakes_a_waiting_message_but_not_an_answer(qtbot, layer, spoken):
    qtbot.wait(SETTLE_MS + GAP_MS)
    layer.say("First")
    layer.say("Second")
    layer.say("Answer", after=True)
    layer.move_cursor(2)
    qtbot.waitUntil(lambda: "Answer" in spoken)
    assert spoken == ["First", "Answer"]


def test_moving_the_cursor_to_where_it_is_says_the_name(qtbot, layer, spoken):
    layer.update(spots_for(Pile), Pile.WASTE)
    layer.move_cursor(Pile.WASTE)
    qtbot.waitUntil(lambda: spoken == [str(Pile.WASTE)])


def test_a_message_waits_for_a_dialog_to_close(qtbot, window, layer, spoken):
    dialog = QDialog(window, modal=True)
    with qtbot.waitActive(dialog):
        dialog.show()
    layer.say("Done")
    qtbot.wait(SETTLE_MS + GAP_MS)
    assert spoken == []
    dialog.close()
    window.activateWindow()
    qtbot.waitUntil(lambda: spoken == ["Done"])
    assert layer.has_focus()


def test_an_unknown_channel_is_refused(layer):
    with pytest.raises(ValueError, match="loud"):
        layer.set_channel("loud")


def words(phrases):
    """Orca ends a name with a full stop."""
    return [phrase.removesuffix(".") for phrase in phrases]


@pytest.fixture(scope="module")
def shared_desktop():
    require_orca()
    with desktop() as screen:
        yield screen


@pytest.fixture
def orca(shared_desktop):
    shared_desktop.opening = shared_desktop.launch(DEMO, until="New game")
    yield shared_desktop
    shared_desktop.close_program()


class TestUnderOrca:
    def test_the_first_message_follows_the_window_and_the_cursor(self, orca):
        assert words(orca.opening.heard)[-2:] == ["Pile 1, turn 0", "New game"]
        assert orca.opening.said.count("New game") == 1

    def test_each_message_is_all_that_is_said(self, orca):
        for key, message in ("space", "Move 1 made"), *[("x", "That cannot go there")] * 3:
            step = orca.press(key)
            assert step.said == step.heard == [message]
        assert words(orca.press("Right").said) == ["Pile 2, turn 1"]
        assert words(orca.press("Left").said) == ["Pile 1, turn 1"]

    def test_braille_shows_the_message_and_then_the_new_name(self, orca):
        for turn in 1, 2:
            assert f"Move {turn} made" in orca.press("space").braille
            assert f"Pile 1, turn {turn}" in orca.braille_at_rest()
        assert orca.press("r", until=False).said == []
        assert "Pile 1, turn 3" in orca.braille_at_rest()

    def test_orcas_own_review_keys_find_the_new_names(self, orca):
        review_line, where_am_i = "80", "104"  # Keypad 8 and Enter.
        assert "Pile 2, turn 0" in " ".join(orca.press(review_line).said)
        orca.press("space")
        assert "Pile 1, turn 1" in " ".join(orca.press(where_am_i).said)
        orca.press("Right")
        review = " ".join(orca.press(review_line).said)
        assert all(f"Pile {pile}, turn 1" in review for pile in (1, 2, 3))

    def test_the_focused_card_vanishes_in_silence(self, orca):
        assert words(orca.press("Left").heard) == ["Loose card"]
        assert orca.press("space").said == ["Move 1 made"]
        assert "Pile 2, turn 1" in orca.braille_at_rest()
        items = orca.nodes("list item")
        assert [item.name for item in items] == [f"Pile {n}, turn 1" for n in (1, 2, 3)]
        assert ["focused" in item.states for item in items] == [False, True, False]

    @pytest.mark.parametrize(("keys", "gap_ms"), [(10, 60), (40, 30), (40, 120)])
    def test_a_burst_ends_with_its_last_message(self, orca, keys, gap_ms):
        last = f"Move {keys} made"
        step = orca.press(*["space"] * keys, gap_ms=gap_ms, until=last)
        assert step.heard[-1] == last
        assert len(set(step.said)) == len(step.said)
        assert f"Pile 1, turn {keys}" in orca.braille_at_rest()
        assert orca.press("x").heard == ["That cannot go there"]

    def test_an_answer_queues_behind_the_move(self, orca):
        for turn, key in enumerate("ab", start=1):
            step = orca.press(key, until="Still winnable")
            assert step.said == step.heard == [f"Move {turn} made", "Still winnable"]

    def test_a_message_after_a_dialog_or_a_menu(self, orca):
        for turn, (key, item) in enumerate([("d", "Yes"), ("alt+g", "Play")], start=1):
            orca.press(key, until=item)
            message = f"Move {turn} made"
            step = orca.press("Return", until=message)
            assert words(step.heard)[-2:] == [f"Pile 1, turn {turn}", message]
            assert words(step.said).count(message) == 1

    def test_a_message_while_a_button_has_the_focus_and_as_it_goes(self, orca):
        orca.press("Tab", until="Banner")
        assert orca.press("ctrl+p").said == ["Move 1 made"]
        step = orca.press("space", until="Move 2 made")
        assert words(step.said) == words(step.heard) == ["Pile 1, turn 2", "Move 2 made"]

    def test_the_mouse_and_voice_control_speak(self, orca):
        pile = orca.nodes("list item")[1]
        assert orca.click(*pile.centre, times=2).heard == ["Move 1 made"]
        assert orca.act("Pile 3").heard == ["Move 2 made"]
        assert words(orca.act("Pile 3", "Set Focus").heard) == ["Pile 3, turn 2"]

    def test_each_channel_can_be_forced(self, shared_desktop):
        announces = shared_desktop.orca_version() >= 45
        for channel, works in (Channel.DESCRIPTION, True), (Channel.ANNOUNCEMENT, announces):
            shared_desktop.launch([*DEMO, channel])
            said = [shared_desktop.press("x", until=works).said for _ in range(2)]
            shared_desktop.close_program()
            assert said == [["That cannot go there"] * works] * 2

    def test_orca_may_start_after_the_program(self):
        require_orca()
        with desktop(orca=False) as screen:
            screen.launch(DEMO, until=False)
            screen.press("space", until=False)
            screen.start_orca()
            screen.listen(until=False)
            # Orca may first name the cursor's pile, if it had not found the focus.
            assert screen.press("x", until="That").heard[-1] == "That cannot go there"
            for turn in 2, 3:
                assert screen.press("space").heard == [f"Move {turn} made"]
            assert "Pile 1, turn 3" in screen.braille_at_rest()
