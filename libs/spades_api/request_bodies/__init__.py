"""The bodies of HTTP requests."""
