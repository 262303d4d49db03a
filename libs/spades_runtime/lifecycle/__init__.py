"""How a process and its services start and stop."""
