"""The public interface: what the HTTP routes and the WebSocket carry.

What the server sends is a frozen dataclass, which both a frame and an HTTP reply can hold. What a
client sends over HTTP is a pydantic model, in `request_bodies`.
"""
