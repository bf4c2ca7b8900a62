"""Finds the move that lost a game and judges it, and the moves that would have."""

from canfield_qt.engine.assists import Assists, autofinish
from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import Move
from canfield_qt.solver.budget import Cancelled, never
from canfield_qt.solver.coach.advice import Caution, Harm
from canfield_qt.solver.coach.cautions import why_it_loses
from canfield_qt.solver.coach.chances import compare
from canfield_qt.solver.coach.choice import Chooser
from canfield_qt.solver.coach.findings import (
    MOST_ESCAPES,
    Escape,
    Escapes,
    Findings,
    Play,
    Result,
    Slip,
)
from canfield_qt.solver.coach.hints import advise, first_solution
from canfield_qt.solver.coach.options import table_options
from canfield_qt.solver.search import solve
from canfield_qt.solver.unseen import unseen_cards
from canfield_qt.solver.verdict import Solution, Verdict

_SECONDS = 3.0  # For the positions that the verdict rests on.
_STEPS_A_PROBE = 1500
_STEPS_FOR_AN_ESCAPE = 600
_MOST_MOVES_SEARCHED = 1000  # For escapes. A longer game has mostly gone round the stock.


def review(play: Play, cancelled: Cancelled = never) -> Findings:
    turns = list(play.turns())
    positions = [position for position, _ in turns]
    if positions[-1].is_won:
        return Findings(Result.WON, solver_moves=_solver_moves(play, positions, cancelled))
    chooser = Chooser(play.autoplay, cancelled)
    end = first_solution(chooser, positions[-1], _SECONDS).verdict
    if end is Verdict.WINNABLE:
        return Findings(Result.WINNABLE)
    blame = end is Verdict.UNWINNABLE and play.autoplay and _wins_by_hand(positions[-1], cancelled)
    at, win, verdict = _last_win(chooser, positions, end)
    if at < 0:
        result = Result.NEVER_WINNABLE if verdict is Verdict.UNWINNABLE else Result.UNKNOWN
        return Findings(result, autoplay_to_blame=blame)
    lost = positions[at + 1] if verdict is Verdict.UNWINNABLE else None
    slip = _slip(chooser, at, *turns[at], play.actions[at][0], lost, win.moves)
    return Findings(Result.LOST if end is Verdict.UNWINNABLE else Result.UNKNOWN, slip, blame)


def narrow_escapes(play: Play, cancelled: Cancelled = never) -> Escapes:
    """The first few, each card once. The game must be winnable at its end."""
    chooser, found = Chooser(play.autoplay, cancelled), dict[Card | None, Escape]()
    turns = zip(range(_MOST_MOVES_SEARCHED), play.turns(), play.actions, strict=False)
    for at, (position, seen), (played, *_) in turns:
        if len(found) == MOST_ESCAPES or cancelled():
            break
        obvious = next(table_options(position, play.autoplay), None)
        if not obvious or len(obvious.moves) > 1:
            continue
        move = obvious.moves[0]
        if move == played or move.card in found:
            continue
        if chooser.solve(obvious.after, _STEPS_FOR_AN_ESCAPE).verdict is Verdict.UNWINNABLE:
            line = first_solution(chooser, position, _SECONDS).moves
            found[move.card] = Escape(at, why_it_loses(position, move, obvious.after, line, seen))
    return Escapes(tuple(found.values()))


def _wins_by_hand(position: Position, cancelled: Cancelled) -> bool:
    solution = Chooser(False, cancelled).solve(position, 2 * _STEPS_A_PROBE)
    return solution.verdict is Verdict.WINNABLE


def _last_win(
    chooser: Chooser, positions: list[Position], end: Verdict
) -> tuple[int, Solution, Verdict]:
    """The last position proven winnable (-1 for none), its win, and the verdict on the next."""
    good, win = -1, Solution(Verdict.UNKNOWN)
    bounds = [(len(positions) - 1, end, True)]  # Not proven winnable; nearest last; if for good.
    while True:
        bad, verdict, is_final = bounds[-1]
        if bad - good > 1:
            at = (good + bad) // 2
            solution = chooser.solve(positions[at], _STEPS_A_PROBE)
        elif is_final:
            return good, win, verdict
        else:  # Only the move that is about to be blamed is worth a long search.
            at = bounds.pop()[0]
            solution = first_solution(chooser, positions[at], _SECONDS)
        if solution.verdict is Verdict.WINNABLE:
            good, win = at, solution
        else:
            bounds.append((at, solution.verdict, at == bad or solution.verdict != Verdict.UNKNOWN))


def _slip(
    chooser: Chooser,
    at: int,
    position: Position,
    seen: frozenset[Card],
    played: Move,
    lost: Position | None,
    line: tuple[Move, ...],
) -> Slip:
    solution, better, _ = advise(position, seen, autoplay=chooser.autoplay, seconds=0, line=line)
    assert better, "a position with a winning line has a hint"
    if lost is None:
        return Slip(at, Caution(played, Harm.UNPROVEN), better, False, None)
    is_mistake, chances = True, None
    if len(unseen_cards(position, seen)) > 1:
        wins = compare(position, seen, (played, better.move), chooser.autoplay, chooser.cancelled)
        is_mistake, chances = wins.is_clear, (wins.played / wins.orders, wins.better / wins.orders)
    caution = why_it_loses(position, played, lost, solution.moves, seen, foreseeable=is_mistake)
    if not is_mistake and caution.harm in (Harm.SHIFTS, Harm.LOSES):
        caution = Caution(played, Harm.HIDDEN)
    return Slip(at, caution, better, is_mistake, chances)


def _solver_moves(play: Play, positions: list[Position], cancelled: Cancelled) -> int:
    """The moves of the solver's own win, with the same help from the game as the player had."""
    line = solve(play.start, autoplay=play.autoplay, seconds=_SECONDS, cancelled=cancelled).moves
    game = Game(play.start)
    assists = Assists(play.autoplay, autofinish=not any(map(autofinish, positions[-2:-1])))
    made = 0
    while made < len(line) and not game.position.is_won:
        made += len(game.play(line[made], assists).steps)
    return game.move_count
