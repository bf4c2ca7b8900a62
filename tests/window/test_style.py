import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QMenuBar,
    QPushButton,
    QRadioButton,
    QSlider,
    QSpinBox,
    QTabBar,
    QTableWidget,
    QTabWidget,
    QTextBrowser,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from canfield_qt.look.icons import app_icon, icon
from canfield_qt.look.style import apply_theme
from tests.support.contrast import (
    GRAPHICS,
    bounds,
    built_in_theme,
    changes,
    every_theme,
    ink_contrast,
    painted,
    pixels,
    reached_by,
    text_minimum,
)

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
CLASSIC = built_in_theme("classic")
ICONS = ("new", "restart", "undo", "redo", "hint", "winnable", "records", "settings", "help")
# Its strokes are upright, so that some pixels have the full colour in any font.
WORD = "HILL"


@pytest.fixture(autouse=True)
def restore_the_look(qapp):
    sheet, font, palette = qapp.styleSheet(), qapp.font(), QPalette(qapp.palette())
    yield
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    qapp.setStyleSheet(sheet)
    qapp.setFont(font)
    qapp.setPalette(palette)


def controls(text):
    combo, tabs, items, table = QComboBox(), QTabBar(), QListWidget(), QTableWidget(0, 1)
    combo.addItem(text)
    items.addItems([text])
    items.setCurrentRow(0)
    tabs.addTab(text)
    table.setHorizontalHeaderLabels([text])
    browser = QTextBrowser()
    browser.setText(text)
    for view in (items, table, browser):
        view.setFixedHeight(80)
    return {
        "button": QPushButton(text),
        "default button": QPushButton(text, default=True),
        "tool button": QToolButton(text=text),
        "check box": QCheckBox(text),
        "radio button": QRadioButton(text),
        "line edit": QLineEdit(text),
        "spin box": QSpinBox(specialValueText=text or " "),
        "slider": QSlider(Qt.Orientation.Horizontal),
        "combo box": combo,
        "tabs": tabs,
        "list": items,
        "table": table,
        "browser": browser,
    }


def labels(text):
    found = {
        name: QLabel(text, objectName=name) for name in ("message", "status", "note", "heading")
    }
    for name in ("bannerTitle", "bannerText"):
        found[name] = QFrame(objectName="banner")
        QHBoxLayout(found[name]).addWidget(QLabel(text, objectName=name))
    bar, tabs = QMenuBar(nativeMenuBar=False), QTabBar()
    bar.addMenu(text)
    tabs.addTab("")
    tabs.addTab(text)
    return found | {
        "link": QLabel(f'<a href="#">{text}</a>'),
        "group": QGroupBox(text),
        "menu bar": bar,
        "other tab": tabs,
    }


def show(qtbot, widgets):
    window = QWidget(focusPolicy=Qt.FocusPolicy.StrongFocus)
    qtbot.addWidget(window)
    layout = QVBoxLayout(window)
    for widget in widgets.values():
        layout.addWidget(widget)
    window.setFocus()
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window


def picture(widget):
    return widget.window().grab(widget.geometry()).toImage()


def text_contrast(image, text_colours):
    """The contrast of the text in `image`: the pixels that change with the colours of text."""
    area = changes(image, text_colours)
    left, top, right, bottom = bounds(area)
    return ink_contrast(image.copy(QRect(left, top, right - left, bottom - top)), share=0.1)


@every_theme
def test_text_has_contrast_on_every_widget(qapp, qtbot, theme):
    apply_theme(qapp, theme, 1.5)
    # Two words that differ only in order give the same layout, and so show where the text is.
    ours, others = (controls(text) | labels(text) for text in (WORD, WORD[::-1]))
    windows = [show(qtbot, widgets) for widgets in (ours, others)]
    for window in windows:
        window.resize(400, window.height())
    del ours["slider"]
    for name, widget in ours.items():
        assert text_contrast(picture(widget), picture(others[name])) >= text_minimum(theme), name


@every_theme
def test_a_menu_shows_its_text_and_its_current_item(qapp, qtbot, theme):
    apply_theme(qapp, theme, 1.5)
    menu = QMenu()
    qtbot.addWidget(menu)
    action = menu.addAction(WORD)
    menu.show()
    item = menu.actionGeometry(action)
    plain = menu.grab(item).toImage()
    menu.setActiveAction(action)
    current = menu.grab(item).toImage()
    for image in (plain, current):
        inside = image.copy(image.rect().adjusted(8, 6, -8, -6))
        assert ink_contrast(inside, share=0.1) >= text_minimum(theme)
    assert len(changes(plain, current, GRAPHICS)) >= 3 * (item.width() + item.height())


