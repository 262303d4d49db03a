"""What a gateway does for its sockets on a timer."""
