"""The fair player, who never sees a hidden card and never undoes. Internal."""
