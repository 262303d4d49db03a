"""What a move, a player, a game and a page cost, on a private cluster and on its rivals."""
