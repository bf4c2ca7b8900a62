"""Which cards of the talon, the waste and then the stock, draws can bring to the top.

Where the passes are limited, `drawn` and each place have `PASS` added for every pass that is left,
the current one included.
"""

from functools import cache

PASS = 64


@cache
def draws_to(draw: int, size: int, drawn: int) -> dict[int, int]:
    """Each place in the talon that can come to the top and the draws it takes, nearest first."""
    passes, waste = divmod(drawn, PASS)
    rounds = [(waste, passes)] if passes == 1 else [(waste, passes), (0, max(passes - 1, 0))]
    draws: dict[int, int] = {}
    count = 0
    for start, left in rounds:
        for end in (*range(start, size, draw), size):
            if end and end - 1 + PASS * passes not in draws:
                draws[end - 1 + PASS * left] = count
            count += 1
    return draws


@cache
def reach(draw: int, size: int, drawn: int) -> int:
    """The same places as bits, and each again for every later pass, where it is worth no more."""
    places = draws_to(draw, size, drawn)
    return sum(1 << same for place in places for same in range(place, PASS - 1, -PASS) or [place])
