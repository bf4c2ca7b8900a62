"""canfield-cli: show, solve, deal and play games without a window."""

import argparse
import errno
import json
import math
import os
import re
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from canfield_qt import __version__
from canfield_qt.engine.assists import autoplay
from canfield_qt.engine.cards import Card
from canfield_qt.engine.family import MODES, RELATIVES, Rules
from canfield_qt.engine.game import Game
from canfield_qt.engine.outlook import status
from canfield_qt.engine.position import Position
from canfield_qt.engine.problems import NotationError
from canfield_qt.engine.reading import read_deal_number, read_file
from canfield_qt.engine.writing import write_position
from canfield_qt.solver.coach.player import coached_game
from canfield_qt.solver.daily import daily_deal
from canfield_qt.solver.dealer import opened, proven_deal
from canfield_qt.solver.fair.player import fair_game
from canfield_qt.solver.plain_player import plain_game
from canfield_qt.solver.puzzles.shipped import shipped_puzzles
from canfield_qt.solver.review.review import GameReview, review_of
from canfield_qt.solver.search import solve
from canfield_qt.solver.unseen import shown
from canfield_qt.solver.verdict import Level, PlayedOut, Verdict

_PROGRAM = "canfield-cli"
_FAILED = 2
_FILE_HELP = "a game as text; - is standard input"
_PLAYERS: dict[str, Callable[[Position, set[Card]], PlayedOut]] = {
    "plain": lambda position, _: plain_game(position),
    "fair": fair_game,
    "coach": coached_game,
}


