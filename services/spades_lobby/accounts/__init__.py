"""Players, their sessions, passwords, names and preferences."""
