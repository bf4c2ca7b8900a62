"""What a press means in the main window, whichever device it came from."""

from collections.abc import Callable

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.model.activities.activity import Activities, Interruption


class TableInput:
    def __init__(
        self, dispatcher: Dispatcher, activities: Activities, escape: Callable[[], bool]
    ) -> None:
        """`escape` closes or stops what Escape is for, and returns whether there was any."""
        self._dispatcher, self._activities, self._escape = dispatcher, activities, escape

    def press(
        self,
        action_id: str | None,
        *,
        is_repeat: bool = False,
        is_escape: bool = False,
        interrupts: bool = True,
    ) -> bool:
        """Returns whether the press is used up. One that `interrupts` first ends a pause."""
        if is_repeat and not (action_id and self._dispatcher.actions[action_id].repeats):
            return True
        if is_escape and self._escape():
            return True
        is_own = action_id in self._activities.current.own_actions()
        if interrupts and not is_own and self._activities.interrupt(Interruption.KEY):
            return True
        if action_id:
            self._dispatcher.press(action_id)
        return action_id is not None
