"""The table as a magnifier, voice control or Orca's own review keys find it."""

import re

import pytest

from tests.support.orca_game import DEAL_2, words

pytestmark = pytest.mark.orca
NAMES = [
    "Stock, 31 cards",
    "Waste, 4 of diamonds, 3 cards",
    "Foundation 1, 7 of diamonds, 1 card",
    *(f"Foundation {number}, empty, starts with 7" for number in (2, 3, 4)),
    "Reserve, 3 of clubs, 12 left",
    "Column 1: 6 of hearts",
    "6 of hearts, end of column 1",
    "Column 2: jack of hearts down to 10 of clubs",
    "Jack of hearts and 1 more card, column 2",
    "10 of clubs, end of column 2",
    "Column 3: queen of clubs",
    "Queen of clubs, end of column 3",
    "Column 4: 9 of spades",
    "9 of spades, end of column 4",
]
FACE_UP = {"4 of diamonds", "8 of clubs", "jack of diamonds", "7 of diamonds", "3 of clubs"}
FACE_UP |= {"6 of hearts", "jack of hearts", "10 of clubs", "queen of clubs", "9 of spades"}


def test_every_pile_and_face_up_card_is_named_and_can_be_pressed(game):
    game.start(*DEAL_2)
    screen = game.screen
    assert screen.act("Column 3").heard == ["Holding 10 of clubs."]
    assert screen.act("Jack of hearts").heard[0].startswith("10 of clubs to column 2.")
    assert screen.act("Stock").heard == ["4 of diamonds, covering 8 of clubs, jack of diamonds."]
    assert words(screen.act("Reserve", "Set Focus").heard) == ["Reserve, 3 of clubs, 12 left"]

    nodes = screen.nodes()
    spots = [node for node in nodes if node.role == "list item"]
    assert [spot.name for spot in spots] == NAMES
    assert all("Press" in spot.actions and "showing" in spot.states for spot in spots)
    assert [spot.name for spot in spots if "focused" in spot.states] == [NAMES[6]]
    text = " ".join(f"{node.name} {node.description}" for node in nodes).lower()
    assert set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", text)) <= FACE_UP
    reachable = [node for node in nodes if {"focusable", "showing"} <= set(node.states)]
    assert [node.role for node in reachable if not node.name] == []

    where_am_i, review_line = "104", "80"  # Keypad Enter and 8.
    screen.press("2")
    assert "Reserve, 6 of clubs, 10 left" in " ".join(screen.press(where_am_i).said)
    assert "Column 2: 3 of clubs" in " ".join(screen.press(review_line).said)


def test_the_bounds_are_where_the_cards_are_at_any_zoom(game):
    """A click just inside an edge picks the card up, so the bounds are those of the real card."""
    game.start(*DEAL_2, reduce_motion=True)
    screen = game.screen
    screen.press("3")
    widths = []
    for zoom_keys in 0, 4:
        if zoom_keys:
            screen.press(*["ctrl+equal"] * zoom_keys, until="Card size")
            screen.act("10 of clubs", "Set Focus")  # Brings it into view.
        for name, held in (
            ("Jack of hearts", "Holding jack of hearts, 2 cards."),
            ("10 of clubs", "Holding 10 of clubs."),
        ):
            x, y, width, _ = game.spot(name).extents
            for inside in x + 6, x + width - 6:
                assert screen.click(inside, y + 12).heard == [held]
                assert game.answer("Escape").endswith("put back.")
        widths.append(width)
    assert widths[1] > 1.2 * widths[0]
