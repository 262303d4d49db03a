"""Opens gRPC stubs for the services that an operator's commands call."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from spades_proto import stubs
from spades_runtime.rpc.client import Peer
from spades_runtime.settings import ServiceName, Settings


@dataclass(frozen=True)
class ServiceStubs:
    wallet: stubs.Wallet
    engine: stubs.Engine
    tables: stubs.Tables
    games: stubs.Games
    tournaments: stubs.Tournaments
    moderation: stubs.Moderation


@contextlib.asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[ServiceStubs]:
    names = ServiceName.WALLET, ServiceName.ENGINE, ServiceName.LOBBY
    wallet, engine, lobby = peers = [Peer(settings, name) for name in names]
    try:
        yield ServiceStubs(
            wallet=stubs.Wallet(wallet.channel),
            engine=stubs.Engine(engine.channel),
            tables=stubs.Tables(lobby.channel),
            games=stubs.Games(lobby.channel),
            tournaments=stubs.Tournaments(lobby.channel),
            moderation=stubs.Moderation(lobby.channel),
        )
    finally:
        for peer in peers:
            await peer.close()
