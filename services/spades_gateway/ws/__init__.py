"""The WebSocket: frames from each client, and the frames that it is sent."""
