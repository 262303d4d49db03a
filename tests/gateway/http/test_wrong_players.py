"""Every route, tried on real clubs, tables, games and tournaments by those who have no right to.

A new route needs a row here. `test_staff_routes.py` tries the staff's, which it finds by itself.
"""

import asyncio
import re
from dataclasses import dataclass

import httpx

from spades_client import Client
from spades_gateway.http.api import PREFIX, describe_api
from tests.support.rig import play_out, to_act
from tests.support.staff import act, new_staff
from tests.support.tournaments import DUEL, entered, once, tables_of, with_account
from tests.support.waiting import until

SHUT_OUT = {"nobody": "signed_out", "deleted": "signed_out", "banned": "banned"}
OUTSIDERS = "guest", "stranger", "blocked", "removed", "spectator", "moderator"
OK = "ok"


def outsiders(code, **others):
    return SHUT_OUT | dict.fromkeys(OUTSIDERS, code) | others


def readers(code, **others):
    """For a route that needs no session."""
    return outsiders(code, nobody=code) | others


# They name nothing that is another player's, and need no session.
FOR_ANYONE = [
    *("GET /status", "GET /prices", "GET /queues", "GET /tables", "GET /games", "POST /score"),
    *("POST /guests", "POST /sessions", "PUT /sessions/current", "POST /recoveries"),
    *("GET /tournaments", "GET /leaderboards/pairs"),
]
# They reach only what is the caller's own.
FOR_ONESELF = [
    *("GET /me", "PATCH /me", "DELETE /me", "PATCH /me/preferences", "DELETE /sessions/current"),
    *("POST /me/account", "PUT /me/password", "POST /me/recovery-codes"),
    *("GET /me/friends", "GET /me/recent-players", "GET /me/invitations", "GET /me/clubs"),
    *("PUT /me/mutes/{owner}", "DELETE /me/mutes/{owner}", "PUT /me/blocks/{owner}"),
    *("GET /me/presets", "PUT /me/presets", "DELETE /me/presets", "GET /me/tournaments"),
    *("GET /wallet", "GET /wallet/statement", "GET /wallet/rewards"),
    *("POST /wallet/bonus", "POST /wallet/top-up", "POST /wallet/unlocks"),
    *("POST /tickets", "DELETE /tickets/current", "GET /daily", "POST /daily", "POST /clubs"),
]
_ADMINS = outsiders("not_member", member="not_admin")
_HOSTS = outsiders("not_host", member="not_host")
_ORGANISERS = outsiders("not_organiser", member="not_organiser")
_SEATED = outsiders("no_seat", member="no_seat")
# The request, its body, and the answer that each caller gets. Whatever is "ok" changes nothing.
ROWS = [
    *((request, None, SHUT_OUT) for request in FOR_ONESELF),
    ("GET /players/{player}", None, {"nobody": OK}),
    ("GET /parties/{party}", None, {"nobody": OK}),
    ("GET /players/{player}/games", None, readers(OK)),
    ("PUT /me/friends/{owner}", None, SHUT_OUT | {"blocked": "blocked"}),
    ("DELETE /me/friends/{owner}", None, outsiders(OK)),
    ("DELETE /me/blocks/{owner}", None, outsiders(OK)),
    ("POST /me/invitations", {"player": "{owner}"}, outsiders("not_friends", blocked="blocked")),
    ("DELETE /me/invitations/{owner}", None, outsiders(OK)),
    ("POST /parties/{party}/tickets", None, SHUT_OUT | {"blocked": "blocked"}),
    ("POST /reports", {"category": "other", "about_tournament": "{cup}"}, outsiders("not_member")),
    ("GET /clubs/{club}", None, readers(OK)),
    ("PATCH /clubs/{club}", {"name": "Ours now"}, _ADMINS),
    ("DELETE /clubs/{club}", None, _ADMINS | {"admin": "not_owner"}),
    ("PUT /clubs/{club}/members/me", None, SHUT_OUT | {"removed": OK}),
    ("DELETE /clubs/{club}/members/me", None, outsiders(OK)),
    ("PUT /clubs/{club}/members/{owner}", {"role": "member"}, _ADMINS | {"admin": "not_owner"}),
    ("PUT /clubs/{club}/members/{member}", {"role": "owner"}, {"admin": "not_owner"}),
    ("PUT /clubs/{club}/members/{member}", {"role": "admin"}, {"member": "bad_request"}),
    ("DELETE /clubs/{club}/members/{owner}", None, _ADMINS | {"admin": "not_owner"}),
    ("GET /clubs/{club}/seasons/1", None, outsiders("not_member")),
    ("POST /clubs/{club}/seasons/1/close", None, _ADMINS),
    ("GET /clubs/{club}/games", None, outsiders("not_member")),
    ("GET /clubs/{club}/tournaments", None, outsiders("not_member")),
    ("POST /tables", {"game": "pairs", "club": "{club}"}, outsiders("not_member")),
    ("GET /tables/{club_table}", None, readers("not_member")),
    ("PUT /tables/{club_table}/seats/mine", None, outsiders("not_member")),
    ("PUT /tables/{table}/seats/mine", None, {"blocked": "blocked"}),
    ("DELETE /tables/{club_table}/seats/mine", None, outsiders(OK)),
    ("DELETE /tables/{club_table}/seats/0", None, _HOSTS),
    ("POST /tables/{club_table}/bots", None, _HOSTS),
    ("DELETE /tables/{club_table}/entry", None, _HOSTS),
    ("POST /tables/{club_table}/start", None, _HOSTS),
    (
        "POST /tournaments",
        {"name": "Ours now", "club": "{club}"},
        SHUT_OUT | {"guest": "no_account", "stranger": "not_member", "moderator": "not_member"},
    ),
    ("GET /tournaments/{cup}", None, readers("not_member")),
    ("GET /tournaments/{cup}/rounds/1", None, readers("not_member")),
    ("GET /tournaments/{cup}/results.csv", None, readers("not_member")),
    ("PATCH /tournaments/{cup}", {"name": "Ours now"}, _ORGANISERS),
    ("POST /tournaments/{cup}/start", None, _ORGANISERS),
    ("POST /tournaments/{duplicate}/delay", {"minutes": 5}, _ORGANISERS),
    ("POST /tournaments/{duplicate}/cancel", None, _ORGANISERS),
    ("PUT /tournaments/{cup}/entrants/me", None, outsiders("not_member")),
    ("PUT /tournaments/{duplicate}/entrants/me", None, outsiders("not_open")),
    ("DELETE /tournaments/{duplicate}/entrants/me", None, outsiders(OK)),
    ("DELETE /tournaments/{cup}/entrants/{owner}", None, _ORGANISERS),
    ("PUT /games/{game}/seats/mine", None, outsiders("no_such_game")),
    *((f"POST /games/{{game}}/{it}", None, _SEATED) for it in ("forfeit", "end", "hint")),
    ("POST /games/{ended}/review", None, _SEATED),
    ("POST /games/{sealed}/review", None, outsiders("round_running")),
    *(
        (f"GET /games/{path.format(it)}", None, answers)
        for it in ("record", "replay")
        for path, answers in [
            ("{{game}}/{}?key={{game_table}}", readers("game_running")),
            ("{{ended}}/{}?key={{cup}}", readers("private_game", moderator=OK)),
            ("{{sealed}}/{}?key={{duplicate}}", readers("round_running")),
        ]
    ),
]


