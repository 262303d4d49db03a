"""Everything under /api/v1 but the socket."""
