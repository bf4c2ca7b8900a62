"""What the game tells the player in the window: callouts, notices and the end card."""
