import random

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QApplication, QDialog

from canfield_qt.engine.position import Pile
from canfield_qt.output.speech import GAP_MS, SETTLE_MS
from canfield_qt.table.spots import SpotInfo
from tests.support.orca_table import Window

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")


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
def spoken(window):
    messages = []
    window.speech.sent.connect(messages.append)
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


def test_tab_leads_from_the_table_to_the_widgets_named(qtbot, window, layer):
    layer.lead_to([window.before, window.banner])
    layer.update(spots_for(Pile), Pile.WASTE)
    layer.move_cursor(Pile.COLUMN_4)
    stops = []
    for _ in range(3):
        press(qtbot, Qt.Key.Key_Tab)
        stops.append(focused_name())
    assert stops == ["Before", "Banner", str(Pile.COLUMN_4)]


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


def test_a_lone_message_leaves_at_once_and_a_burst_ends_with_its_last(qtbot, window, layer, spoken):
    qtbot.wait(SETTLE_MS + GAP_MS)
    window.speech.say("First")
    assert spoken == ["First"]
    for text in "Second", "Third":
        window.speech.say(text)
    window.speech.say("Answer", after=True)
    qtbot.waitUntil(lambda: "Answer" in spoken)
    assert spoken == ["First", "Third", "Answer"]


@pytest.mark.parametrize("has_reader", [False, True])
def test_only_a_reader_gets_time_to_catch_up_after_a_burst(
    qtbot, window, layer, spoken, monkeypatch, has_reader
):
    for name in "CATCH_UP_MS_A_KEY", "MOST_CATCH_UP_MS":
        monkeypatch.setattr(f"canfield_qt.output.speech.{name}", 60_000)
    monkeypatch.setattr(window.speech.reader.watch, "has_reader", lambda: has_reader)
    qtbot.wait(SETTLE_MS + GAP_MS)
    for text in "First", "Second", "Third":
        window.speech.say(text)
    qtbot.wait(3 * GAP_MS)
    assert spoken == (["First"] if has_reader else ["First", "Third"])


def test_a_cursor_move_overtakes_a_waiting_message_but_not_an_answer(qtbot, window, layer, spoken):
    qtbot.wait(SETTLE_MS + GAP_MS)
    window.speech.say("First")
    window.speech.say("Second")
    window.speech.say("Answer", after=True)
    layer.move_cursor(2)
    qtbot.waitUntil(lambda: "Answer" in spoken)
    assert spoken == ["First", "Answer"]


def test_moving_the_cursor_to_where_it_is_says_the_name(qtbot, window, layer, spoken):
    layer.update(spots_for(Pile), Pile.WASTE)
    layer.move_cursor(Pile.WASTE)
    qtbot.waitUntil(lambda: spoken == [str(Pile.WASTE)])


def test_a_message_waits_for_a_dialog_to_close(qtbot, window, layer, spoken):
    dialog = QDialog(window, modal=True)
    with qtbot.waitActive(dialog):
        dialog.show()
    window.speech.say("Done")
    qtbot.wait(SETTLE_MS + GAP_MS)
    assert spoken == []
    dialog.close()
    window.activateWindow()
    qtbot.waitUntil(lambda: spoken == ["Done"])
    assert layer.has_focus()
