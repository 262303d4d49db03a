"""Tells the sockets that follow their friends when one of those comes, goes or sits down.

The gateway asks the lobby about everyone who is followed, in turn, and sends on only what has
changed. So a player costs the same however many follow them, and no lost message can hide a move.
"""

import itertools
import sys
from collections import defaultdict
from collections.abc import Sequence

from spades_api.friends import FriendPlace
from spades_api.server_frames import FriendsMoved, encode
from spades_gateway.ws.hub import Hub
from spades_gateway.ws.session import SocketSession
from spades_proto import stubs
from spades_proto.v2.social_pb2 import FindFriendIdsRequest, FindPlacesRequest
from spades_runtime.batching import Batcher
from spades_runtime.errors import Unavailable
from spades_runtime.serialization import from_json
from spades_runtime.tasks import Tasks

TICK_SECONDS = 2
_ASKED_IN_A_TICK = 1000


class FriendPresence:
    def __init__(self, hub: Hub, social: stubs.Social, tasks: Tasks) -> None:
        self._hub, self._social, self._tasks = hub, social, tasks
        self._friends_of = Batcher(tasks, self._find_friends)
        self._followed_by: dict[SocketSession, Sequence[str]] = {}
        self._places: dict[str, FriendPlace] = {}
        self._to_ask: list[str] = []
        self._to_retry: set[SocketSession] = set()

    def follow(self, session: SocketSession, *, on: bool) -> None:
        if on:
            self._followed_by.setdefault(session, ())
            self._tasks.spawn(self._catch_up(session))
        else:
            self._followed_by.pop(session, None)

    async def tick(self) -> None:
        to_retry, self._to_retry = self._to_retry, set()
        for session in to_retry & self._followed_by.keys():
            self.follow(session, on=session.connection.is_open)
        self._to_ask = self._to_ask or self._everyone_followed()
        if not (some := self._to_ask[-_ASKED_IN_A_TICK:]):
            return
        reply = await self._social.FindPlaces(FindPlacesRequest(player_ids=some))
        places = from_json(reply.places_json, list[FriendPlace])
        if moved := [place for place in places if place != self._places.get(place.player)]:
            await self._announce(moved)
        del self._to_ask[-_ASKED_IN_A_TICK:]

    async def _catch_up(self, session: SocketSession) -> None:
        try:
            friend_ids = await self._friends_of.submit(session.player_id)
        except Unavailable:
            self._to_retry.add(session)
            return
        if session in self._followed_by:
            self._followed_by[session] = friend_ids
            _send(session, [self._places[it] for it in friend_ids if it in self._places])

    def _everyone_followed(self) -> list[str]:
        self._followed_by = {
            it: ids for it, ids in self._followed_by.items() if it.connection.is_open
        }
        followed = set(itertools.chain.from_iterable(self._followed_by.values()))
        self._places = {it: place for it, place in self._places.items() if it in followed}
        return list(followed)

    async def _announce(self, moved: Sequence[FriendPlace]) -> None:
        """To those who are their friends now, since a friendship may have ended meanwhile."""
        friends, news = await self._find_friends([it.player for it in moved]), defaultdict(list)
        for place, friend_ids in zip(moved, friends, strict=True):
            self._places[place.player] = place
            for friend_id in friend_ids:
                news[friend_id].append(place)
        for player_id, places in news.items():
            for session in self._hub.sessions.of(player_id):
                if session in self._followed_by:
                    _send(session, places)

    async def _find_friends(self, player_ids: list[str]) -> list[Sequence[str]]:
        reply = await self._social.FindFriendIds(FindFriendIdsRequest(player_ids=player_ids))
        # Interned, since each id is in the lists of all that player's friends.
        return [tuple(map(sys.intern, each.player_ids)) for each in reply.friends]


def _send(session: SocketSession, places: Sequence[FriendPlace]) -> None:
    if places:
        session.send(encode(FriendsMoved(tuple(places))))
