"""Keeps new accounts from handing their chips to another, by losing to it on purpose."""

import random
from collections import Counter
from collections.abc import Collection, Mapping

from sqlmodel import col, delete, func, insert, select

from spades_api.start_obstacles import Obstacle
from spades_lobby.fair_play.models import Winning
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.ratings.proven_players import proven_among
from spades_proto.stubs import Wallet
from spades_proto.v2.wallet_pb2 import GetPricesRequest
from spades_runtime.clock import DAY_MS, SKEW_MS, Clock
from spades_runtime.db.database import Database, Session

_WINDOW_MS = 7 * DAY_MS
_MOST_LOSERS_TO_A_WINNER = 16


async def _record_winnings(session: Session, game: EndedGame) -> None:
    """A winner's gain comes evenly from the seats of the sides that lost."""
    winners, start = game.award.winners, game.start
    if not (entry := start.setup.terms.entry):
        return
    losers = [seat for side in game.outcome.sides if not {*side} & {*winners} for seat in side]
    givers = game.quitters if start.origin.queue else {*game.outcome.humans}
    rows = []
    for winner in {*winners} & {*game.outcome.humans}:
        for loser in {*losers} & givers:
            chips = (game.award.payouts[winner] - entry) // len(losers)
            for seat, other, sign in ((winner, loser, 1), (loser, winner, -1)):
                winning = Winning(
                    player_id=game.players[seat].id,
                    opponent_id=game.players[other].id,
                    game_id=start.game_id,
                    chips=sign * chips,
                    at_quick_seat=bool(start.origin.queue),
                    at_ms=game.ended_ms,
                )
                rows.append(winning)
    session.add_all(rows)


class StakeLimit(GameHooks):
    def __init__(self, database: Database, clock: Clock, wallet: Wallet) -> None:
        self._database, self._clock, self._wallet = database, clock, wallet

    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        if game:
            await _record_winnings(work.session, game)

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        """The players who are past the limit, and would face an unproven one."""
        setup, players = start.setup, start.players
        if start.origin.queue or not setup.terms.entry:
            return {}
        sides = {it.id: setup.rules.side_of(seat) for seat, it in enumerate(players) if not it.bot}
        async with self._database.statements() as session:
            unproven = sides.keys() - await proven_among(session, sides)
            exposed = [it for it in sides if any(sides[other] != sides[it] for other in unproven)]
            won = await _won_from_the_unproven(
                session, exposed, self._clock.epoch_ms(), at_quick_seats=False
            )
        return dict.fromkeys(await self._past_the_limit(won), Obstacle.STAKE_LIMIT)

    async def for_quick_seats(self, player_ids: Collection[str]) -> tuple[set[str], set[str]]:
        """Who is unproven, and who has won too much from unproven quitters to meet more."""
        async with self._database.statements() as session:
            unproven = {*player_ids} - await proven_among(session, player_ids)
            won = await _won_from_the_unproven(
                session, player_ids, self._clock.epoch_ms(), at_quick_seats=True
            )
        return unproven, await self._past_the_limit(won)

    async def clear_old_winnings(self) -> None:
        old = col(Winning.at_ms) < self._clock.epoch_ms() - _WINDOW_MS
        async with self._database.statements() as session:
            await session.exec(delete(Winning).where(old))

    async def _past_the_limit(self, won: dict[str, int]) -> set[str]:
        if not won:
            return set()
        limit = (await self._wallet.GetPrices(GetPricesRequest())).stake_limit_chips
        return {player_id for player_id, chips in won.items() if chips > limit}


async def past_the_limit_among(
    work: UnitOfWork, player_ids: Collection[str], limit: int, at_stake: Counter[str] | None = None
) -> set[str]:
    """What is `at_stake` counts as won, since its result will come too late to be checked."""
    won = await _won_from_the_unproven(work.session, player_ids, work.now_ms, at_quick_seats=False)
    return {
        player_id
        for player_id, chips in (Counter(won) + Counter(at_stake)).items()
        if chips > limit
    }


async def record_tournament_winnings(
    work: UnitOfWork, tournament_id: str, gains: Mapping[str, int]
) -> None:
    """Each gain comes from those who lost chips, or a sample of them, in proportion."""
    losers = [player_id for player_id, chips in gains.items() if chips < 0]
    shared, rows = {"game_id": tournament_id, "at_quick_seat": False, "at_ms": work.now_ms}, []
    for winner, gain in ((it, chips) for it, chips in gains.items() if chips > 0):
        some = random.sample(losers, min(len(losers), _MOST_LOSERS_TO_A_WINNER))
        for loser in some:
            chips = gain * gains[loser] // sum(gains[it] for it in some)
            rows.append(shared | {"player_id": winner, "opponent_id": loser, "chips": chips})
            rows.append(shared | {"player_id": loser, "opponent_id": winner, "chips": -chips})
    if rows:
        await (await work.session.connection()).execute(insert(Winning), rows)


async def _won_from_the_unproven(
    session: Session, player_ids: Collection[str], now_ms: int, *, at_quick_seats: bool
) -> dict[str, int]:
    """Netted for each opponent, or losing the gains to a third would make room for more."""
    net = func.sum(Winning.chips)
    gains = (
        select(Winning.player_id, Winning.opponent_id, net)
        .where(col(Winning.player_id).in_(list(player_ids)))
        .where(col(Winning.at_quick_seat).is_(at_quick_seats))
        .where(col(Winning.at_ms).between(now_ms - _WINDOW_MS, now_ms + SKEW_MS))
        .group_by(Winning.player_id, Winning.opponent_id)
        .having(net > 0)
    )
    rows = (await session.exec(gains)).all()
    proven = await proven_among(session, {opponent_id for _, opponent_id, _ in rows})
    won: dict[str, int] = {}
    for player_id, opponent_id, chips in rows:
        if opponent_id not in proven:
            won[player_id] = won.get(player_id, 0) + int(chips)
    return won
