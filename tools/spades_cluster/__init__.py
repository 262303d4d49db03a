"""Runs the platform on one machine: in one process, or as processes with NATS and PostgreSQL."""
