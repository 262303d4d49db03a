"""Whether players may queue, and from whom they must be kept apart."""

from collections.abc import Awaitable, Callable, Collection, Mapping

from spades_lobby.fair_play.queue_penalties import Penalty, penalties_of
from spades_lobby.fair_play.stake_limit import StakeLimit
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.seats import seats_of
from spades_lobby.ratings.profiles import ratings_of
from spades_proto.v2.quick_seats_pb2 import GetEligibilityResponse, PlayerEligibility
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session


class Eligibility:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        stake_limit: StakeLimit,
        blocks_made_by: Callable[[Session, Collection[str]], Awaitable[Mapping[str, list[str]]]],
    ) -> None:
        self._blocks_made_by = blocks_made_by
        self._database, self._clock, self._stake_limit = database, clock, stake_limit

    async def of(self, player_ids: Collection[str]) -> GetEligibilityResponse:
        # Seats first: a forfeit frees its seat and adds its penalty in one transaction.
        async with self._database.statements() as session:
            seats = await seats_of(session, player_ids)
            blocked = await self._blocks_made_by(session, player_ids)
            ratings = await ratings_of(session, player_ids)
        penalties = await penalties_of(self._database, player_ids, self._clock.epoch_ms())
        unproven, past_the_limit = await self._stake_limit.for_quick_seats(player_ids)
        players = {}
        for player_id in player_ids:
            penalty = penalties.get(player_id, Penalty(0, []))
            players[player_id] = PlayerEligibility(
                seated=player_id in seats,
                playing=player_id in seats and seats[player_id].playing,
                queue_in_ms=penalty.wait_ms,
                left_partner_ids=penalty.left_partner_ids,
                unproven=player_id in unproven,
                avoids_unproven=player_id in past_the_limit,
                ratings=ratings[player_id],
                blocked_ids=blocked.get(player_id),
            )
        maintenance = await maintenance_notice(self._database)
        return GetEligibilityResponse(players=players, maintenance=maintenance)