@dataclass
class World:
    ids: dict[str, str]
    tokens: dict[str, str]
    owner: Client
    player: Client

    async def as_its_owners_see_it(self):
        ids, owner = self.ids, self.owner
        club, friends = await owner.clubs.read(ids["club"]), await owner.social.friends()
        return (
            (club.name, club.season, {(it.player, it.role) for it in club.members}),
            [(it.version, it.setup) for it in club.tables],
            ([it.player for it in friends.friends], friends.received, friends.blocked),
            await owner.tournaments.read(ids["cup"]),
            await owner.tournaments.read(ids["duplicate"]),
            (self.player.game.id, self.player.game.seq),
        )


async def new_world(rig):
    """No clock in it runs out within ten minutes."""
    names = "owner", "admin", "member", "player", "banned", "deleted", *OUTSIDERS[:-1]
    people = dict(zip(names, await rig.guests(len(names)), strict=True))
    people["moderator"] = await new_staff(rig)
    owner, admin, member, player, banned, deleted, _, stranger, blocked, removed, *_ = (
        people.values()
    )
    ids = {name: it.player.id for name, it in people.items()}
    await asyncio.gather(with_account(owner), with_account(stranger))

    ids["club"] = club = (await owner.clubs.found("Kitchen table")).id
    for joiner in (admin, member, banned, deleted, removed):
        await joiner.clubs.join(club)
    await owner.clubs.set_role(club, ids["admin"], "admin")
    await owner.clubs.remove(club, ids["removed"])
    await act(people["moderator"], f"/players/{ids['banned']}/ban", hours=1)
    await deleted.api.send("DELETE", "/me")
    for one, other in [(owner, member), (member, owner)]:
        await one.social.befriend(other.player.id)
    ids["cup"] = (await owner.tournaments.create("Club night", club=club, entry=500)).id
    await owner.tournaments.enter(ids["cup"])
    ids["club_table"] = (await owner.host("pairs", club=club, entry=500)).id
    ids["table"] = (await admin.host("pairs", private=True)).id
    ids["party"] = (await member.queue("pairs-6k", with_friend=True)).party.code
    for blocker in (owner, admin, member):
        await blocker.social.block(blocked.player.id)

    ids["ended"] = (await rig.hosted_game([player], private=True)).game
    await player.forfeit(ids["ended"])
    await until(lambda: _has_ended(player))
    view = await rig.hosted_game([player], private=True, turn_seconds=0)
    ids["game"], ids["game_table"] = view.game, view.table
    await to_act(player)
    await people["spectator"].watch(view.game, view.table)

    slow = {"private": True, "turn_seconds": 300, "rounds": 2}
    ids["duplicate"], organiser, entrants = await entered(
        rig, format="duplicate", rules=DUEL, **slow
    )
    await organiser.tournaments.start(ids["duplicate"])
    quick, _ = await tables_of(entrants)
    ids["sealed"] = (await play_out(*quick)).game
    await once(organiser, ids["duplicate"], lambda it: it.tables_playing == 1)
    return World(ids, {name: it.token for name, it in people.items()}, owner, player)


