"""What operators do to a running platform. It all goes through the services' RPCs."""
