"""The HTTP routes, their middleware, and the web client's files."""
