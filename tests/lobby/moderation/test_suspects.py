import itertools

import pytest

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.fair_play.models import Winning
from spades_lobby.games.models import Participation, Start
from spades_lobby.moderation.suspects import SuspectFinder, one_in
from spades_lobby.ratings.career_updates import new_career
from spades_proto.v2.wallet_pb2 import GetPricesResponse
from spades_runtime.clock import DAY_MS
from tests.support.rig import play_out
from tests.support.staff import look_up, new_staff
from tests.support.waiting import StoppedClock

pytestmark = pytest.mark.slow

CLOCK = StoppedClock()
ENDINGS = {"W": "won", "L": "lost", "F": "forfeited"}


class Prices:
    async def GetPrices(self, _):  # noqa: N802
        return GetPricesResponse(starting_chips=100_000)


@pytest.fixture
async def suspects_after(open_store):
    database, numbers = await open_store("lobby"), itertools.count()

    def rows(endings, *, game="cutthroat", sides=2, queue=True, stake=0, seat=1, days_ago=0):
        """`endings` is Ann's and then Bo's, as in "WF"."""
        about = {"game_id": f"game {next(numbers)}"}
        at_ms = CLOCK.ms - days_ago * DAY_MS
        origin = {"origin_kind": "queue" if queue else "table", "origin_id": "any"}
        yield Start(**about, **origin, setup_json="{}", players_json="[]", resume_ms=None)
        shared = about | {"game": game, "scores_json": str([0] * sides), "ended_ms": at_ms}
        shared |= {"payout": 0, "result_seen": True, "private": False}
        for (one, other), at, ending in zip(
            (("ann", "bo"), ("bo", "ann")), (0, seat), endings, strict=True
        ):
            yield Participation(**shared, player_id=one, seat=at, ending=ENDINGS[ending])
            if stake:
                chips, pair = stake if ending == "W" else -stake, {"opponent_id": other}
                yield Winning(
                    **about, **pair, player_id=one, chips=chips, at_quick_seat=queue, at_ms=at_ms
                )

    async def find(games, *, proven=False, **settings):
        async with database.transaction() as session:
            for name in ("ann", "bo"):
                session.add(StoredPlayer(id=name, name=name, avatar="fox", created_ms=0))
            session.add(career := new_career("bo", "pairs"))
            career.finished_games = 10 * proven
            session.add_all(row for game in games.split() for row in rows(game, **settings))
        found = await SuspectFinder(database, CLOCK, Prices()).find()
        return {it.pattern: (it.winner.id, it.wins, it.games) for it in found.pairs}

    return find


HOSTED = {"queue": False, "stake": 30_000}
SOLO = {"game": "solo", "sides": 4}


@pytest.mark.parametrize(
    ("games", "settings", "found"),
    [
        ("WL WL", HOSTED, {"chip_dumping": ("ann", 2, 2)}),
        ("WL WL", HOSTED | {"proven": True}, {}),
        ("WF WL", HOSTED | {"proven": True}, {"chip_dumping": ("ann", 2, 2)}),
        ("WL WL LW WL", HOSTED, {}),
        ("WF", HOSTED, {}),
        ("WF WF", HOSTED | {"days_ago": 8}, {}),
        ("LW " * 7, {}, {"thrown_games": ("bo", 7, 7)}),
        ("LW " * 6, {}, {}),
        ("LW " * 7, {"queue": False}, {}),
        ("WL LW " * 10, {}, {}),
        ("WF WF WF LW", {}, {"thrown_games": ("ann", 3, 4)}),
        ("WF " * 7, {"game": "pairs", "seat": 2}, {}),
        ("WL LW WL " * 3, SOLO, {"teaming": ("ann", 9, 9)}),
        ("WL LW LL LL " * 5, SOLO, {}),
    ],
)
async def test_only_results_that_look_arranged_are_flagged(suspects_after, games, settings, found):
    assert await suspects_after(games, **settings) == found


def test_the_odds_are_those_of_a_fair_coin():
    assert [one_in(*it) for it in ((7, 7), (9, 10), (5, 10), (0, 0))] == [128, 93, 1, 1]


async def test_a_guest_who_hands_over_their_chips_is_shown_with_the_game(rig):
    moderator, (ann, mule) = await new_staff(rig), await rig.guests(2)
    view = await rig.hosted_game([ann, mule], "cutthroat", players=2, entry=100_000, hand_limit=1)
    await mule.forfeit(view.game)
    await play_out(ann)
    [pair] = (await look_up(moderator, "/suspects"))["pairs"]
    assert (pair["winner"]["id"], pair["helper"]["id"]) == (ann.player.id, mule.player.id)
    assert (pair["pattern"], pair["chips"], pair["forfeits"]) == ("chip_dumping", 82_000, 1)
    [game] = pair["latest_games"]
    assert (game["id"], game["winner"], game["helper"]) == (view.game, "won", "forfeited")
    await mule.api.send("DELETE", "/me", password=None)
    [pair] = (await look_up(moderator, "/suspects"))["pairs"]
    assert (pair["helper"], pair["chips"]) == (None, 82_000)
