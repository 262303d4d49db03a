"""Limits by address, behind a trusted proxy and across two instances of everything."""

import asyncio
import contextlib
import itertools
import json
import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from spades_gateway.http import address_limits
from spades_gateway.ws import frame_handler
from spades_gateway.ws.handshake import MAX_SOCKETS_FOR_A_PLAYER
from spades_lobby.accounts import rate_limits
from spades_lobby.accounts.rate_limits import ATTEMPTS_AT_ONE_ACCOUNT
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.bus.player_messaging import send_to_player
from tests.gateway.bare_socket import bare_socket, close_code, say
from tests.support.rig import Rig, play_out, refused

pytestmark = pytest.mark.slow

_addresses = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
async def proxied_rig(new_postgres_database):
    limits = {
        "max_hourly_guests_per_address": 3,
        "max_sockets_per_address": 2,
        "max_open_tables": 2,
    }
    url = await new_postgres_database()
    async with Rig(url, replicas=2, trusted_proxies="127.0.0.1", **limits) as rig:
        yield rig


@pytest.fixture
def new_address():
    """The header with which the proxy names an address that no other test has used."""
    return {"X-Forwarded-For": next(_addresses)}


async def statuses(rig, times, path, headers, **options):
    async with httpx.AsyncClient(headers=headers) as http:
        urls = itertools.islice(itertools.cycle(rig.urls), times)
        return [(await http.post(f"{url}/api/v1{path}", **options)).status_code for url in urls]


async def test_new_guests_are_limited_across_instances_and_for_an_hour(proxied_rig, new_address):
    assert await statuses(proxied_rig, 4, "/guests", new_address) == [200, 200, 200, 429]
    assert await statuses(proxied_rig, 1, "/guests", {"X-Forwarded-For": next(_addresses)}) == [200]
    proxied_rig.clock.skip(3600)
    assert await statuses(proxied_rig, 1, "/guests", new_address) == [200]


async def test_a_client_cannot_choose_an_address_by_adding_to_the_header(proxied_rig, new_address):
    await statuses(proxied_rig, 3, "/guests", new_address)
    forged = {"X-Forwarded-For": f"{next(_addresses)}, {new_address['X-Forwarded-For']}"}
    assert await statuses(proxied_rig, 1, "/guests", forged) == [429]


async def test_a_plain_http_page_cannot_use_a_server_that_is_reached_by_https(proxied_rig):
    proxied = [
        {"X-Forwarded-Proto": "https", "Origin": url}
        for url in (proxied_rig.url, proxied_rig.url.replace("http", "https"))
    ]
    assert [await statuses(proxied_rig, 1, "/guests", each) for each in proxied] == [[403], [200]]


async def test_one_ipv6_network_is_one_address(proxied_rig):
    homes = [{"X-Forwarded-For": f"2001:db8::{number}"} for number in range(4)]
    assert [await statuses(proxied_rig, 1, "/guests", home) for home in homes][-1] == [429]


async def test_the_header_is_not_believed_without_a_trusted_proxy(tmp_path):
    async with Rig(
        f"sqlite:///{tmp_path}", unlimited_addresses="", max_hourly_guests_per_address=1
    ) as rig:
        headers = [{"X-Forwarded-For": next(_addresses)} for _ in range(2)]
        assert [await statuses(rig, 1, "/guests", each) for each in headers] == [[200], [429]]


async def test_the_defaults_admit_twenty_players_behind_one_address(tmp_path):
    async with Rig(f"sqlite:///{tmp_path}", unlimited_addresses="") as rig:
        players = await rig.guests(20)
        tabs = [await rig.second_tab(player) for player in players]
        assert len({tab.welcome.player.id for tab in tabs}) == 20


async def test_guessing_a_password_is_limited_without_locking_its_owner_out(
    proxied_rig, new_address
):
    await (await proxied_rig.guest()).api.send(
        "POST", "/me/account", username="ann", password="right one"
    )
    guess = {"username": "ANN", "password": "wrong one"}
    tries = await statuses(
        proxied_rig, ATTEMPTS_AT_ONE_ACCOUNT + 1, "/sessions", new_address, json=guess
    )
    assert tries == [403] * ATTEMPTS_AT_ONE_ACCOUNT + [429]
    owner, right = {"X-Forwarded-For": next(_addresses)}, guess | {"password": "right one"}
    assert await statuses(proxied_rig, 1, "/sessions", owner, json=right) == [200]


async def test_guessing_from_many_addresses_is_limited_but_not_at_the_owners_own(
    proxied_rig, new_address, monkeypatch
):
    monkeypatch.setattr(rate_limits, "ATTEMPTS_FROM_NEW_ADDRESSES", 3)
    right = {"username": "besieged", "password": "a long password"}
    as_owner = new_address | {"Authorization": f"Bearer {(await proxied_rig.guest()).token}"}
    assert await statuses(proxied_rig, 1, "/me/account", as_owner, json=right) == [200]

    async def sign_in(credentials, headers=None):
        headers = headers or {"X-Forwarded-For": next(_addresses)}
        return (await statuses(proxied_rig, 1, "/sessions", headers, json=credentials))[0]

    proxied_rig.clock.skip(20 * 86_400)
    wrong = right | {"password": "a wrong password"}
    assert [await sign_in(wrong) for _ in range(4)] == [403, 403, 403, 429]
    assert [await sign_in(right), await sign_in(right, new_address)] == [429, 200]
    proxied_rig.clock.skip(20 * 86_400)
    assert await sign_in(right) == 200
    assert [await sign_in(wrong) for _ in range(4)] == [403, 403, 403, 429]
    assert await sign_in(right, new_address) == 200


