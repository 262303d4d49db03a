"""One module for each `spades` command, or group of commands."""
