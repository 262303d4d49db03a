"""Limits by address, behind a trusted proxy and across two instances of everything."""

import asyncio
import contextlib
import itertools
import json
import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from spades_gateway import addresses
from spades_gateway.sockets import conversation
from spades_gateway.sockets.conversation import MAX_SOCKETS_FOR_A_PLAYER
from spades_lobby.players.allowances import ATTEMPTS_AT_ONE_ACCOUNT
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.bus.presence import send_to_player
from tests.gateway.test_sockets import bare_socket, close_code, say
from tests.support.rig import Rig, play_out, refused

pytestmark = pytest.mark.slow

_visitors = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
async def guarded(new_postgres_database):
    limits = {
        "max_hourly_guests_per_address": 3,
        "max_sockets_per_address": 2,
        "max_open_tables": 2,
    }
    url = await new_postgres_database()
    async with Rig(url, replicas=2, trusted_proxies="127.0.0.1", **limits) as rig:
        yield rig


@pytest.fixture
def visitor():
    """The header with which the proxy names an address that no other test has used."""
    return {"X-Forwarded-For": next(_visitors)}


async def statuses(rig, times, path, headers, **options):
    async with httpx.AsyncClient(headers=headers) as http:
        urls = itertools.islice(itertools.cycle(rig.urls), times)
        return [(await http.post(f"{url}/api/v1{path}", **options)).status_code for url in urls]


async def test_new_guests_are_limited_across_instances_and_for_an_hour(guarded, visitor):
    assert await statuses(guarded, 4, "/guests", visitor) == [200, 200, 200, 429]
    assert await statuses(guarded, 1, "/guests", {"X-Forwarded-For": next(_visitors)}) == [200]
    guarded.clock.skip(3600)
    assert await statuses(guarded, 1, "/guests", visitor) == [200]


async def test_a_visitor_cannot_choose_an_address_by_adding_to_the_header(guarded, visitor):
    await statuses(guarded, 3, "/guests", visitor)
    forged = {"X-Forwarded-For": f"{next(_visitors)}, {visitor['X-Forwarded-For']}"}
    assert await statuses(guarded, 1, "/guests", forged) == [429]


async def test_a_plain_http_page_cannot_use_a_server_that_is_reached_by_https(guarded):
    proxied = [
        {"X-Forwarded-Proto": "https", "Origin": url}
        for url in (guarded.url, guarded.url.replace("http", "https"))
    ]
    assert [await statuses(guarded, 1, "/guests", each) for each in proxied] == [[403], [200]]


async def test_one_ipv6_network_is_one_address(guarded):
    homes = [{"X-Forwarded-For": f"2001:db8::{number}"} for number in range(4)]
    assert [await statuses(guarded, 1, "/guests", home) for home in homes][-1] == [429]


async def test_the_header_is_not_believed_without_a_trusted_proxy(tmp_path):
    async with Rig(
        f"sqlite:///{tmp_path}", unlimited_addresses="", max_hourly_guests_per_address=1
    ) as rig:
        headers = [{"X-Forwarded-For": next(_visitors)} for _ in range(2)]
        assert [await statuses(rig, 1, "/guests", each) for each in headers] == [[200], [429]]


async def test_the_defaults_admit_twenty_players_behind_one_address(tmp_path):
    async with Rig(f"sqlite:///{tmp_path}", unlimited_addresses="") as rig:
        players = await rig.guests(20)
        tabs = [await rig.second_tab(player) for player in players]
        assert len({tab.welcome.player.id for tab in tabs}) == 20


async def test_guessing_a_password_is_limited_without_locking_its_owner_out(guarded, visitor):
    await (await guarded.guest()).api.send(
        "POST", "/me/account", username="ann", password="right one"
    )
    guess = {"username": "ANN", "password": "wrong one"}
    tries = await statuses(guarded, ATTEMPTS_AT_ONE_ACCOUNT + 1, "/sessions", visitor, json=guess)
    assert tries == [403] * ATTEMPTS_AT_ONE_ACCOUNT + [429]
    owner, right = {"X-Forwarded-For": next(_visitors)}, guess | {"password": "right one"}
    assert await statuses(guarded, 1, "/sessions", owner, json=right) == [200]


