"""What every service stands on: settings, database, bus, gRPC, metrics, logs and lifecycle."""
