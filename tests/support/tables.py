"""Opens the window on a position that a test describes."""

from tests.support.games import table_text

_PILES = ("draw", "base", "up", "reserve", "waste", "moves")


def launch_table(launch, folder, *columns, **keywords):
    """Keywords are those of `table_text`, or else settings."""
    piles = {name: keywords.pop(name) for name in _PILES if name in keywords}
    file = folder / "game.txt"
    file.write_text(table_text(*columns, **piles))
    return launch(file=str(file), **keywords)
