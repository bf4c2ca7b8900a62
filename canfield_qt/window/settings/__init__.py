"""The settings dialog, and the dialog of keys."""