async def _has_ended(player):
    return (await player.past_games()).games


async def send(http, world, caller, request, body):
    method, path = request.format(**world.ids).split()
    body = body and {
        key: it.format(**world.ids) if isinstance(it, str) else it for key, it in body.items()
    }
    token = world.tokens.get(caller)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return await http.request(method, path, json=body, headers=headers)


def test_every_route_has_a_row():
    tried = [*FOR_ANYONE, *(request.partition("?")[0] for request, _, _ in ROWS)]
    routes = [
        f"{method.upper()} {path.removeprefix(PREFIX)}"
        for path, methods in describe_api().openapi()["paths"].items()
        for method in methods
        if not path.startswith(f"{PREFIX}/staff/")
    ]
    patterns = {it: re.sub("{.*?}", r"({\\w+}|\\d+|pairs)", it) for it in routes}
    assert [it for it in routes if not any(re.fullmatch(patterns[it], row) for row in tried)] == []


async def test_the_wrong_player_is_refused_learns_nothing_and_changes_nothing(rig):
    world = await new_world(rig)
    secret = "club_table", "table", "game_table", "game", "ended", "cup", "duplicate", "admin"
    lists = [(it, None, {"guest": OK, "nobody": OK}) for it in FOR_ANYONE if it.startswith("GET")]
    before, wrong = await world.as_its_owners_see_it(), []

    async def check(http, caller, expected, request, body):
        reply = await send(http, world, caller, request, body)
        code = OK if reply.is_success else reply.json()["code"]
        leaked = [it for it in secret if world.ids[it] in reply.text and f"{{{it}}}" not in request]
        if code != expected or leaked:
            wrong.append((request, caller, code, leaked))

    async with httpx.AsyncClient(base_url=rig.url + PREFIX, timeout=60) as http:
        for request, body, answers in [*ROWS, *lists]:
            await asyncio.gather(*(check(http, *it, request, body) for it in answers.items()))
    assert wrong == []
    assert await world.as_its_owners_see_it() == before
