"""Plays with switches alone, going by the offers as a player does."""

from tests.support.player import pause, wait_until


def offer(player):
    player.attend()
    wait_until(lambda: player.parts.scanner.window is (player.dialog or player.window))
    return player.parts.scanner.text


def offers(player):
    offer(player)
    return [choice.text for choice in player.parts.scanner.choices]


def choose(player, *wanted):
    """Wait or step until each offer in turn begins so, or is that move, and take it."""
    scanner = player.parts.scanner
    for each in wanted:
        offer(player)

        def is_offered(each=each):
            if isinstance(each, str):
                return scanner.text.startswith(each)
            return not scanner.resting and scanner.choice and scanner.choice.move == each

        found = [c for c in scanner.choices if c.move == each or c.text.startswith(str(each))]
        assert found, f"{each} is not among {offers(player)}"
        if player.model.settings.switches == 2:
            while not is_offered():
                player.press("Space")
        else:
            wait_until(is_offered, seconds=60)
        player.press("Enter")
        pause(0)
    return player.log[-1]
