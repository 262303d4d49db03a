"""Pairs of opponents whose last week of results looks arranged. They are leads, not proof."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select
from sqlalchemy.orm import aliased
from sqlmodel import col, func, or_, select

from spades_api.game_lists import Ending
from spades_api.origins import OriginKind
from spades_api.staff import Pattern, SharedGame, SuspectPair, Suspects
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.fair_play.models import Winning
from spades_lobby.games.models import Participation, Start
from spades_lobby.moderation.search import account_of
from spades_lobby.ratings.proven_players import proven_among
from spades_proto.stubs import Wallet
from spades_proto.v2.wallet_pb2 import GetPricesRequest
from spades_rules import GameKind
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database, Session

QUERY_SECONDS = 12
_WINDOW_MS = 7 * DAY_MS
_LATEST_SEATS = 200_000
_CANDIDATES, _SHOWN_OF_A_PATTERN, _GAMES_SHOWN = 1000, 15, 10
_UNLIKELY_ONE_IN, _FEWEST_UNLIKELY_WINS, _FEWEST_FORFEITS = 100, 7, 3
_LONGEST_ODDS = 10**9

_WINNER, _HELPER = aliased(Participation), aliased(Participation)
_WON = (col(_WINNER.ending) == Ending.WON) & (col(_HELPER.ending) != Ending.WON)
_LOST = (col(_WINNER.ending) != Ending.WON) & (col(_HELPER.ending) == Ending.WON)
_FORFEITED = _WON & (col(_HELPER.ending) == Ending.FORFEITED)
_HAS_FOUR_SIDES = col(_WINNER.scores_json).like("%,%,%,%")

_Conditions = Sequence[ColumnElement[bool]]
_Query = Select[*tuple[Any, ...]]


class _Tally(NamedTuple):
    winner_id: str
    helper_id: str
    games: int
    wins: int
    losses: int
    forfeits: int
    chips: int = 0


def one_in(wins: int, games: int) -> int:
    """A fair coin comes up this often, or more, in one run of so many."""
    ways = sum(math.comb(games, count) for count in range(wins, games + 1))
    return int(min(2**games // ways, _LONGEST_ODDS))


class SuspectFinder:
    def __init__(self, database: Database, clock: Clock, wallet: Wallet) -> None:
        self._database, self._clock, self._wallet = database, clock, wallet

    async def find(self) -> Suspects:
        large_gain = (await self._wallet.GetPrices(GetPricesRequest())).starting_chips // 2
        async with self._database.statements(timeout_seconds=QUERY_SECONDS) as session:
            last_id = (await session.exec(select(func.max(Participation.id)))).one() or 0
            opponents = (
                col(_WINNER.id) > last_id - _LATEST_SEATS,
                col(_HELPER.id) > last_id - _LATEST_SEATS,
                col(_WINNER.ended_ms) > self._clock.epoch_ms() - _WINDOW_MS,
                col(_HELPER.game_id) == _WINNER.game_id,
                col(_HELPER.seat) != _WINNER.seat,
                or_(_WINNER.game != GameKind.PAIRS, _WINNER.seat % 2 != _HELPER.seat % 2),
            )
            return Suspects(
                (
                    *await _chip_dumping(session, opponents, large_gain),
                    *await _thrown_games(session, opponents),
                    *await _teaming(session, opponents),
                )
            )


async def _chip_dumping(
    session: Session, opponents: _Conditions, large_gain: int
) -> list[SuspectPair]:
    """A large gain from one player, who forfeited, lost far too often, or is new and never won."""
    games = (
        *opponents,
        col(Winning.game_id) == _WINNER.game_id,
        col(Winning.player_id) == _WINNER.player_id,
        col(Winning.opponent_id) == _HELPER.player_id,
    )
    gain = func.sum(Winning.chips)
    query = _tallies(games).add_columns(gain).having(gain >= large_gain).order_by(gain.desc())
    tallies = await _read(session, query)
    proven = await proven_among(session, [it.helper_id for it in tallies])
    found = (
        it for it in tallies if _is_one_sided(it, 1) or not (it.losses or it.helper_id in proven)
    )
    return await _with_evidence(session, Pattern.CHIP_DUMPING, found, games)


async def _thrown_games(session: Session, opponents: _Conditions) -> list[SuspectPair]:
    """One keeps beating the other at quick seats, where ratings are won."""
    games = *opponents, *_at_quick_seats()
    wins, forfeits = func.count().filter(_WON), func.count().filter(_FORFEITED)
    likely = _tallies(games).having(
        or_(wins >= _FEWEST_UNLIKELY_WINS, forfeits >= _FEWEST_FORFEITS)
    )
    tallies = await _read(session, likely.order_by((wins - func.count().filter(_LOST)).desc()))
    found = (it for it in tallies if _is_one_sided(it, _FEWEST_FORFEITS))
    return await _with_evidence(session, Pattern.THROWN_GAMES, found, games)


async def _teaming(session: Session, opponents: _Conditions) -> list[SuspectPair]:
    """At quick seats where four play alone, one or other of the two wins far more than half."""
    games = *opponents, *_at_quick_seats(), _HAS_FOUR_SIDES
    wins = func.count().filter(_WON | _LOST)
    likely = _tallies(games).having(wins >= _FEWEST_UNLIKELY_WINS)
    tallies = await _read(session, likely.order_by((2 * wins - func.count()).desc()))
    found = (
        it._replace(wins=it.wins + it.losses, losses=it.games - it.wins - it.losses)
        for it in tallies
        if (it.wins, it.winner_id) > (it.losses, it.helper_id)
        and one_in(it.wins + it.losses, it.games) >= _UNLIKELY_ONE_IN
    )
    return await _with_evidence(session, Pattern.TEAMING, found, games)


def _is_one_sided(tally: _Tally, fewest_forfeits: int) -> bool:
    by_forfeits = tally.forfeits >= max(fewest_forfeits, tally.wins / 2)
    return by_forfeits or one_in(tally.wins, tally.wins + tally.losses) >= _UNLIKELY_ONE_IN


def _at_quick_seats() -> _Conditions:
    return col(Start.game_id) == _WINNER.game_id, col(Start.origin_kind) == OriginKind.QUEUE


def _tallies(games: _Conditions) -> _Query:
    pair = col(_WINNER.player_id), col(_HELPER.player_id)
    counts = (func.count().filter(it) for it in (_WON, _LOST, _FORFEITED))
    return Select(*pair, func.count(), *counts).where(*games).group_by(*pair)


async def _read(session: Session, query: _Query) -> list[_Tally]:
    rows = await (await session.connection()).execute(query.limit(_CANDIDATES))
    return [_Tally(winner, helper, *map(int, counts)) for winner, helper, *counts in rows]


async def _with_evidence(
    session: Session, pattern: Pattern, tallies: Iterator[_Tally], games: _Conditions
) -> list[SuspectPair]:
    """A helper may well have deleted their account. A winner who has is of no more interest."""
    shared = select(_WINNER.game_id, _WINNER.ended_ms, _WINNER.ending, _HELPER.ending)
    latest = shared.where(*games).order_by(col(_WINNER.ended_ms).desc()).limit(_GAMES_SHOWN)
    pairs = []
    for tally in tallies:
        winner, helper = [await session.get(StoredPlayer, it) for it in tally[:2]]
        if not winner:
            continue
        theirs = latest.where(_WINNER.player_id == winner.id, _HELPER.player_id == tally.helper_id)
        pair = SuspectPair(
            pattern=pattern,
            winner=account_of(winner),
            helper=account_of(helper) if helper else None,
            games=tally.games,
            wins=tally.wins,
            forfeits=tally.forfeits,
            one_in=one_in(tally.wins, tally.wins + tally.losses),
            chips=tally.chips,
            latest_games=tuple(
                SharedGame(game_id, ended_ms, Ending(won), Ending(helped))
                for game_id, ended_ms, won, helped in await session.exec(theirs)
            ),
        )
        pairs.append(pair)
        if len(pairs) == _SHOWN_OF_A_PATTERN:
            break
    return pairs
