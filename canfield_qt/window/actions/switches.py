from canfield_qt.window.actions.access import SWITCHES as MENU

__all__ = ["MENU"]
