"""Connections to PostgreSQL that survive failovers, poolers and silent servers."""
