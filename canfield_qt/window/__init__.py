"""The main window, its actions and its dialogs. Internal."""
