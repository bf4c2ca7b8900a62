"""The names of a gamepad's buttons, as they are printed on it, and the help on them."""

from collections.abc import Callable

from canfield_qt.model.pad_buttons import Button, Labels
from canfield_qt.wording.grammar import number, translate
from canfield_qt.wording.keys import key_in_words

# These are in the order of `Button`.
_XBOX = ("A", "B", "X", "Y", "LB", "RB", "View", "Menu", "LT", "RT")
_NINTENDO = ("B", "A", "Y", "X", "L", "R", "-", "+", "ZL", "ZR")
_PLAYSTATION = ("L1", "R1", "Share", "Options", "L2", "R2")


def numbered_button(which: int) -> str:
    #: A joystick's button, in place of a key, as in "Press Button 3."
    return translate("Pad", "Button {number}").format(number=number(which))


def button_name(button: Button, labels: Labels) -> str:
    directions = {
        #: In place of a key, as in "Press D-pad up". The D-pad is a gamepad's cross of arrows.
        Button.UP: translate("Pad", "D-pad up"),
        Button.DOWN: translate("Pad", "D-pad down"),
        Button.LEFT: translate("Pad", "D-pad left"),
        Button.RIGHT: translate("Pad", "D-pad right"),
    }
    if button in directions:
        return directions[button]
    place = list(Button).index(button)
    if labels is Labels.NUMBERS:
        return numbered_button(place + 1)
    #: The shape on a button of a PlayStation's gamepad. So are Circle, Square and Triangle.
    shapes = [translate("Pad", "Cross"), translate("Pad", "Circle")]
    shapes += [translate("Pad", "Square"), translate("Pad", "Triangle")]
    printed = {Labels.PLAYSTATION: (*shapes, *_PLAYSTATION), Labels.NINTENDO: _NINTENDO}
    return printed.get(labels, _XBOX)[place]


def how_to_play(name_of: Callable[[Button], str]) -> list[str]:
    """The help's paragraphs. The list of the buttons follows the first."""
    paragraphs = [
        #: In these paragraphs, each placeholder is the name of a gamepad's button.
        translate(
            "Pad",
            "Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the "
            "cursor, and {start} opens the menus.",
        ),
        translate(
            "Pad",
            "While you hold cards, {east} puts them back. While a hint shows, {north} plays it. "
            "To get from the cards to the buttons on the screen, press {down}, or {west} in a "
            "review.",
        ),
        translate(
            "Pad",
            "In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and "
            "{right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out "
            "of a long list. Where you can type, {south} opens a keyboard on the screen.",
        ),
    ]
    names = {button.name.lower(): key_in_words(name_of(button)) for button in Button}
    return [paragraph.format(**names) for paragraph in paragraphs]
