"""Messages between services, on NATS or within one process."""
