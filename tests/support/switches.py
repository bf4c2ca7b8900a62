"""Plays with switches alone, going by the offers as a player does."""

from contextlib import suppress

from PySide6.QtCore import QTimer

from canfield_qt.engine.position import COLUMNS
from canfield_qt.engine.rules import Move
from tests.support.player import pause, wait_until


def offer(player):
    player.attend()
    wait_until(lambda: player.parts.scanner.window is (player.dialog or player.window))
    return player.parts.scanner.text


def offers(player):
    offer(player)
    return [choice.text for choice in player.parts.scanner.choices]


def let_a_step_pass(player):
    """If the scan is timing a step, that time is up."""
    if (timer := player.parts.scanner.findChild(QTimer)).isActive():
        timer.start(0)


def reach(player, wanted):
    """Wait or step until the offer begins so, or is that move."""
    scanner = player.parts.scanner
    offer(player)

    def fits(choice):
        return choice.text.startswith(wanted) if isinstance(wanted, str) else choice.move == wanted

    with suppress(AssertionError):
        wait_until(lambda: any(map(fits, scanner.choices)), seconds=10)
    assert any(map(fits, scanner.choices)), f"{wanted} is not among {offers(player)}"
    if player.model.settings.switches == 2:
        while not fits(scanner.choice):
            player.press("Space")
        return
    while True:
        wait_until(lambda: scanner.resting or fits(scanner.choice) or let_a_step_pass(player))
        if not scanner.resting:
            return
        player.press("Enter")


def choose(player, *wanted):
    for each in wanted:
        reach(player, each)
        player.press("Enter")
        pause(0)
    return player.log[-1]


def answer(player, *wanted, press=None):
    """Answer the welcome's questions about a switch, which is Enter unless `press` presses it."""
    for each in wanted:
        setup = player.dialog
        step = setup.findChild(QTimer, "step")

        def is_offered(setup=setup, step=step, each=each):
            is_there = setup.focusWidget().text().startswith(each)
            step.start(60_000 if is_there else 0)
            return is_there

        wait_until(is_offered)
        press() if press else player.press("Enter")


def win(player):
    for move in player.winning_moves():
        if move.column and not player.position.cards(move.column):  # The first stands for them all.
            move = Move(move.card, next(c for c in COLUMNS if not player.position.cards(c)))
        offer(player)
        if all(choice.move != move for choice in player.parts.scanner.choices):
            choose(player, f"Other moves from column {player.position.pile_of(move.card).number}")
        choose(player, move)
