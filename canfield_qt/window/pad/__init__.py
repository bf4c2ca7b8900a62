"""Play with a gamepad, in every window of the game."""
