"""Games that have ended: their records, replays and reviews."""
