"""Themes, the style of the controls, icons and card art. Internal."""
