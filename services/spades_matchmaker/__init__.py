"""The matchmaker: turns tickets for quick seats into tables, on any instance."""
