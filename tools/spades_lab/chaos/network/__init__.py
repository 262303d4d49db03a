"""The links between processes, made breakable without privileges."""
