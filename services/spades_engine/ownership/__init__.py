"""Which engine runs which games: leases on shards, and their handover."""