@every_theme
def test_every_control_shows_the_keyboard_focus(qapp, qtbot, theme):
    apply_theme(qapp, theme, 1)
    widgets = controls(WORD)
    window = show(qtbot, widgets)
    for name, widget in widgets.items():
        window.setFocus()
        before = picture(widget)
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        assert widget.hasFocus(), name
        size = widget.tabRect(0) if name == "tabs" else widget
        outline = 2 * (size.width() + size.height())
        assert len(changes(before, picture(widget), GRAPHICS)) >= 1.3 * outline, name


@every_theme
@pytest.mark.parametrize("kind", [QCheckBox, QRadioButton])
def test_a_checked_box_differs_plainly(qapp, qtbot, theme, kind):
    apply_theme(qapp, theme, 1)
    box = kind()
    window = show(qtbot, {"box": box})
    before = picture(box)
    box.setChecked(True)
    assert len(changes(before, picture(box), GRAPHICS)) > 100
    window.close()


@pytest.mark.parametrize(
    "direction", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft]
)
def test_controls_are_large_enough_and_scale_live(qapp, qtbot, direction):
    qapp.setLayoutDirection(direction)
    apply_theme(qapp, CLASSIC, 1)
    widgets = controls(WORD)
    window = show(qtbot, widgets)

    def measure():
        qapp.processEvents()
        window.adjustSize()
        return {
            name: (
                widget.font().pointSizeF(),
                max(widget.sizeHint().height(), widget.minimumHeight()),
            )
            for name, widget in widgets.items()
        }

    usual = measure()
    assert min(widget.height() for widget in widgets.values()) >= 24
    apply_theme(qapp, CLASSIC, 2)
    for name, (points, height) in measure().items():
        assert points == 2 * usual[name][0], name
        assert height >= 1.6 * usual[name][1] or name in ("list", "table", "browser"), name
    apply_theme(qapp, CLASSIC, 1)
    assert measure() == usual


def test_a_live_change_of_text_size_reaches_every_widget(qapp, qtbot):
    """Qt tells them in a chance order, so there are many."""
    apply_theme(qapp, CLASSIC, 1)
    books = {number: QTabWidget() for number in range(30)}
    for book in books.values():
        book.addTab(QTextBrowser(), WORD)
    window = show(qtbot, books)
    for scale in 2, 1:
        apply_theme(qapp, CLASSIC, scale)
        sizes = {widget.font().pointSizeF() for widget in window.findChildren(QWidget)}
        assert sizes == {qapp.font().pointSizeF()}


def test_a_live_change_of_theme_leaves_nothing_of_the_old_one(qapp, qtbot):
    apply_theme(qapp, CLASSIC, 1)
    old = controls(WORD)
    windows = [show(qtbot, old)]
    apply_theme(qapp, built_in_theme("dark"), 1)
    new = controls(WORD)
    windows.append(show(qtbot, new))
    assert [name for name in old if picture(old[name]) != picture(new[name])] == []


@every_theme
@pytest.mark.parametrize("name", ICONS)
def test_icons_have_contrast_and_fade_when_disabled(theme, name):
    blank = painted(24, 24, id, theme.window)

    def contrast(mode):
        pixmap = icon(name, theme).pixmap(QSize(24, 24), 1, mode)
        image = painted(24, 24, lambda painter: painter.drawPixmap(0, 0, pixmap), blank)
        return reached_by(changes(blank, image).values())

    assert contrast(QIcon.Mode.Normal) >= text_minimum(theme)
    assert 2 < contrast(QIcon.Mode.Disabled) < 0.6 * contrast(QIcon.Mode.Normal)


def test_icons_are_distinct_and_fill_a_dense_screen():
    icons = [app_icon(), *(icon(name, CLASSIC) for name in ICONS)]
    images = [each.pixmap(QSize(44, 44), 2).toImage() for each in icons]
    assert {image.width() for image in images} == {88}
    assert len({pixels(image).tobytes() for image in images}) == len(icons)


def test_undo_points_back_in_the_reading_direction(qapp):
    rightwards = icon("redo", CLASSIC).pixmap(24).toImage()
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    assert icon("undo", CLASSIC).pixmap(24).toImage() == rightwards
