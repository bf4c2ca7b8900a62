"""What a switch is offered in the main window: the commonest things first."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from canfield_qt.engine.rules import DRAW, Move
from canfield_qt.input.actions import Action, Menu
from canfield_qt.input.control_choices import back, control_choices, usable
from canfield_qt.input.scanner import Choice
from canfield_qt.model.activities.pause import Pause
from canfield_qt.model.activities.show_me import ShowMe
from canfield_qt.model.choices import distinct_moves
from canfield_qt.output.control_names import sentence
from canfield_qt.window.actions.parts import Parts
from canfield_qt.wording import moves
from canfield_qt.wording.grammar import translate

_BESIDE_THE_MOVES = ("hint", "undo")
_UNDER_MORE = ("new", "settings", "records", "help", "quit")


def table_choices(parts: Parts, new_controls: list[QWidget]) -> list[Choice]:
    """`new_controls` have just appeared, as a banner's buttons do, and so come first."""
    activity = parts.model.activities.current
    if isinstance(activity, Pause):
        return []
    if isinstance(activity, ShowMe) and parts.area.panel and not activity.is_paused:
        # Its messages would hold the scan on one offer, which might be no way out.
        return [Choice(sentence(translate("ShowMe", "Pause")), activity.toggle_pause)]
    controls = usable(parts.area.controls)
    playable = distinct_moves(parts.position) if activity.takes_moves else []
    speech = parts.speech
    choices = [
        *_offers(parts, activity.offers()),
        *control_choices([each for each in controls if each in new_controls], speech),
        *_offers(parts, sorted(playable, key=lambda move: move != DRAW)),
        *_offers(parts, _BESIDE_THE_MOVES if activity.takes_moves else ()),
        *control_choices([each for each in controls if each not in new_controls], speech),
        #: Offered to a switch: opens the rest of the actions.
        Choice(translate("Switch", "More choices."), opens=partial(_more, parts)),
    ]
    firsts = {choice.text: choice for choice in reversed(choices)}
    return [choice for choice in choices if firsts[choice.text] is choice]


def _more(parts: Parts) -> list[Choice]:
    return [back(), *_offers(parts, _UNDER_MORE), *_entries(parts, parts.dispatcher.menus)]


def _offers(parts: Parts, offers: Iterable[Move | str]) -> list[Choice]:
    dispatcher, choices = parts.dispatcher, []
    for offer in offers:
        if isinstance(offer, Move):
            play = partial(dispatcher.play, offer)
            choices.append(Choice(moves.choice(parts.position, offer), play, move=offer))
        elif dispatcher.is_enabled(offer):
            text = sentence(dispatcher.actions[offer].name)
            choices.append(Choice(text, partial(dispatcher.run, offer)))
    return choices


def _entries(parts: Parts, entries: Iterable[Action | Menu | None]) -> list[Choice]:
    choices = []
    for entry in entries:
        if isinstance(entry, Action):
            choices += _offers(parts, [entry.id])
        elif isinstance(entry, Menu) and _entries(parts, entry.shown_entries):
            text = translate("Control", "{name}, menu.").format(name=entry.text)
            choices.append(Choice(text, opens=partial(_menu, parts, entry)))
    return choices


def _menu(parts: Parts, menu: Menu) -> list[Choice]:
    return [back(), *_entries(parts, menu.shown_entries)]
