"""What a switch is offered in the main window: the commonest things first."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from canfield_qt.engine.rules import Move
from canfield_qt.input.actions import Action, Menu
from canfield_qt.input.control_choices import back, control_choices
from canfield_qt.input.controls import usable
from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.input.scanner import Choice
from canfield_qt.model.activities.pause import Pause
from canfield_qt.model.activities.show_me import ShowMe
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.switch_offers import Offer, PileMoves, table_offers
from canfield_qt.output.control_names import sentence
from canfield_qt.output.speech import Speech
from canfield_qt.window.table_area import TableArea
from canfield_qt.wording import moves
from canfield_qt.wording.grammar import message, translate

_BESIDE_THE_MOVES = ("hint", "undo")
_UNDER_MORE = ("new", "settings", "records", "help", "quit")


class TableChoices:
    def __init__(
        self, model: AppModel, dispatcher: Dispatcher, area: TableArea, speech: Speech
    ) -> None:
        self._model, self._dispatcher, self._area, self._speech = model, dispatcher, area, speech

    def all(self, new_controls: list[QWidget]) -> list[Choice]:
        """`new_controls` have just appeared, as a banner's buttons do, and so come first."""
        activity = self._model.activities.current
        if isinstance(activity, Pause):
            return []
        if isinstance(activity, ShowMe) and self._area.panel and not activity.is_paused:
            # Its messages would hold the scan on one offer, which might be no way out.
            return [Choice(sentence(translate("ShowMe", "Pause")), activity.toggle_pause)]
        controls = usable(self._area.controls)
        playing = [*table_offers(self._model.session.game), *_BESIDE_THE_MOVES]
        choices = [
            *self._of(activity.offers()),
            *control_choices([each for each in controls if each in new_controls], self._speech),
            *self._of(playing if activity.awaits_move else ()),
            *control_choices([each for each in controls if each not in new_controls], self._speech),
            #: Offered to a switch: opens the rest of the actions.
            Choice(translate("Switch", "More choices."), opens=self._more),
        ]
        firsts = {choice.text: choice for choice in reversed(choices)}
        return [choice for choice in choices if firsts[choice.text] is choice]

    def _of(self, offers: Iterable[Offer]) -> list[Choice]:
        dispatcher, position, choices = self._dispatcher, self._model.session.position, []
        for offer in offers:
            if isinstance(offer, Move):
                play = partial(dispatcher.play, offer)
                choices.append(Choice(moves.choice(position, offer), play, move=offer))
            elif isinstance(offer, PileMoves):
                #: Offered to a switch: opens a list of two or more moves from that column.
                text = translate("Switch", "Other moves from column {number}.")
                inside = [*self._of(offer.moves), back()]
                choices.append(Choice(text.format(number=offer.pile.number), opens=inside.copy))
            elif dispatcher.is_enabled(offer):
                choices.append(Choice(self._name_of(offer), partial(dispatcher.run, offer)))
        return choices

    def _name_of(self, action_id: str) -> str:
        name = sentence(self._dispatcher.actions[action_id].name)
        if is_on := self._dispatcher.handlers[action_id].is_on:
            on, off = translate("Control", "On."), translate("Control", "Off.")
            return message(name, on if is_on() else off)
        return name

    def _more(self) -> list[Choice]:
        return [back(), *self._of(_UNDER_MORE), *self._entries(self._dispatcher.menus)]

    def _menu(self, menu: Menu) -> list[Choice]:
        return [back(), *self._entries(menu.entries)]

    def _entries(self, entries: Iterable[Action | Menu | None]) -> list[Choice]:
        choices = []
        for entry in entries:
            if isinstance(entry, Action) and not entry.is_switch:
                choices += self._of([entry.id])
            elif isinstance(entry, Menu) and self._entries(entry.entries):
                text = translate("Control", "{name}, menu.").format(name=entry.text)
                choices.append(Choice(text, opens=partial(self._menu, entry)))
        return choices
