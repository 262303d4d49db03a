"""Strangers from one public address never share a quick seat."""

import pytest

from spades_matchmaker import matching
from tests.support.rig import Rig
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def _proxied(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('proxied')}"
    limits = {"trusted_proxies": "127.0.0.1", "unlimited_addresses": "198.51.100.7"}
    async with Rig(url, **limits) as rig:
        yield rig


@pytest.fixture
async def proxied(_proxied):
    async with _proxied.for_one_test():
        yield _proxied


async def guests_from(rig, *addresses):
    guests = await rig.guests(len(addresses))
    for guest, address in zip(guests, addresses, strict=True):
        guest.api._http.headers["X-Forwarded-For"] = address
    return guests


async def games_of(rig, players):
    rig.fill_queues()
    await until(lambda: all(player.game for player in players))
    return len({player.game.id for player in players})


@pytest.mark.parametrize(
    ("first", "second", "games"),
    [
        ("203.0.113.5", "203.0.113.5", 2),
        ("203.0.113.5", "::ffff:203.0.113.5", 2),
        ("2001:db8::1", "2001:db8::2", 2),
        ("203.0.113.5", "203.0.113.6", 1),
        *[(it, it, 1) for it in ("192.168.1.9", "fd00::1", "::1", "127.0.0.1", "198.51.100.7")],
    ],
)
async def test_only_a_shared_public_address_keeps_two_players_apart(proxied, first, second, games):
    players = await guests_from(proxied, first, second)
    for player in players:
        await player.queue("solo-5k")
    assert await games_of(proxied, players) == games


async def test_a_party_shares_a_table_but_not_with_a_third_from_either_home(proxied):
    ann, bo, third = await guests_from(proxied, "203.0.113.5", "203.0.113.6", "203.0.113.6")
    party = (await ann.queue("pairs-6k", with_friend=True)).party
    await bo.api.send("POST", f"/parties/{party.code}/tickets")
    await third.queue("pairs-6k")
    assert await games_of(proxied, [ann, bo, third]) == 2
    assert ann.game.id == bo.game.id


async def test_a_crowd_from_one_address_cannot_block_a_queue(proxied, monkeypatch):
    monkeypatch.setattr(matching, "_TICKETS_AT_ONCE", 4)
    players = await guests_from(proxied, *["203.0.113.5"] * 5, "203.0.113.6")
    for player in players:
        await player.queue("cutthroat2-5k")
    assert await games_of(proxied, players) == 5
