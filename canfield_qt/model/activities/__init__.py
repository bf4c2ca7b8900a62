"""What can take the table over from ordinary play, one at a time. Internal."""
