"""Game records: writing, reading and replaying them, and proving their deals."""
