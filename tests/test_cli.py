import io
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from canfield_qt import __version__
from canfield_qt.cli import main
from canfield_qt.engine.deal import deal
from canfield_qt.engine.reading import read_game
from canfield_qt.solver.dealer import opened
from canfield_qt.solver.plain_player import plain_win
from canfield_qt.solver.spare_deals import spare_fair_deals

ROOT = Path(__file__).parents[1]
GAMES = sorted((ROOT / "tests/cases/games").glob("*.txt"))
SPARE = spare_fair_deals(3)[0]
REFUSED = ROOT / "tests/cases/refused"
CAUSES = {
    "back-from-foundation": "Line 12: 7D-1 is illegal, as no card comes back",
    "buried-waste-card": "Line 4: JD-1 is illegal, as that card is not on top",
    "column-out-of-sequence": "Line 6: the column is out of sequence",
    "doubled-card": "Line 5: QH is in the game twice",
    "draw-2": "Line 2: the draw must be 1 or 3",
    "gap-beside-reserve": "Line 6: column 1 cannot be empty",
    "unknown-key": "Line 4: “Mves” is an unknown key",
    "wrong-colour": "Line 4: TC-4 is illegal, as columns go down in alternating colours",
}


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def expected(game):
    return game.with_suffix(".expected").read_text(encoding="utf-8")


def solved(cli, *arguments):
    status, out, err = cli("solve", "--json", *arguments)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def started(*arguments):
    command = [sys.executable, "-m", "canfield_qt.cli", *arguments]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_show_prints_each_case(cli, game):
    assert cli("show", game) == (0, expected(game), "")


def test_show_parts_games_with_a_blank_line_and_reads_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(GAMES[1].read_bytes())))
    assert cli("show", GAMES[0], "-") == (0, f"{expected(GAMES[0])}\n{expected(GAMES[1])}", "")


@pytest.mark.parametrize("command", ["show", "solve"])
@pytest.mark.parametrize("file", sorted(REFUSED.glob("*.txt")), ids=lambda path: path.stem)
def test_a_refused_file_gets_its_line_and_cause(cli, command, file):
    status, out, err = cli(command, GAMES[0], file)
    assert (status, out) == (2, "")
    assert f"{file}: {CAUSES[file.stem]}" in err


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read_is_named(cli, tmp_path, name):
    status, out, err = cli("show", tmp_path / name)
    assert (status, out) == (2, "")
    assert err.startswith(f"canfield-cli: {tmp_path / name}: ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("shuffle", "invalid choice"),
        ("show", "required"),
        ("solve", "either files or --deal"),
        ("solve game.txt --deal 1 --draw 3", "either files or --deal"),
        ("solve --deal 1", "go together"),
        ("solve game.txt --draw 1", "go together"),
        ("solve --deal 1 --draw 2", "invalid choice"),
        *[
            (f"solve --draw 3 --deal={deals}", "rising range")
            for deals in ["0", "1000000000", "5-2", "1-", "-4", "1-2-3", "x", ""]
        ],
        *[
            (f"solve --draw 3 --deal 1 --seconds={s}", "above 0")
            for s in [0, -1, "nan", "inf", "x"]
        ],
        ("new", "required"),
        ("new --draw 3 --count 0", "above 0"),
        ("new --draw 3 --count 1.5", "above 0"),
        ("new --draw 3 --level easy", "invalid choice"),
        ("new --draw 3 --daily 2027-02-29", "not a date"),
        ("new --draw 3 --daily 01/12/2026", "not a date"),
        ("new --draw 3 --daily 2026-12-01 --count 1", "a day has one deal"),
        ("new --draw 3 --daily 2026-12-01 --level any", "a day has one deal"),
    ],
)
def test_bad_arguments_get_a_message(cli, arguments, cause):
    status, out, err = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_version(cli):
    assert cli("--version") == (0, f"canfield-cli {__version__}\n", "")


def test_solve_reports_each_deal_of_a_range(cli):
    won, lost = solved(cli, "--deal", "3-4", "--draw", 3)
    assert list(won) == ["deal", "draw", "verdict", "solution", "cpu_ms"]
    assert (won["deal"], won["draw"], won["verdict"]) == (3, 3, "winnable")
    assert read_game(f"Draw: 3\nDeal: 3\nMoves: {' '.join(won['solution'])}").position.is_won
    assert (lost["deal"], lost["verdict"], lost["solution"]) == (4, "unwinnable", None)


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_a_solution_continues_from_the_last_move_of_the_file(cli, game):
    (report,) = solved(cli, game, "--seconds", 0.5)
    text = game.read_text(encoding="utf-8")
    assert report["deal"] == read_game(text).deal_number
    if report["verdict"] == "winnable":
        assert read_game(f"{expected(game)}Moves: {' '.join(report['solution'])}").position.is_won
    else:
        assert report["solution"] is None
        assert not re.search("Status: (won|finishing)", expected(game))


