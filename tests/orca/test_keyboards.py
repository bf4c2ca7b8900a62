"""Other keyboard layouts, the lock keys, and other languages."""

import pytest

from tests.support.orca_game import DEAL_2, OrcaGame, message

pytestmark = pytest.mark.orca
# X key codes, which name a key by its position: its label on a US keyboard is on the left.
CODES = {"2": 11, "3": 12, "4": 13, "6": 15, "-": 20, "=": 21}
CODES |= {"W": 25, "R": 27, "U": 30, "Z": 52, "B": 56, "N": 57}
US = {name: str(code) for name, code in CODES.items()}
# AZERTY swaps W and Z, and has its minus sign under the 6.
AZERTY = US | {"W": US["Z"], "Z": US["W"], "-": US["6"]}


def play(game, key):
    for keys, start in (
        (key["3"], "10 of clubs to column 2."),
        (key["U"], "Undone. 10 of clubs back"),
        (f"shift+{key['U']}", "Redone. 10 of clubs"),
        (f"ctrl+{key['Z']}", "Undone. 10 of clubs back"),
        (f"shift+{key['4']}", "Holding 9 of spades."),
        (f"shift+{key['R']}", "Holding queen of clubs."),
        (key["W"], "The waste is empty."),
        (f"ctrl+{key['2']}", "Column 2: jack of hearts."),
        (f"ctrl+shift+{key['=']}", "Card size 1"),
        (f"ctrl+{key['-']}", "Card size "),
    ):
        assert game.answer(keys).startswith(start), keys
    assert "New game" in " ".join(game.screen.press(f"ctrl+{key['N']}", until="Draw 3").said)


@pytest.mark.parametrize(("layout", "keys"), [("fr", AZERTY), ("ru", US)], ids=["fr", "ru"])
def test_the_keys_work_on_another_layout(game, layout, keys):
    game.screen.set_layout(layout)
    try:
        game.start(*DEAL_2)
        play(game, keys)
    finally:
        game.screen.set_layout("us")


def test_the_lock_keys_change_nothing(open_desktop, tmp_path):
    game = OrcaGame(open_desktop(), tmp_path)
    game.start(*DEAL_2)
    for lock in "Caps_Lock", "Num_Lock":
        assert "on" in " ".join(game.screen.press(lock).said).split()[-1]
    play(game, US)


@pytest.mark.parametrize("locale", ["de_DE", "ru_RU"])
def test_a_move_is_heard_in_the_language_of_the_desktop(open_desktop, launch, tmp_path, locale):
    twin = launch(2, 3, language=locale[:2])
    opening, move = message(twin), message(twin, "3")
    assert "column" not in move
    screen = open_desktop(locale=locale)
    game = OrcaGame(screen, tmp_path)
    step = game.start(*DEAL_2, until=opening, env=screen.locale_env(locale), language="")
    assert step.heard[-1] == opening
    game.check(("3", move))
