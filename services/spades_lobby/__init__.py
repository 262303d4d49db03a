"""The lobby: who the players are, where they sit, and what they have played."""
