"""The gateway: the public HTTP routes, the WebSocket and the web client. It stores nothing."""
