"""Games in the database: their rows, their logs, and the outbox of results."""
