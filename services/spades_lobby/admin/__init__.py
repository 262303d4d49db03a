"""What operators do to players and games, and the trace that it leaves."""
