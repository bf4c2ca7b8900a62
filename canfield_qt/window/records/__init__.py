"""The Records dialog and its pages. Internal."""
