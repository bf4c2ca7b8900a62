"""The contrast of two colours, as WCAG defines it."""

from PySide6.QtGui import QColor

from canfield_qt.look.theme import Theme


def contrast(colour: str, other: str) -> float:
    """The contrast ratio, which runs from 1 for equal colours to 21 for black and white."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_contrast(theme: Theme) -> float:
    """The least that is easy to read."""
    return 7 if theme.high_contrast else 4.5


def _luminance(name: str) -> float:
    colour = QColor(name)
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
