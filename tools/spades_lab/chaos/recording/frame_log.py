"""One player's frames, kept small enough for a run of hours."""

import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec


class ReceivedFrame(NamedTuple):
    """A frame exactly as it came, and when."""

    at: float
    text: bytes


_unpack = msgspec.msgpack.Decoder(list[ReceivedFrame]).decode


class FrameLog(Mapping[str, list[ReceivedFrame]]):
    """By game. When a new game begins, all earlier frames are compressed.

    That also keeps millions of objects from the garbage collector, whose passes stop the players.
    """

    def __init__(self) -> None:
        self._packed: dict[str, list[bytes]] = {}
        self._recent: dict[str, list[ReceivedFrame]] = {}

    def add(self, game_id: str, seen: ReceivedFrame) -> None:
        if game_id not in self._packed:
            if game_id:
                self._pack()
            self._packed[game_id] = []
        self._recent.setdefault(game_id, []).append(seen)

    def __getitem__(self, game_id: str) -> list[ReceivedFrame]:
        if not (packs := self._packed[game_id]):
            return self._recent[game_id]
        earlier = [seen for pack in packs for seen in _unpack(zlib.decompress(pack))]
        return earlier + self._recent.get(game_id, [])

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)

    def _pack(self) -> None:
        for game_id, frames in self._recent.items():
            self._packed[game_id].append(zlib.compress(msgspec.msgpack.encode(frames), level=1))
        self._recent.clear()
