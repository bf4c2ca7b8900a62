"""Has the own voice read the window, as a screen reader would."""