def test_solve_follows_the_auto_play_setting(cli):
    assert solved(cli, "--deal", 65, "--draw", 3)[0]["verdict"] == "unwinnable"
    assert solved(cli, "--deal", 65, "--draw", 3, "--no-autoplay")[0]["verdict"] == "winnable"


def test_solve_says_unknown_when_time_is_up(cli):
    assert solved(cli, "--deal", 351, "--draw", 3, "--seconds", 0.01)[0]["verdict"] == "unknown"


def test_solve_prints_moves_that_can_be_pasted_into_a_game(cli):
    heading, moves = cli("solve", "--deal", 2, "--draw", 1)[1].split("\n", 1)
    assert heading.startswith("Deal 2, Draw 1: winnable")
    assert read_game(f"Draw: 1\nDeal: 2\n{moves}").position.is_won


def test_a_range_shows_progress_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Solving 2 of 2\r" in cli("solve", "--deal", "3-4", "--draw", 3)[2]


def test_new_prints_deals_of_the_level(cli):
    status, out, err = cli("new", "--draw", 1, "--count", 3, "--level", "gentle")
    assert (status, len(set(out.splitlines())), err) == (0, 3, "")
    assert all(plain_win(opened(deal(int(line), 1))[1]) for line in out.splitlines())


def test_new_prints_the_deal_of_a_day(cli):
    assert cli("new", "--draw", 3, "--daily", "2026-12-02") == (0, "44771707\n", "")
    assert cli("new", "--draw", 1, "--daily", "2026-12-02") == (0, "966149483\n", "")


def test_no_qt_is_loaded():
    code = "import sys, canfield_qt.cli as c; c.main(['new', '--draw', '1']); print(*sys.modules)"
    assert "PySide6" not in subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT, text=True
    )


def test_a_closed_pipe_gives_one_line_and_no_traceback():
    with started("new", "--draw", "1", "--count", "100000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(30) == 2
        assert re.fullmatch(rb"canfield-cli: Cannot write the output: .*\n", process.stderr.read())


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_gives_one_line_and_no_traceback():
    # A test run in the background ignores SIGINT, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        process = started("new", "--draw", "1", "--count", "100000")
    finally:
        signal.signal(signal.SIGINT, before)
    with process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == b"canfield-cli: Interrupted.\n"
        assert process.returncode == 2


@pytest.mark.parametrize(
    ("player", "number", "won"),
    [("plain", 2, False), ("fair", SPARE, True), ("coach", 2, True), ("coach", 4, False)],
)
def test_play_gives_moves_that_replay_from_the_deal(cli, player, number, won):
    status, out, err = cli("play", "--deal", number, "--draw", 3, "--player", player, "--json")
    game = json.loads(out)
    assert (status, err) == (0, "")
    assert list(game) == ["deal", "draw", "won", "moves", "reasons", "goals", "cpu_ms"]
    text = f"Draw: 3\nDeal: {number}\nMoves: {' '.join(game['moves'])}"
    assert read_game(text).position.is_won is game["won"] is won
    assert len(game["reasons"]) == len(game["moves"])
    assert any(game["reasons"]) == any(game["goals"]) == (player == "coach" and won)
    for at, (goal, _) in enumerate(zip(game["goals"], game["moves"], strict=True)):
        assert goal is None or goal in game["moves"][at + 1 :]


@pytest.mark.parametrize("player", ["plain", "fair", "coach"])
def test_play_goes_on_from_a_file(cli, player):
    files = [
        ROOT / f"tests/cases/games/{name}-draw-3.txt" for name in ("finishing", "win", "stuck")
    ]
    status, out, _ = cli("play", *files, "--player", player)
    assert (status, re.findall(r"Draw 3: (\w+)", out)) == (0, ["won", "won", "lost"])


def test_play_needs_a_player(cli):
    status, _, err = cli("play", "--deal", 2, "--draw", 3)
    assert status == 2 and "--player" in err


def test_rules_stand_in_the_place_of_a_draw(cli):
    number = cli("new", "--rules", "Storehouse")[1].strip()
    (report,) = solved(cli, "--deal", number, "--rules", "storehouse")
    assert (report["draw"], report["rules"], report["verdict"]) == (1, "storehouse", "winnable")
    assert cli("play", "--deal", 1, "--rules", "rainbow", "--player", "plain")[1].startswith(
        "Deal 1, Rainbow: won"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("new --rules strict --draw 3", "not allowed with"),
        ("new --rules strict --level fair", "only Canfield"),
        ("new --rules strict --daily 2027-01-01", "only Canfield"),
        ("play --deal 1 --rules strict --player fair", "only Canfield"),
    ],
)
def test_what_a_relative_lacks_is_refused(cli, arguments, cause):
    status, out, err = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
