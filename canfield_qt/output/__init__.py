"""What is heard: speech and sounds. Internal."""
