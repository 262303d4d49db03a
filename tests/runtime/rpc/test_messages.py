"""Each of the API's dataclasses crosses gRPC unchanged, whatever it holds."""

import dataclasses
import types
import typing

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_api import (
    clubs,
    friends,
    game_lists,
    origins,
    overview,
    players,
    ratings,
    replays,
    reviews,
    staff,
    tables,
    tickets,
    wallet,
)
from spades_proto.v2 import (
    accounts_pb2,
    clubs_pb2,
    engine_pb2,
    games_pb2,
    matchmaker_pb2,
    moderation_pb2,
    ratings_pb2,
    social_pb2,
    tables_pb2,
    wallet_pb2,
)
from spades_rules import Game, Rules, View, view_of
from spades_runtime.rpc.messages import from_message, to_builtins, to_message
from spades_runtime.serialization import to_json

MESSAGES = {
    players.Me: accounts_pb2.Me,
    tables.TablePage: tables_pb2.ListTablesResponse,
    friends.Friends: social_pb2.ListFriendsResponse,
    friends.Invitations: social_pb2.ListInvitationsResponse,
    friends.RecentPlayers: social_pb2.ListRecentPlayersResponse,
    clubs.Club: clubs_pb2.GetClubResponse,
    clubs.OwnClubs: clubs_pb2.ListOwnClubsResponse,
    clubs.Season: clubs_pb2.GetSeasonResponse,
    clubs.ClubGamePage: clubs_pb2.ListClubGamesResponse,
    tickets.Ticket: matchmaker_pb2.Ticket,
    game_lists.RunningGames: games_pb2.ListRunningGamesResponse,
    game_lists.PastGamePage: games_pb2.ListPastGamesResponse,
    replays.Replay: engine_pb2.GetReplayResponse,
    reviews.Review: engine_pb2.ReviewGameResponse,
    origins.Origin: engine_pb2.Origin,
    ratings.Profile: ratings_pb2.GetProfileResponse,
    ratings.Leaderboard: ratings_pb2.GetLeaderboardResponse,
    staff.ReportPage: moderation_pb2.ListReportsResponse,
    staff.ReportDetails: moderation_pb2.DescribeReportResponse,
    staff.ActionPage: moderation_pb2.ListActionsResponse,
    staff.PlayerDetails: moderation_pb2.DescribePlayerResponse,
    staff.GameDetails: moderation_pb2.DescribeGameResponse,
    staff.SearchResults: moderation_pb2.SearchResponse,
    staff.Suspects: moderation_pb2.ListSuspectsResponse,
    overview.Overview: moderation_pb2.GetOverviewResponse,
    wallet.Prices: wallet_pb2.GetPricesResponse,
    wallet.Statement: wallet_pb2.GetStatementResponse,
    wallet.Rewards: wallet_pb2.GetRewardsResponse,
}
RULES = Rules.of("pairs")
LEAVES = {
    Rules: st.just(RULES),
    View: st.just(view_of(Game.from_seed(RULES, b"seed"), 0)),
    int: st.integers(-(2**31), 2**31 - 1),
    float: st.floats(0, 1),
    str: st.text(st.characters(codec="utf-8"), max_size=3),
}


def values_of(kind):
    if kind in LEAVES:
        return LEAVES[kind]
    if dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        return st.builds(kind, **{name: values_of(hint) for name, hint in hints.items()})
    if typing.get_origin(kind) is tuple:
        return st.lists(values_of(typing.get_args(kind)[0]), max_size=2).map(tuple)
    if typing.get_origin(kind) in (types.UnionType, typing.Union):
        return st.one_of(*map(values_of, typing.get_args(kind)))
    return st.from_type(kind)


@pytest.mark.parametrize("kind", MESSAGES, ids=lambda kind: kind.__name__)
@settings(max_examples=25, deadline=None, derandomize=True)
@given(data=st.data())
def test_a_message_gives_back_its_dataclass_and_the_same_json(kind, data):
    value = data.draw(values_of(kind))
    received = MESSAGES[kind].FromString(to_message(value, MESSAGES[kind]).SerializeToString())
    assert from_message(received, kind) == value
    assert msgspec.json.encode(to_builtins(received)).decode() == to_json(value)


def test_a_rule_of_a_later_release_reaches_the_reader():
    table = tables_pb2.Table(setup_json='{"rules": {"wild_sevens": 7}}')
    assert to_builtins(table)["setup"] == {"rules": {"wild_sevens": 7}}
