"""The HTTP server, and the probes that every service answers."""
