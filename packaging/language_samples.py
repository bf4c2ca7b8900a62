"""Messages of every kind, assembled as the game does it, for hear_language.py."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import cache, partial
from itertools import islice, product
from pathlib import Path
from types import SimpleNamespace

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.chances import all_up, draws_to_playable, left_twin
from canfield_qt.engine.family import RELATIVES
from canfield_qt.engine.game import Game
from canfield_qt.engine.outcome import Outcome
from canfield_qt.engine.position import COLUMNS, Pile, Position
from canfield_qt.engine.rules import DRAW, Move, legal_moves, objection
from canfield_qt.input.actions import by_id
from canfield_qt.input.key_names import in_a_sentence
from canfield_qt.model import reports
from canfield_qt.model.activities.course import LESSON
from canfield_qt.model.activities.lesson import Lesson, Phase
from canfield_qt.model.activities.puzzles import Headway
from canfield_qt.model.growth import Easier
from canfield_qt.model.input_in_use import Device
from canfield_qt.model.pad_buttons import Labels, button_of
from canfield_qt.model.place import Place
from canfield_qt.model.puzzle_book import OwnMoment, Puzzle
from canfield_qt.model.timeline import Moment, Timeline
from canfield_qt.solver.coach.advice import Hint, Purpose
from canfield_qt.solver.coach.player import hinted_turns
from canfield_qt.solver.coach.why import Effect, Why, why_this
from canfield_qt.solver.review.findings import (
    Cause,
    Fortune,
    Judgement,
    Mistake,
    Proof,
    Skill,
    Swing,
)
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.solver.verdict import Level, Verdict
from canfield_qt.storage import records
from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.daily_results import DailyResults
from canfield_qt.storage.history import Stretch, Tally
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.window.actions.menu_bar import MENUS
from canfield_qt.wording import (
    answers,
    braille,
    deals,
    directions,
    endings,
    family,
    lesson,
    levels,
    moves,
    pad,
    piles,
    puzzles,
    review,
    voice,
)
from canfield_qt.wording import records as figures
from canfield_qt.wording import seen_cards as seen
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.narration import how_to_go_on, narrate
from canfield_qt.wording.style import Style, Verbosity
from canfield_qt.wording.why import worse_move

Samples = Iterator[str]
BRAILLE = Style(Verbosity.BRAILLE)
_ACTIONS = by_id(MENUS)
_WELCOME = Path(__file__).parents[1] / "canfield_qt" / "window" / "welcome"
_DAY = date(2027, 3, 21)


@cache
def turns() -> list[Outcome]:
    """Of games in which the first move that gains anything is played."""
    outcomes = []
    for deal in range(2, 10):
        game = Game.dealt(deal, draw=(3, 1)[deal % 2])
        game.settle(Assists())
        while game.done < 110 and not game.position.is_won:
            position = game.position
            first = next(move for move in legal_moves(position) if not left_twin(position, move))
            searches = first == DRAW and game.done % 2
            line = all_up(position) or (draws_to_playable(position) if searches else [first])
            outcomes.append(game.play_all(line, Assists()))
    return outcomes


def _positions() -> list[Position]:
    return [turn.before for turn in turns()[:400:10]]


def _key_of(action: str) -> str:
    return next(map(in_a_sentence, _ACTIONS[action].keys), "")


def _button_of(action: str) -> str:
    button = button_of(action)
    return pad.button_name(button, Labels.PLAYSTATION) if button else ""


def _told(report: reports.Report) -> str:
    return narrate(report, Settings(), _key_of)


def _standing(position: Position) -> reports.Standing:
    return reports.Standing(
        position, frozenset(DECK), 21, 122, True, False, None, False, False, False
    )


def _moves() -> Samples:
    game = Game.dealt(2, 3)
    opening = game.settle(Assists())
    for origin in reports.Origin:
        yield _told(reports.Started(_standing(game.position), origin, opening))
    for turn in turns():
        yield _told(reports.Played(_standing(turn.after), turn))
    for turn in turns()[:400:3]:
        yield moves.turn(turn, Style(Verbosity.DETAILED))
        yield moves.undone(turn, Style())


def _refusals() -> Samples:
    for position in _positions()[:9]:
        for card, column in product(position.cards(Pile.COLUMN_2)[:1], (None, *COLUMNS)):
            if reason := objection(position, Move(card, column)):
                yield _told(reports.Illegal(position, Move(card, column), reason))


def _answers() -> Samples:
    for position in _positions():
        known = set(DECK) - {*position.reserve[:-1], *position.stock[:2]}
        yield answers.playable(position, Style())
        yield answers.whole_table(position, Style())
        yield piles.foundations(position)
        yield directions.legal_moves(position, _key_of)
        yield seen.unblocking(position, known)
        yield seen.coming_up(position, known)
        yield seen.where_is(position, known, DECK[11])
    start = _positions()[0]
    yield directions.at_pile(start, Pile.COLUMN_3, _key_of)
    for more in 1, 2:
        yield directions.press(["pick_column_1", *["up"] * more, "column_2"], _key_of)
    yield directions.while_holding(start, start.cards(Pile.COLUMN_3), [Pile.COLUMN_2], _key_of)


def pile_names() -> Samples:
    for position in _positions():
        yield from (piles.place_name(position, Place(pile)) for pile in Pile)
        if position.cards(Pile.COLUMN_2):
            yield piles.place_name(position, Place(Pile.COLUMN_2, 0))


def _hinted(position: Position, hint: Hint) -> str:
    return _told(reports.Hinted(position, Verdict.WINNABLE, hint))


def _hints() -> Samples:
    game = Game.dealt(2, 3)
    position = game.position
    for hint, turn in islice(hinted_turns(position, game.seen), 30):
        yield _hinted(position, hint)
        position = turn.after


def _reasons() -> Samples:
    turn = turns()[0]
    position, move, queen = turn.before, turn.steps[0].move, turn.before.reserve[-1]
    named = list(Purpose)[list(Purpose).index(Purpose.MAKES_PLACE) :]
    for purpose in Purpose:
        goal = Move(queen) if purpose in named else None
        yield _hinted(position, Hint((move,), purpose, goal, Why(worse=Move(queen))))
    plan = why_this(position, DECK, [step.move for step in turn.steps]).plan
    for effect, verdict in zip(Effect, (None, *Verdict), strict=True):
        why = Why(plan, worse=move, verdict=verdict, effect=effect, card=queen)
        yield _told(reports.ToldWhy(why))
    passes = {"pass_without": DECK[:2], "pass_with": DECK[1:4]}
    for is_later in False, True:
        why = Why(plan, True, move, None, Effect.OUT_OF_REACH, queen, is_later)
        yield _told(reports.ToldWhy(why._replace(**passes)))  # type: ignore[arg-type]
    drawn = plan[0]._replace(source=Pile.STOCK)
    yield _told(reports.ToldWhy(Why((drawn, *plan), turns_unseen=True, is_later=True)))
    for worse in DRAW, Move(queen):
        verdicts = None, Verdict.UNKNOWN, Verdict.UNWINNABLE
        yield message(*(worse_move(worse, verdict) for verdict in verdicts))
    yield _told(reports.NotProven(Verdict.UNKNOWN, from_file=False, autoplay=False))
    yield _told(reports.Judged(Verdict.UNWINNABLE, reports.Rescue(True, True)))
    yield _told(reports.WentBack(_standing(position), 2, move, Verdict.UNWINNABLE, Hint((move,))))
    yield _told(reports.Progress.SHOWING)


def _review() -> Samples:
    game = Game.dealt(2, 3)
    for turn in turns()[:2]:
        game.play(turn.steps[0].move, Assists())
    timeline = Timeline(game, None, None)  # type: ignore[arg-type]  # It asks the worker nothing.
    mistake = Mistake(0, game.turns[0][0], (DRAW,), Kind.LOOK_FIRST, 0.2, Why())
    timeline.moments = [Moment(0, Swing(0, 13, Cause.MISTAKE, 0.6, 0.4), mistake)]
    for cause, after in product((Cause.RESERVE, Cause.STOCK), (0.1, 0.8)):
        swing = Swing(1, 12, cause, 0.4, after, cards=game.start.reserve[-2:-1])
        timeline.moments.append(Moment(1, swing))
    for summary in product(Skill, Fortune):
        timeline.judgement = Judgement((mistake,), 0, (), summary)
        yield review.headline(timeline)
    yield review.costliest_error(timeline)
    yield from (review.moment_text(timeline, moment) for moment in timeline.moments)
    yield review.chart_text(tuple(moment.swing for moment in timeline.moments if moment.swing))
    yield review.why_draw(mistake._replace(why=Why(worse=mistake.played)))
    yield from (review.error_title(0, mistake._replace(kind=kind)) for kind in Kind)
    lost_at_once = Proof(None, -1, autoplay_to_blame=True)
    for timeline.proof in Proof(0, 0), Proof(0, 1), Proof(0, None), Proof(None, 1), lost_at_once:
        yield review.proof(timeline)
    yield from (review.step(timeline, 1, before, Style()) for before in (0, 2))
    yield review.keys(_key_of)
    yield review.practice(1, _key_of)


def _lesson() -> Samples:
    for step in LESSON:
        at_work = Lesson(None, None, step)  # type: ignore[arg-type]  # It is only read.
        at_work.phase = Phase.AT_WORK
        page = lesson.page(at_work, lesson.Input.KEYS, _key_of)
        yield message(page.heading, page.idea, page.task, page.gesture)


def _puzzles() -> Samples:
    game = Game.dealt(2, 3)
    position, move = game.position, turns()[0].steps[0].move
    shipped = Puzzle("21", Kind.KEEP_DOWN, position, frozenset(game.seen))
    yield puzzles.origin(shipped, 2)
    own = shipped._replace(own=OwnMoment(game, move, (DRAW,)))
    for puzzle, headway in product((shipped, own), Headway):
        state = SimpleNamespace(puzzle=puzzle, headway=headway, shown_move=move, leads_to=None)
        yield puzzles.text(state, position)  # type: ignore[arg-type]  # It is only read.
    yield from map(puzzles.tip, Kind)
    short = replace(position, stock=position.stock[:7])
    yield puzzles.passes_aloud(short, short.stock[2:])


def _endings() -> Samples:
    won = _standing(next(turn.after for turn in turns() if turn.after.is_won))
    yield message(*endings.ending(_standing(turns()[20].after)))
    for helped, by_coach in (False, False), (True, False), (True, True):
        yield message(*endings.ending(won._replace(helped=helped, solver_moved_last=by_coach)))
    yield endings.what_next((_ACTIONS[id].name, _key_of(id)) for id in ("deal", "try_again"))
    yield levels.moved_up(Level.FAIR)
    yield from map(levels.easier_offer, Easier)
    yield levels.invitation()
    yield levels.all_levels()


def _relatives() -> Samples:
    for rules in RELATIVES.values():
        yield family.differences(rules)
        game = Game.dealt(2, rules)
        opening = game.settle(Assists())
        yield _told(reports.Started(_standing(game.position), reports.Origin.DEALT, opening))
        start = game.position
        yield seen.unblocking(start, game.seen)
        card, column = start.reserve[-1], COLUMNS[0]
        if reason := objection(start, Move(card, column)):
            yield _told(reports.Illegal(start, Move(card, column), reason))
        if rules.passes:
            while not (reason := objection(game.position, DRAW)):
                turn = game.play(DRAW, Assists())
                if not (turn.before.stock and turn.after.stock):
                    yield moves.turn(turn, Style())
            yield _told(reports.Illegal(game.position, DRAW, reason))


def _welcome() -> Samples:
    """Its strings stand whole, so they are read from the source without opening a window."""
    yield voice.how_to_turn_on(_key_of("voice"))
    for path in sorted(_WELCOME.glob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(args=[ast.Constant("Welcome"), ast.Constant(str(source))]):
                    yield translate("Welcome", source)


def _gamepad() -> Samples:
    start = _positions()[0]
    yield from pad.how_to_play(partial(pad.button_name, labels=Labels.PLAYSTATION))
    yield directions.at_pile(start, Pile.COLUMN_3, _button_of)
    held, targets = start.cards(Pile.COLUMN_3), [Pile.COLUMN_2, Pile.FOUNDATION_1]
    yield directions.while_holding(start, held, targets, _button_of)
    yield narrate(reports.Progress.SHOWING, Settings(), _button_of)
    yield review.keys(_button_of)
    yield from map(how_to_go_on, Device)


def _braille() -> Samples:
    yield " ".join(braille.shortened(piles.column_tops(each)) for each in _positions()[:2])
    for turn in turns()[:300]:
        yield f"{moves.turn(turn, BRAILLE)}   then   {braille.resting_line(turn.after)}"
        yield moves.undone(turn, BRAILLE)


def _records() -> Samples:
    tally = Tally(21, 12, 5)
    totals = records.Records(21, 12, 12 / 21, 2, 5, 122, 81)
    yield message(*(figure.spoken for figure in figures.figures(totals, tally)))
    stretches = [Stretch(1, 21, 0, tally, 2, 12), Stretch(22, 42, 0, tally, 5, 21)]
    yield figures.win_rate_sentence(stretches)
    yield figures.cards_up_sentence(stretches)
    yield figures.levels_sentence({"gentle": tally, "hard": tally, "": tally})
    won = records.Result(2, 3, Ending.WON, True, False, 81, 122, 0, level="hard", finished_on=_DAY)
    daily = replace(won, daily_date=_DAY)
    for result in daily, replace(won, ending=Ending.LOST, cards_up=21):
        yield figures.game_sentence(result)
    days = DailyResults({_DAY: daily})
    yield deals.day_sentence(days, _DAY, _DAY)
    yield message(deals.daily_streak(1), deals.daily_summary(days))
    yield deals.result_line(daily)


SECTIONS: dict[str, Callable[[], Samples]] = {
    "Moves": _moves,
    "Refusals": _refusals,
    "Answers": _answers,
    "Piles": pile_names,
    "Hints": _hints,
    "Reasons and Why? (made-up advice: judge only the language)": _reasons,
    "Review (made-up findings)": _review,
    "Puzzles (made-up too)": _puzzles,
    "Endings": _endings,
    "Lesson": _lesson,
    "Relatives": _relatives,
    "Welcome": _welcome,
    "Gamepad": _gamepad,
    "Braille": _braille,
    "Records": _records,
}
# These come from whole games, so most of their messages differ only in the cards.
REPETITIVE = ("Moves", "Refusals", "Answers", "Piles", "Hints")