class _InputError(Exception):
    """A game that cannot be read or played, with the message for the user."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    try:
        arguments = _parser().parse_args(argv)
        arguments.command(arguments)
        sys.stdout.flush()
    except SystemExit as stop:  # argparse has already said why.
        return _FAILED if stop.code else 0
    except _InputError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Interrupted.")
    except OSError as error:
        # Python flushes once more as it exits, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _fail(f"Cannot write the output: {error.strerror}.")
    return 0


def _fail(message: str) -> int:
    print(f"{_PROGRAM}: {message}", file=sys.stderr)
    return _FAILED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=_PROGRAM, description="Show, solve, deal and play games of Canfield."
    )
    parser.add_argument("--version", action="version", version=f"{_PROGRAM} {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    show = commands.add_parser("show", help="print the position after a game's moves")
    show.add_argument("files", nargs="+", metavar="FILE", help=_FILE_HELP)
    show.set_defaults(command=_show)

    solver = commands.add_parser("solve", help="find a win, or prove that there is none")
    _add_games(solver, _solved)
    solver.add_argument(
        "--no-autoplay", dest="autoplay", action="store_false", help="play with auto-play off"
    )
    solver.add_argument(
        "--seconds", type=_seconds, default=10, metavar="S", help="CPU time a game (default: 10)"
    )

    new = commands.add_parser("new", help="print the numbers of deals that are proven winnable")
    _add_rules(new, required=True)
    new.add_argument("--count", type=_count, metavar="K", help="how many (default: 1)")
    new.add_argument(
        "--level",
        choices=[level.value for level in Level],
        help="how hard (default: any)",
    )
    new.add_argument("--daily", type=_day, metavar="YYYY-MM-DD", help="print that day's deal")
    new.set_defaults(command=_new, refuse=new.error)

    play = commands.add_parser("play", help="let a player play games to their end")
    _add_games(play, _played)
    play.add_argument("--player", choices=_PLAYERS, required=True, help="who plays")

    review = commands.add_parser(
        "review", help="find a game's errors, its luck and where it was lost"
    )
    review.add_argument("files", nargs="+", metavar="FILE", help=_FILE_HELP)
    review.add_argument(
        "--no-autoplay", dest="autoplay", action="store_false", help="auto-play was off"
    )
    review.add_argument("--json", action="store_true", help="print one line of JSON a game")
    review.set_defaults(command=_review)

    puzzles = commands.add_parser("puzzles", help="print the shipped puzzles, from easy to hard")
    puzzles.add_argument("--json", action="store_true", help="print one line of JSON a puzzle")
    puzzles.set_defaults(command=_puzzles)
    return parser


def _add_games(
    parser: argparse.ArgumentParser, report: Callable[[Game, argparse.Namespace], str]
) -> None:
    """Make this a command that prints a report on each of some games."""
    parser.add_argument("files", nargs="*", metavar="FILE", help=_FILE_HELP)
    parser.add_argument("--deal", type=_deals, metavar="N[-M]", help="a deal number or a range")
    _add_rules(parser, required=False)
    parser.add_argument("--json", action="store_true", help="print one line of JSON a game")
    parser.set_defaults(command=_report_games, report=report, refuse=parser.error)


def _add_rules(parser: argparse.ArgumentParser, *, required: bool) -> None:
    """Both options set `draw`, to a mode of Canfield or to the key of a relative."""
    rules = parser.add_mutually_exclusive_group(required=required)
    rules.add_argument("--draw", type=int, choices=sorted(MODES), help="a mode of Canfield")
    rules.add_argument(
        "--rules", dest="draw", type=str.lower, choices=RELATIVES, help="a relative of Canfield"
    )


def _deals(text: str) -> range:
    numbers = [read_deal_number(part.strip()) for part in re.split("[-–]", text, maxsplit=1)]
    first, last = numbers[0], numbers[-1]
    if first is None or last is None or first > last:
        raise argparse.ArgumentTypeError(
            f"{text!r} is neither a number from 1 to 999999999 nor a rising range such as 1-100"
        )
    return range(first, last + 1)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,18}", text) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-12-01") from None


def _read(name: str) -> Game:
    label = "standard input" if name == "-" else name
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                return read_file(file)
        if sys.stdin is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        return read_file(sys.stdin.buffer)
    except OSError as error:
        raise _InputError(f"{label}: {error.strerror}.") from None
    except NotationError as error:
        raise _InputError(f"{label}: {error}") from None


def _show(arguments: argparse.Namespace) -> None:
    positions = [_read(name).position for name in arguments.files]
    print("\n\n".join(f"{write_position(at)}Status: {status(at)}" for at in positions))


def _report_games(arguments: argparse.Namespace) -> None:
    deals = arguments.deal or range(0)
    if bool(arguments.files) == bool(deals):
        arguments.refuse("give either files or --deal")
    if bool(deals) != bool(arguments.draw):
        arguments.refuse("--deal and either --draw or --rules go together; a file names its own")
    games: Iterable[Game] = [_read(name) for name in arguments.files] or (
        Game.dealt(number, arguments.draw) for number in deals
    )
    shows_progress = len(deals) > 1 and sys.stderr.isatty()
    for index, game in enumerate(games, start=1):
        progress = f"Solving {index} of {len(deals)}" if shows_progress else ""
        _overwrite(progress)
        try:
            report = arguments.report(game, arguments)
        finally:
            _overwrite(" " * len(progress))
        print(report, flush=True)


def _overwrite(text: str) -> None:
    if text:
        print(text, end="\r", file=sys.stderr, flush=True)


def _solved(game: Game, arguments: argparse.Namespace) -> str:
    started = time.process_time()
    opening, position = opened(game.position) if arguments.autoplay else ((), game.position)
    solution = solve(position, autoplay=arguments.autoplay, seconds=arguments.seconds)
    cpu_ms = round(1000 * (time.process_time() - started), 1)
    won = solution.verdict is Verdict.WINNABLE
    moves = [str(move) for move in opening + solution.moves] if won else None
    if arguments.json:
        return json.dumps(
            {
                "deal": game.deal_number,
                **_rules_fields(position.rules),
                "verdict": solution.verdict,
                "solution": moves,
                "cpu_ms": cpu_ms,
            }
        )
    return _as_text(game, solution.verdict, moves, cpu_ms)


def _played(game: Game, arguments: argparse.Namespace) -> str:
    if arguments.player == "fair" and not game.position.rules.is_canfield:
        raise _InputError("The fair player plays only Canfield.")
    started = time.process_time()
    steps = autoplay(game.position)
    position = steps[-1].position if steps else game.position
    played = _PLAYERS[arguments.player](position, game.seen | shown(steps))
    cpu_ms = round(1000 * (time.process_time() - started), 1)
    moves = [str(move) for move in (*(step.move for step in steps), *played.moves)]
    if not arguments.json:
        return _as_text(game, "won" if played.won else "lost", moves, cpu_ms)
    return json.dumps(
        {
            "deal": game.deal_number,
            **_rules_fields(position.rules),
            "won": played.won,
            "moves": moves,
            "reasons": [None] * (len(moves) - len(played.reasons)) + list(played.reasons),
            "goals": [None] * (len(moves) - len(played.goals))
            + [goal and str(goal) for goal in played.goals],
            "cpu_ms": cpu_ms,
        }
    )


def _rules_fields(rules: Rules) -> dict[str, object]:
    return {"draw": rules.draw} | ({} if rules.is_canfield else {"rules": rules.key})


def _title(game: Game) -> str:
    name = "Position" if game.deal_number is None else f"Deal {game.deal_number}"
    rules = game.position.rules
    return f"{name}, Draw {rules.draw}" if rules.is_canfield else f"{name}, {rules.key.title()}"


def _as_text(game: Game, outcome: str, moves: list[str] | None, cpu_ms: float) -> str:
    heading = f"{_title(game)}: {outcome} ({cpu_ms} ms)"
    lines = textwrap.wrap(" ".join(["Moves:", *moves]), 80, break_on_hyphens=False) if moves else []
    return "\n".join([heading, *lines])


def _review(arguments: argparse.Namespace) -> None:
    for game in [_read(name) for name in arguments.files]:
        found = _review_fields(game, review_of(game, arguments.autoplay))
        print(json.dumps(found) if arguments.json else _review_text(game, found), flush=True)


def _review_fields(game: Game, review: GameReview) -> dict[str, Any]:
    """A relative has no skill or luck. A game that was never winnable is lost after move 0."""
    judgement, lost_at = review.judgement, review.proof.lost_at
    errors = [
        {
            "at": error.at,
            "played": str(error.played),
            "better": [str(move) for move in error.better],
            "kind": error.kind,
            "cost": round(error.cost, 2),
        }
        for error in (judgement.mistakes if judgement else ())
    ]
    return {
        "won": game.position.is_won,
        "lost_at": max(lost_at, 0) if lost_at is not None and any(game.moves()) else None,
        "errors": errors,
        # Adding 0.0 turns -0.0 into 0.0.
        "luck": round(judgement.luck, 2) + 0.0 if judgement else None,
    }


def _review_text(game: Game, found: dict[str, Any]) -> str:
    """The review as text for people, who count moves from 1."""
    outcome = "won" if found["won"] else "not proven lost"
    if found["lost_at"] is not None:
        outcome = f"proven lost after move {found['lost_at'] + 1}"
    lines = [f"{_title(game)}: {outcome}"]
    for error in found["errors"]:
        lines.append(
            f"Move {error['at'] + 1}: {error['played']} cost {100 * error['cost']:.0f} points "
            f"({error['kind']}). Better: {' '.join(error['better'])}"
        )
    if found["luck"] is not None:
        lines.append(f"Luck: {100 * found['luck']:+.0f} points")
    return "\n".join(lines)


def _new(arguments: argparse.Namespace) -> None:
    if arguments.draw in RELATIVES and (arguments.daily or arguments.level == Level.FAIR):
        arguments.refuse("only Canfield has daily deals and fair deals")
    if arguments.daily:
        if arguments.count or arguments.level:
            arguments.refuse("a day has one deal, so --daily takes neither --count nor --level")
        print(daily_deal(arguments.daily, arguments.draw))
        return
    for _ in range(arguments.count or 1):
        if proven := proven_deal(arguments.draw, Level(arguments.level or Level.ANY)):
            print(proven.number, flush=True)


def _puzzles(arguments: argparse.Namespace) -> None:
    """Without --json each is a game file, with its answer in comments."""
    for id, theme, _, position, trap, solution in shipped_puzzles():
        if arguments.json:
            row = {"id": id, "theme": theme, "position": position, "trap": trap}
            print(json.dumps(row | {"solution": solution.split()}))
        else:
            print(f"# Puzzle {id}: {theme}\n{position}# Trap: {trap}\n# Solution: {solution}\n")


if __name__ == "__main__":
    sys.exit(main())
