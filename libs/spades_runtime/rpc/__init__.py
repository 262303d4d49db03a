"""gRPC clients and servers."""
