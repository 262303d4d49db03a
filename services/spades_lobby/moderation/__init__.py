"""Players' reports, and what the staff look up and do, by the console or `spades admin`."""
