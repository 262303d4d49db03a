"""The WebSocket: each player's frames in, and their news out."""
