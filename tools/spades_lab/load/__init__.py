"""A load generator: many simulated players on the public API, in one process."""
