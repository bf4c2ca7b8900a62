"""A gamepad's buttons, and the action of each on the table."""

from enum import Enum, auto


class Button(Enum):
    """The four under the right thumb go by their places, as their labels differ by maker."""

    SOUTH = auto()
    EAST = auto()
    WEST = auto()
    NORTH = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    BACK = auto()
    START = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


class Labels(Enum):
    """What is printed on the buttons. A plain joystick has numbers, in the order of `Button`."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    NUMBERS = auto()


DIRECTIONS = {Button.UP: "up", Button.DOWN: "down", Button.LEFT: "left", Button.RIGHT: "right"}
TABLE_ACTIONS = DIRECTIONS | {
    Button.SOUTH: "activate",
    Button.EAST: "undo",
    Button.WEST: "play_cursor",
    Button.NORTH: "hint",
    Button.LEFT_SHOULDER: "draw_on",
    Button.RIGHT_SHOULDER: "draw",
    Button.BACK: "ask_playable",
    Button.LEFT_TRIGGER: "previous_group",
    Button.RIGHT_TRIGGER: "next_group",
}
# These take a button over for a while: with cards in hand, with a hint showing, in Show me.
SECOND_ACTIONS = {Button.EAST: "put_back", Button.NORTH: "play_hint", Button.SOUTH: "pause"}


def button_of(action_id: str) -> Button | None:
    rows = (*TABLE_ACTIONS.items(), *SECOND_ACTIONS.items())
    return next((button for button, each in rows if each == action_id), None)
