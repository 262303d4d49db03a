"""The simulated players: honest ones, and spoilers who try to hold up or ruin games."""
