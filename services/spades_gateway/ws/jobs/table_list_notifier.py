"""Tells the sockets that are browsing when the list of open tables has changed."""

from spades_api.server_frames import TablesChanged, encode
from spades_gateway.ws.hub import Hub

_TABLES_CHANGED = encode(TablesChanged())


class TableListNotifier:
    """Any number of changes between two calls of `notify` make one frame."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._has_changed = hub, False

    async def note_change(self, _: object) -> None:
        self._has_changed = True

    async def notify(self) -> None:
        if self._has_changed:
            self._has_changed = False
            for session in self._hub.sessions:
                if session.is_browsing:
                    session.send(_TABLES_CHANGED)
