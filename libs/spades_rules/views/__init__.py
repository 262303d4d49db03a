"""What each seat may see of a game, and the events that keep it up to date."""
