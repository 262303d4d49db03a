"""The real services on the test's event loop, with a clock and a bus that it can meddle with."""

import asyncio
import contextlib
import itertools
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import text

from spades_admin.audit import audit
from spades_admin.connection import connect
from spades_ai import standard
from spades_api.client_frames import PauseGame
from spades_api.players import Session
from spades_api.server_frames import GameView
from spades_api.wallet import Reason
from spades_client import Client, Refused
from spades_client.http import Api
from spades_cluster.ports_and_urls import free_port
from spades_cluster.start_and_migrate import migrate_all, start_service
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Unavailable
from spades_runtime.ids import new_id
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName, Settings
from spades_wallet.ledger import Ledger, Leg
from tests.support.economy_files import one_hand_economy
from tests.support.faulty_buses import BusLink, UnreliableBus
from tests.support.slow_machines import with_patient_transactions
from tests.support.waiting import SkippableClock, until

SERVICES = (*SERVICES_WITH_DATA, ServiceName.GATEWAY)
FILL_SECONDS = 600


class Rig:
    """No bot workers run unless a test starts them, and bots fill a queue only on `fill_queues`.

    A quick seat's game lasts one hand.
    """

    def __init__(self, database_url, replicas=1, **settings):
        self.database_url, self.clock, self.bus = database_url, SkippableClock(), UnreliableBus()
        self._ports = {name: [free_port() for _ in range(replicas)] for name in ServiceName}
        self.urls = [f"http://127.0.0.1:{port}" for port in self._ports[ServiceName.GATEWAY]]
        self.url, self._next_url = self.urls[0], itertools.cycle(self.urls)
        addresses = {
            f"{name}_address": "ipv4:" + ",".join(f"127.0.0.1:{port}" for port in self._ports[name])
            for name in SERVICES_WITH_DATA
        }
        usual = {"pace": 0, "fill_after_seconds": FILL_SECONDS, "secret": new_id()}
        usual["unlimited_addresses"] = "127.0.0.1"
        self._scratch = tempfile.TemporaryDirectory()
        usual["economy_file"] = one_hand_economy(Path(self._scratch.name, "economy.toml"))
        usual["database_url"] = with_patient_transactions(database_url)
        self.settings = Settings.apart(**addresses | usual | settings)
        self.services, self._stacks, self._clients = {}, {}, []

    async def __aenter__(self):
        await migrate_all(self.database_url)
        self._connections = contextlib.AsyncExitStack()
        self.stubs = await self._connections.enter_async_context(connect(self.settings))
        self._apis = [Api(url) for url in self.urls]
        for api in self._apis:
            self._connections.push_async_callback(api.close)
        await self.start(*SERVICES)
        return self

    async def __aexit__(self, *_):
        await self._close_clients()
        await self._connections.aclose()
        await self.stop(*reversed(self._stacks))
        self._scratch.cleanup()

    @contextlib.asynccontextmanager
    async def for_one_test(self):
        yield
        self.bus.mend()
        for service in itertools.chain(*self.services.values()):
            service.bus.mend()
        await self.start(*(name for name in SERVICES if name not in self._stacks))
        for client in self._clients:
            with contextlib.suppress(Refused):
                await client.api.send("DELETE", "/tickets/current")
        await self._close_clients()
        for [game_id] in await self.sql("engine", "SELECT id FROM games WHERE state = 'live'"):
            with contextlib.suppress(Conflict):  # It has just finished by itself.
                await self.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
        assert (await audit(self.stubs)).faults == []

    async def start(self, *names):
        for name in names:
            stack, self.services[name] = (
                self._stacks.setdefault(name, contextlib.AsyncExitStack()),
                [],
            )
            for port in self._ports[name]:
                ports = {"port": port, "rpc_port": port, "ops_port": free_port()}
                settings = self.settings.model_copy(update=ports)
                service = await start_service(
                    name, settings, bus=BusLink(self.bus), clock=self.clock
                )
                self.services[name].append(await stack.enter_async_context(service))
        if names and self._stacks.keys() >= set(SERVICES):
            await until(self._takes_games)

    async def stop(self, *names):
        for name in names:
            await self._stacks.pop(name).aclose()

    async def crash(self, name):
        """Whatever the service was in the middle of stays half done."""
        await asyncio.gather(*(service.tasks.aclose() for service in self.services[name]))
        await self.stop(name)

    async def guest(self, *, chips=None, gems=0, connected=True):
        return await self.adopt(await Client.guest(next(self._next_url)), chips, gems, connected)

    async def guests(self, count, **options):
        return [await self.guest(**options) for _ in range(count)]

    async def second_tab(self, client):
        return await self.adopt(Client(next(self._next_url), Session(client.token, client.player)))

    async def adopt(self, client, chips=None, gems=0, connected=True):
        self._clients.append(client)
        if chips is not None or gems:
            await self.set_balance(client, chips, gems)
        if connected:
            client.welcome = await client.connect()
        return client

    async def set_balance(self, client, chips=None, gems=0):
        async with self.database("wallet") as database, database.transaction() as session:
            ledger = Ledger(database, self.clock, tasks=None, starting_chips=100_000)
            account = await ledger.lock(session, client.player.id)
            change = Leg(account, 0 if chips is None else chips - account.chips, gems)
            await ledger.transfer(session, new_id(), Reason.GRANT, [change], note="a test")

    async def hosted_game(self, players, game="pairs", /, **settings):
        """Starts a game with these players in the first seats, and bots in the rest."""
        host, *others = players
        table = await host.host(game, **settings)
        for other in others:
            await other.sit(table.id)
        game_id = (await start_table(host, table.id)).game
        first_view, *_ = [await _first_view(player, game_id) for player in players]
        return first_view

    async def quick_game(self, players, queue="cutthroat2-5k"):
        """Queues these players, who must fill a table, and returns the first one's view."""
        known = {player: set(player._known_games) for player in players}
        for player in players:
            await player.queue(queue)
        [game_id] = await until(lambda: players[0]._known_games - known[players[0]])
        first_view, *_ = [await _first_view(player, game_id) for player in players]
        return first_view

    def fill_queues(self):
        self.clock.skip(FILL_SECONDS)

    @contextlib.asynccontextmanager
    async def database(self, service):
        database = Database(self.database_url, service)
        try:
            yield database
        finally:
            await database.close()

    async def sql(self, service, statement, **values):
        async with self.database(service) as database, database.transaction() as session:
            result = await (await session.connection()).execute(text(statement), values)
            return result.all() if result.returns_rows else None

    async def _takes_games(self):
        with contextlib.suppress(Refused, Unavailable):
            for api in self._apis:
                await api.send("GET", "/status")
            return await audit(self.stubs)
        return False

    async def _close_clients(self):
        await asyncio.gather(*(client.close() for client in self._clients))
        self._clients.clear()