async def test_a_right_password_uses_up_no_attempt_and_forgives_no_guess(proxied_rig, new_address):
    right = {"username": "bea", "password": "right one"}
    await (await proxied_rig.guest()).api.send("POST", "/me/account", **right)
    times, guess = ATTEMPTS_AT_ONE_ACCOUNT - 1, right | {"password": "wrong one"}
    assert await statuses(proxied_rig, times, "/sessions", new_address, json=guess) == [403] * times
    assert await statuses(proxied_rig, 3, "/sessions", new_address, json=right) == [200] * 3
    assert await statuses(proxied_rig, 2, "/sessions", new_address, json=guess) == [403, 429]


async def test_guessing_a_recovery_code_is_limited(proxied_rig, new_address):
    guess = {"username": "ann", "code": "AAAA", "new_password": "a new one"}
    tries = await statuses(
        proxied_rig, ATTEMPTS_AT_ONE_ACCOUNT + 1, "/recoveries", new_address, json=guess
    )
    assert tries == [403] * ATTEMPTS_AT_ONE_ACCOUNT + [429]


async def test_sockets_are_limited_for_an_address_and_for_a_player(proxied_rig, new_address):
    async with contextlib.AsyncExitStack() as stack:
        for _ in range(2):
            await stack.enter_async_context(
                bare_socket(proxied_rig, additional_headers=new_address)
            )
        with pytest.raises(InvalidStatus, match="429"):
            await bare_socket(proxied_rig, additional_headers=new_address)

        hello = {"type": "hello", "token": (await proxied_rig.guest(connected=False)).token}
        replies = [
            await say(await stack.enter_async_context(bare_socket(proxied_rig)), hello)
            for _ in range(MAX_SOCKETS_FOR_A_PLAYER + 1)
        ]
        assert (replies[-2]["type"], replies[-1]["code"]) == ("welcome", "too_many_sockets")


async def test_requests_are_limited_for_an_address(proxied_rig, new_address, monkeypatch):
    monkeypatch.setattr(address_limits, "REQUESTS_AT_ONCE", 2)
    monkeypatch.setattr(address_limits, "REQUESTS_A_SECOND", 0.001)
    assert await statuses(proxied_rig, 6, "/nothing", new_address) == [404] * 4 + [429] * 2


async def test_open_tables_are_limited(proxied_rig):
    *hosts, one_too_many = await proxied_rig.guests(3)
    tables = [await host.host("solo") for host in hosts]
    with refused("too_many_tables", 429):
        await one_too_many.host("solo")
    for host, table in zip(hosts, tables, strict=True):
        await host.api.send("DELETE", f"/tables/{table.id}/seats/mine")


async def test_a_socket_that_never_says_hello_or_says_too_much_is_closed(proxied_rig, monkeypatch):
    async with bare_socket(proxied_rig) as wordy:
        await wordy.send("x" * 20_000)
        assert await close_code(wordy) == 1009
    monkeypatch.setattr(frame_handler, "HELLO_SECONDS", 0.01)
    async with bare_socket(proxied_rig) as silent:
        assert await close_code(silent) == 4408


async def test_another_sites_page_is_refused_and_ours_gets_a_strict_policy(proxied_rig):
    assert await statuses(proxied_rig, 1, "/guests", {"Origin": "https://evil.test"}) == [403]
    with pytest.raises(InvalidStatus, match="403"):
        await bare_socket(proxied_rig, origin="https://evil.test")
    async with bare_socket(proxied_rig, origin=proxied_rig.url), httpx.AsyncClient() as http:
        policy = (await http.get(proxied_rig.url)).headers["content-security-policy"]
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


async def test_a_client_that_never_reads_costs_its_own_connection_and_nobodys_turn(proxied_rig):
    player, [gateway, _] = await proxied_rig.guest(), proxied_rig.services["gateway"]
    unread = socket.socket()
    unread.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    unread.connect(("127.0.0.1", gateway.settings.port))
    async with bare_socket(proxied_rig, sock=unread, close_timeout=0) as tab:
        await say(
            tab,
            {
                "type": "hello",
                "token": (slow_reader := await proxied_rig.guest(connected=False)).token,
            },
        )
        tab.transport.pause_reading()
        bulky = PlayerMessage(frame=json.dumps({"type": "padding", "text": "x" * 50_000}).encode())
        await proxied_rig.hosted_game([player], hand_limit=1)

        async def flood_until_cut_off():
            await send_to_player(proxied_rig.bus, slow_reader.player.id, bulky)
            closed = "spades_sockets_closed_total", {"reason": "over_limit"}
            return gateway.registry.get_sample_value(*closed) or 0

        before = await flood_until_cut_off()
        playing = asyncio.create_task(play_out(player))
        while await flood_until_cut_off() == before:
            await asyncio.sleep(0.001)
        assert (await playing).winners
