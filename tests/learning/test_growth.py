"""The first game, and the level "Grows with you"."""

import json
import random
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from canfield_qt.engine.deal import deal
from canfield_qt.engine.family import MODES, RELATIVES
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import DRAW, is_legal
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.reports import Origin
from canfield_qt.solver.dealer import opened, proven_deal
from canfield_qt.solver.levels import suits_learner
from canfield_qt.solver.plain_player import forgives, plain_moves, plain_win
from canfield_qt.solver.protocol import DealJob
from canfield_qt.solver.spare_deals import spare_deals
from canfield_qt.solver.verdict import Level
from canfield_qt.storage.attempt import Attempt, DealKind, Ending
from tests.support.player import SILENT_WORKER, Player, folders_in, let_layouts_settle
from tests.support.switches import choose

RELEASE_2 = Path(__file__).parents[1] / "storage/fixtures/release-2"
LADDER = (Level.GENTLE, Level.FAIR, Level.HARD)
ENDINGS = {"W": Ending.WON, "H": Ending.WON, "L": Ending.LOST, "S": Ending.SOLVED}


@pytest.fixture
def fresh(qtbot, tmp_path):
    """Starts the app on a profile of that name, with a worker that never answers."""
    players = []

    def start(name="new", **request):
        for player in players:
            player.quit()
        request = LaunchRequest(language="en", **request)
        players.append(Player(folders_in(tmp_path / name), request, SILENT_WORKER))
        return players[-1]

    yield start
    players[-1].quit()


@pytest.fixture
def grown(launch):
    """Starts a game after these results: won, won with help, lost or solved, oldest first."""

    def start(results, level="gentle", draw=1, **settings):
        player = launch(2, draw, worker=SILENT_WORKER, level="grows", **settings)
        for number, letter in enumerate(results, start=100):
            attempt = Attempt(Game.dealt(number, draw), begun=True, helped=letter == "H")
            attempt.kind, attempt.level, attempt.ending = DealKind.GROWN, level, ENDINGS[letter]
            player.app.store.note_game(attempt)
        player.model.dealer.new_game(draw)
        return player

    return start


def play_plainly(player, slips=None):
    """To the win, a dead end or two idle passes. With `slips`, it misses one move in five."""
    idle = 0
    while not player.session.is_over and idle < 70:
        seen = (m for m in plain_moves(player.position) if not slips or slips.random() >= 1 / 5)
        move = next(seen, DRAW)
        idle = idle + 1 if move == DRAW else 0
        if is_legal(player.position, move):
            player.parts.dispatcher.play(move)
    let_layouts_settle()
    return player.position.is_won


def reach_a_dead_end(player):
    """On a deal that plain play loses, in place of the one that was dealt."""
    dealt = player.session.attempt
    game = Game.dealt(4, dealt.rules)
    player.session.start(Attempt(game, kind=dealt.kind, level=dealt.level), Origin.DEALT)
    play_plainly(player)
    assert player.session.stuck


def buttons(player):
    banner = player.area.game_banner
    return [offer.text for offer in banner.offers] if banner.isVisible() else []


def on_the_card(player):
    labels = player.area.game_banner.findChildren(QLabel)
    return " ".join(label.text() for label in labels if label.isVisible())


@pytest.mark.parametrize(
    ("profiles", "least"), [(2, 1), pytest.param(20, 15, marks=pytest.mark.soak)]
)
def test_a_plain_player_who_slips_wins_the_first_game(fresh, monkeypatch, profiles, least):
    monkeypatch.setattr("canfield_qt.model.dealer.random", random.Random(1))
    wins = 0
    for profile in range(profiles):
        player = fresh(str(profile))
        player.push("Just play")
        # The deals were picked with the seeds below 50.
        wins += play_plainly(player, random.Random(1000 + profile))
    print(f"{wins} of {profiles} won")
    assert wins >= least


def test_a_first_start_has_a_forgiving_deal_at_once_and_keeps_the_level(fresh):
    player = fresh()
    assert (player.position.draw, forgives(player.position)) == (1, True)
    assert fresh().model.settings.level == "grows"


def test_a_first_start_in_draw_3_is_gentle_and_a_named_deal_is_as_it_always_was(fresh):
    assert plain_win(fresh(draw=3).position)
    assert fresh("other", deal=2).game.start == deal(2, 3)


@pytest.mark.parametrize("keeps_key", [True, False])
def test_a_profile_of_release_2_keeps_its_level(fresh, tmp_path, keeps_key):
    shutil.copytree(RELEASE_2, tmp_path / "old")
    file = tmp_path / "old/config/settings.json"
    settings = json.loads(file.read_bytes())
    level = settings["level"] if keeps_key else "any"
    if not keeps_key:
        del settings["level"]
    file.write_text(json.dumps(settings))
    assert fresh("old").model.settings.level == level


