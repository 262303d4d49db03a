"""One running game, from its countdown to its result."""
