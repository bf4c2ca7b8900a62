"""Which cards of the talon, the waste and then the stock, draws can bring to the top."""

from functools import cache


@cache
def draws_to(draw: int, size: int, drawn: int) -> dict[int, int]:
    """Each place in the talon that can come to the top and the draws it takes, nearest first."""
    draws: dict[int, int] = {}
    count = 0
    for start in (drawn, 0):
        for end in (*range(start, size, draw), size):
            if end:
                draws.setdefault(end - 1, count)
            count += 1
    return draws


@cache
def reach(draw: int, size: int, drawn: int) -> int:
    """The same places, as bits."""
    return sum(1 << place for place in draws_to(draw, size, drawn))