@pytest.mark.parametrize(
    ("results", "last", "expected"),
    [
        ("", "gentle", "gentle"),
        ("WLWLW", "gentle", "fair"),
        ("WLLWLW", "gentle", "gentle"),
        ("WWHS", "gentle", "gentle"),
        ("WWW", "fair", "hard"),
        ("WWW", "hard", "hard"),
        ("LLLLL", "fair", "fair"),
    ],
)
def test_three_recent_wins_without_help_move_the_level_up_at_once(grown, results, last, expected):
    player = grown(results, last)
    assert (player.session.attempt.level, player.game.deal_number != 2) == (expected, True)
    assert player.model.growth.level(MODES[3]) is Level.GENTLE


def test_the_end_card_tells_the_level_and_that_the_player_moves_up(grown):
    player = grown("WW")
    assert "entle" not in player.log[-1] + player.press("I") + player.area.status.text()
    assert play_plainly(player)
    news = "You move up a level. Fair: careful play wins."
    assert news in on_the_card(player)
    assert player.log[-1].startswith("A gentle deal.")
    assert news in player.log[-1]
    assert "A gentle deal." in player.press("I")
    assert "Gentle" in player.area.status.text()
    player.press("F2")
    assert player.session.attempt.level == "fair"


def test_a_chosen_level_is_told_at_once_and_stays_chosen(grown):
    player = grown("WWW", "fair")
    player.set(level="fair")
    player.model.dealer.new_game(1)
    assert (player.session.attempt.level, player.model.settings.level) == ("fair", "fair")
    assert player.log[-1].endswith("A fair deal.")


def test_the_third_loss_in_a_row_offers_an_easier_deal_and_the_level_follows(grown):
    player = grown("WLL", "fair", switches=2)
    assert not buttons(player)
    reach_a_dead_end(player)
    assert buttons(player) == ["Easier deal", "Back to where I could win", "Next game"]
    assert "Try an easier one? Your choices are: Easier deal," in player.log[-1]
    choose(player, "Easier deal")
    assert (forgives(player.position), buttons(player), player.dialog) == (True, [], None)
    player.model.hand.draw()
    assert player.model.solver.is_asked(DealJob(MODES[1], Level.GENTLE, for_learner=True))
    player.model.dealer.new_game(1)
    assert player.session.attempt.level == "gentle"


def test_games_that_are_left_count_as_losses_too(grown):
    player = grown("W", "fair")
    for _ in range(3):
        assert not buttons(player)
        player.press("Space")
        player.model.dealer.new_game(1)
    assert buttons(player) == ["Easier deal", "Play on"]
    assert "Try an easier one" in player.log[-1]
    player.press("Space")
    assert not buttons(player)


@pytest.mark.parametrize("draw", [1, 3])
def test_only_draw_1_is_easier_than_a_gentle_deal(grown, draw):
    player = grown("LL", draw=draw)
    reach_a_dead_end(player)
    assert ("Easier deal" in buttons(player)) == (draw == 3)
    if draw == 3:
        player.push("Easier deal")
        assert (player.position.draw, forgives(player.position)) == (1, True)


def test_a_draw_1_winner_is_invited_to_draw_3_by_way_of_one_puzzle(grown):
    player = grown("")
    assert play_plainly(player)
    assert buttons(player) == ["Next game", "Review this game", "Try Draw 3"]
    player.push("Try Draw 3")
    assert (player.session.is_practice, player.position.draw) == (True, 3)
    assert "Draw 3 turns three cards" in " ".join(player.log)
    player.push("Skip")
    attempt = player.session.attempt
    assert (attempt.rules.draw, attempt.level, attempt.kind) == (3, "gentle", DealKind.GROWN)


def test_a_player_of_draw_3_is_not_invited(grown):
    player = grown("L", draw=3)
    player.model.dealer.new_game(1)
    assert play_plainly(player)
    assert "Try Draw 3" not in buttons(player)


def test_the_lessons_deal_takes_no_level_away(grown):
    player = grown("W", "hard")
    player.parts.starter.follow_lesson()
    assert forgives(player.position)
    player.press("Space")
    assert player.model.growth.level(MODES[1]) is Level.HARD


def test_a_relative_stays_gentle_and_leaves_the_setting_alone(grown):
    player = grown("WWW")
    player.choose("new")
    assert player.dialog.level.currentText().startswith("Grows with you")
    player.dialog.games[RELATIVES["storehouse"]].click()
    assert player.dialog.level.currentText().startswith("Gentle")
    player.push("Deal")
    assert (player.session.attempt.level, player.model.settings.level) == ("gentle", "grows")


def test_the_worker_finds_forgiving_deals():
    found = proven_deal(1, Level.GENTLE, for_learner=True, rng=random.Random(3))
    assert forgives(opened(deal(found.number, 1))[1])


@pytest.mark.soak
@pytest.mark.parametrize("level", LADDER)
@pytest.mark.parametrize("draw", MODES)
def test_every_spare_deal_suits_a_learner(draw, level):
    numbers = spare_deals(MODES[draw], level, for_learner=True)
    assert numbers
    assert all(suits_learner(opened(deal(number, draw))[1], level) for number in numbers)
