"""What the players received during a run, and what the platform had stored afterwards."""