async def test_a_right_password_uses_up_no_attempt_and_forgives_no_guess(guarded, visitor):
    right = {"username": "bea", "password": "right one"}
    await (await guarded.guest()).api.send("POST", "/me/account", **right)
    times, guess = ATTEMPTS_AT_ONE_ACCOUNT - 1, right | {"password": "wrong one"}
    assert await statuses(guarded, times, "/sessions", visitor, json=guess) == [403] * times
    assert await statuses(guarded, 3, "/sessions", visitor, json=right) == [200] * 3
    assert await statuses(guarded, 2, "/sessions", visitor, json=guess) == [403, 429]


async def test_guessing_a_recovery_code_is_limited(guarded, visitor):
    guess = {"username": "ann", "code": "AAAA", "new_password": "a new one"}
    tries = await statuses(guarded, ATTEMPTS_AT_ONE_ACCOUNT + 1, "/recoveries", visitor, json=guess)
    assert tries == [403] * ATTEMPTS_AT_ONE_ACCOUNT + [429]


async def test_sockets_are_limited_for_an_address_and_for_a_player(guarded, visitor):
    async with contextlib.AsyncExitStack() as stack:
        for _ in range(2):
            await stack.enter_async_context(bare_socket(guarded, additional_headers=visitor))
        with pytest.raises(InvalidStatus, match="429"):
            await bare_socket(guarded, additional_headers=visitor)

        hello = {"type": "hello", "token": (await guarded.guest(connected=False)).token}
        replies = [
            await say(await stack.enter_async_context(bare_socket(guarded)), hello)
            for _ in range(MAX_SOCKETS_FOR_A_PLAYER + 1)
        ]
        assert (replies[-2]["type"], replies[-1]["code"]) == ("welcome", "too_many_sockets")


async def test_requests_are_limited_for_an_address(guarded, visitor, monkeypatch):
    monkeypatch.setattr(addresses, "REQUESTS_AT_ONCE", 2)
    monkeypatch.setattr(addresses, "REQUESTS_A_SECOND", 0.001)
    assert await statuses(guarded, 6, "/nothing", visitor) == [404] * 4 + [429] * 2


async def test_open_tables_are_limited(guarded):
    *hosts, one_too_many = await guarded.guests(3)
    tables = [await host.host("solo") for host in hosts]
    with refused("too_many_tables", 429):
        await one_too_many.host("solo")
    for host, table in zip(hosts, tables, strict=True):
        await host.api.send("DELETE", f"/tables/{table.id}/seats/mine")


async def test_a_socket_that_never_says_hello_or_says_too_much_is_closed(guarded, monkeypatch):
    async with bare_socket(guarded) as wordy:
        await wordy.send("x" * 20_000)
        assert await close_code(wordy) == 1009
    monkeypatch.setattr(conversation, "HELLO_SECONDS", 0.01)
    async with bare_socket(guarded) as silent:
        assert await close_code(silent) == 4408


async def test_another_sites_page_is_refused_and_ours_gets_a_strict_policy(guarded):
    assert await statuses(guarded, 1, "/guests", {"Origin": "https://evil.test"}) == [403]
    with pytest.raises(InvalidStatus, match="403"):
        await bare_socket(guarded, origin="https://evil.test")
    async with bare_socket(guarded, origin=guarded.url), httpx.AsyncClient() as http:
        policy = (await http.get(guarded.url)).headers["content-security-policy"]
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


async def test_a_client_that_never_reads_costs_its_own_connection_and_nobodys_turn(guarded):
    player, [gateway, _] = await guarded.guest(), guarded.services["gateway"]
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", gateway.settings.port))
    async with bare_socket(guarded, sock=deaf, close_timeout=0) as tab:
        await say(
            tab, {"type": "hello", "token": (snail := await guarded.guest(connected=False)).token}
        )
        tab.transport.pause_reading()
        bulky = PlayerMessage(frame=json.dumps({"type": "padding", "text": "x" * 50_000}).encode())
        await guarded.hosted_game([player], hand_limit=1)

        async def flood_until_cut_off():
            await send_to_player(guarded.bus, snail.player.id, bulky)
            closed = "spades_sockets_closed_total", {"reason": "over_limit"}
            return gateway.registry.get_sample_value(*closed) or 0

        before = await flood_until_cut_off()
        playing = asyncio.create_task(play_out(player))
        while await flood_until_cut_off() == before:
            await asyncio.sleep(0.001)
        assert (await playing).winners
