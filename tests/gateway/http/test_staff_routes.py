"""Every staff route, tried by every kind of caller."""

import re

import httpx
import pytest

from spades_gateway.http.api import PREFIX, describe_api
from tests.support.rig import refused
from tests.support.staff import act, look_up, new_staff, set_role
from tests.support.tournaments import with_account

ROUTES = [
    (method.upper(), path.removeprefix(PREFIX))
    for path, methods in describe_api().openapi()["paths"].items()
    for method, operation in methods.items()
    if "staff" in operation["tags"] or "/staff" in path
]
FOR_OPERATORS = {
    "/staff/overview",
    "/staff/players/{player_id}/grant",
    "/staff/tournaments/{tournament_id}/cancel",
    "/staff/maintenance/start",
    "/staff/maintenance/end",
}
FIELDS = {"ban": {"hours": 1}, "grant": {"chips": 1}, "rename": {"name": "Polite"}}


async def answers(rig, token):
    """By route, the code of the refusal, or "ok". The ids name nothing."""
    found, headers = {}, {"Authorization": f"Bearer {token}"} if token else {}
    async with httpx.AsyncClient(base_url=rig.url + PREFIX, headers=headers, timeout=60) as http:
        for method, route in ROUTES:
            path = re.sub("{.*?}", "0" * 24, route.replace("{number}", "999999"))
            body = {"reason": "A test"} | FIELDS.get(route.rpartition("/")[2], {})
            reply = await http.request(
                method, path, params={"query": "Ann"}, json=body if method == "POST" else None
            )
            found[route] = "ok" if reply.is_success else reply.json()["code"]
    return found


def refusals_of_the_caller(found):
    passed = "ok", "no_entry"
    return {it: code for it, code in found.items() if code not in passed and "no_such" not in code}


async def test_no_staff_route_answers_a_stranger_a_guest_or_a_player(rig):
    guest, player = await rig.guest(), await with_account(await rig.guest())
    log_before = await rig.sql("lobby", "SELECT count(*) FROM traces")
    assert {path for _, path in ROUTES} > FOR_OPERATORS
    assert set((await answers(rig, None)).values()) == {"signed_out"}
    for caller in (guest, player):
        assert set((await answers(rig, caller.token)).values()) == {"not_staff"}
    assert await rig.sql("lobby", "SELECT count(*) FROM traces") == log_before


async def test_a_moderator_is_refused_only_the_operators_routes(rig):
    found = await answers(rig, (await new_staff(rig)).token)
    assert refusals_of_the_caller(found) == dict.fromkeys(FOR_OPERATORS, "not_operator")


async def test_an_operator_is_refused_no_route_and_each_attempt_is_logged(rig):
    operator = await new_staff(rig, "operator")
    assert refusals_of_the_caller(await answers(rig, operator.token)) == {}
    logged = (await look_up(operator, "/actions?limit=100"))["actions"]
    name = f"{(await operator.me()).username} (operator)"
    theirs = [it for it in logged if it["operator"] == name]
    assert len(theirs) == sum(method == "POST" for method, _ in ROUTES)
    assert {it["reason"] for it in theirs} == {"A test"}
    assert not {it["change"] for it in theirs} & {"unknown"}


async def test_a_role_that_is_taken_away_is_gone_at_once(rig):
    moderator = await new_staff(rig)
    assert (await moderator.me()).role == "moderator"
    await look_up(moderator, "/reports")
    await set_role(rig, moderator, None)
    with refused("not_staff", 403):
        await look_up(moderator, "/reports")


@pytest.mark.parametrize("reason", ["", "   ", "\u200b"])
async def test_an_action_needs_a_reason(rig, reason):
    moderator, player = await new_staff(rig), await rig.guest()
    with refused("no_reason", 422):
        await act(moderator, f"/players/{player.player.id}/ban", hours=1, reason=reason)
    await player.me()
