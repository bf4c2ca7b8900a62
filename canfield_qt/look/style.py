"""The look of menus, dialogs and controls: Fusion, a palette and a style sheet."""

import re
from string import Template

from PySide6.QtCore import QDir, QEvent, QSize
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from canfield_qt.look.application import the_application
from canfield_qt.look.art.drawing import mixed
from canfield_qt.look.theme import COLOURS, Theme
from canfield_qt.paths import bundled

_SYSTEM_FONT = "canfieldSystemFont"
_Role = QPalette.ColorRole
_PLAIN_WINDOW = QSize(84, 40)  # This is in sizes of the system's font. Text grows in a larger one.
_MOST_GROWTH = 2.5


def apply_theme(app: QApplication, theme: Theme, text_scale: float) -> None:
    """Dress the whole app, with text at `text_scale` times the system's size. Works live."""
    if app.property(_SYSTEM_FONT) is None:
        app.setProperty(_SYSTEM_FONT, app.font())
        QDir.setSearchPaths("controls", [str(bundled("resources", "icons", "controls"))])
    font = _scaled(app.property(_SYSTEM_FONT), text_scale)
    # Widgets under a style sheet keep their old font and palette unless it is lifted first.
    app.setStyleSheet("")
    app.setFont(font)
    # Qt only posts the news, and under the new sheet some widgets would miss it.
    app.sendPostedEvents(None, QEvent.Type.ApplicationFontChange)
    app.setPalette(_palette(theme))
    app.setStyleSheet(_style_sheet(theme, font, text_scale))


def enlarged_style(theme: Theme, text_scale: float, window: QSize) -> str:
    """The style sheet with which a widget, and all inside it, grows with a window of this size.

    It is empty where the app's own is large enough.
    """
    font = the_application().property(_SYSTEM_FONT)
    room = min(window.width() / _PLAIN_WINDOW.width(), window.height() / _PLAIN_WINDOW.height())
    growth = (room / QFontInfo(font).pixelSize()) ** 0.7
    # Text that is large already grows less. Tenths spare a dragged window most restyling.
    scale = round(min(growth, _MOST_GROWTH) * text_scale**0.5, 1)
    if scale <= text_scale:
        return ""
    font = _scaled(font, scale)
    return f"* {{ font-size: {_css_size(font)}; }}\n{_style_sheet(theme, font, scale)}"


def system_is_dark(app: QApplication) -> bool:
    """Whether the system's own window colour is dark."""
    ours = app.palette()
    app.setPalette(QPalette())  # Ours hides the system's.
    dark = app.palette().color(_Role.Window).lightnessF() < 0.5
    app.setPalette(ours)
    return dark


def _scaled(font: QFont, factor: float) -> QFont:
    result = QFont(font)
    if font.pointSizeF() > 0:
        result.setPointSizeF(font.pointSizeF() * factor)
    else:
        result.setPixelSize(round(font.pixelSize() * factor))
    return result


def _css_size(font: QFont) -> str:
    return f"{font.pointSizeF():.1f}pt" if font.pointSizeF() > 0 else f"{font.pixelSize()}px"


def _palette(theme: Theme) -> QPalette:
    texts = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText, _Role.BrightText)
    colours = dict.fromkeys(texts, theme.text) | {
        _Role.Window: theme.window,
        _Role.Base: theme.field,
        _Role.AlternateBase: mixed(theme.field, theme.text, 0.04).name(),
        _Role.Button: theme.button,
        _Role.ToolTipBase: theme.field,
        _Role.PlaceholderText: theme.note,
        _Role.Highlight: theme.accent,
        _Role.HighlightedText: theme.accent_text,
        _Role.Accent: theme.accent,
        _Role.Link: theme.accent,
        _Role.LinkVisited: theme.accent,
        _Role.Light: theme.field,
        _Role.Midlight: theme.divider,
        _Role.Mid: theme.border,
        _Role.Dark: theme.border,
        _Role.Shadow: theme.shadow,
    }
    palette = QPalette()
    for role, colour in colours.items():
        palette.setColor(role, QColor(colour))
    for role in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.disabled))
    return palette


def _style_sheet(theme: Theme, font: QFont, scale: float) -> str:
    template = bundled("resources", "themes", "widgets.qss").read_text(encoding="utf-8")
    line = round((2 if theme.high_contrast else 1) * scale**0.5)
    ring = line + round(2 * scale**0.5)
    box = round(max(16 * scale, QFontMetrics(font).height() * 0.9) / 2) * 2
    lengths = {
        "line": line,
        "card_line": 2 if theme.high_contrast else 1,
        "ring": ring,
        "ring_growth": ring - line,
        # A focused control trades padding for its ring, so that nothing moves.
        "pad": round(4 * scale) + ring - line,
        "pad_focused": round(4 * scale),
        "side": round(10 * scale) + ring - line,
        "side_focused": round(10 * scale),
        "box": box,
        "box_radius": box // 2 + line,
        "label_indent": ring + round(3 * scale),
        "groove": 2 * round(2 * scale),
        "handle_overhang": box // 2 + line - round(2 * scale),
    }
    sheet = Template(template).substitute(
        {name: getattr(theme, name) for name in COLOURS},
        **{name: f"{length}px" for name, length in lengths.items()},
        box_indent=ring + box + 2 * line + round(11 * scale),
        sign=_black_or_white(theme.text),
        accent_sign=_black_or_white(theme.accent_text),
        accent_hover=mixed(theme.accent, theme.text, 0.25).name(),
        heading_size=_css_size(_scaled(font, 1.2)),
        title_size=_css_size(_scaled(font, 1.35)),
        large_title_size=_css_size(_scaled(font, 1.7)),
        figure_size=_css_size(_scaled(font, 2.2)),
        message_size=_css_size(_scaled(font, 1.1)),
    )
    return re.sub(r"\b(\d+)dp\b", lambda length: f"{round(int(length[1]) * scale)}px", sheet)


def _black_or_white(colour: str) -> str:
    """Style sheets take ticks and arrows only from files, which come in these two colours."""
    return "white" if QColor(colour).lightnessF() > 0.5 else "black"
