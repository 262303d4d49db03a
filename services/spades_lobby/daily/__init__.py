"""The daily deal: each player's one attempt, and where it ranks."""