async def despite(code, call):
    """Asks again while the answer is this refusal, one that tells a player to do so."""

    async def attempt():
        try:
            return await call()
        except Refused as refusal:
            if refusal.code != code:
                raise
            return None

    return await until(attempt, every=0.5)


async def start_table(host, code):
    """On a busy machine, the engine's health check can fail for a moment."""
    return await despite("unavailable", lambda: host.fill_and_start(code))


async def pause(player):
    await player.send(PauseGame(player.game.id))
    await until(lambda: player.game.pause)


async def _first_view(player, game_id):
    while (view := await player.expect(GameView)).game != game_id:
        pass
    return view


async def play_out(*players):
    """Everyone plays soundly to the end. Returns the result, which all must have been told."""
    first, *rest = await asyncio.gather(*(player.play(standard.decide) for player in players))
    assert all(over == first for over in rest)
    return first


async def play_until(players, condition):
    """Everyone plays soundly, a move at a time, until all have seen that the condition holds."""

    def settled():
        return len({player.game.seq for player in players}) == 1 and next(
            (player for player in players if player.is_to_act and not _is_forced(player)), None
        )

    while not condition(mover := await until(settled)):
        await mover.act(standard.decide(mover.game.view))
    return mover


def _is_forced(player):
    return player.game.view.phase == "bid" and len(player.game.legal) == 1


async def to_act(*players):
    return await play_until(players, lambda mover: True)


async def chips_of(*players):
    return [(await player.balance()).chips for player in players]


@contextlib.contextmanager
def refused(code, status=None):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code, caught.value
    assert status in (None, caught.value.status)
