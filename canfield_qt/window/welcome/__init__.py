"""What a new player meets first."""
