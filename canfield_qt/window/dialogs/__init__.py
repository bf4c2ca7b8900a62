"""The dialogs. Internal."""
