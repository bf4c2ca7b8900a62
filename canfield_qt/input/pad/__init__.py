"""Gamepads and joysticks, through SDL. All of it loads after the first paint."""
