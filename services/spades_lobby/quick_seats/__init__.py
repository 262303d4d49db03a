"""Games for the groups that the matchmaker has formed."""
