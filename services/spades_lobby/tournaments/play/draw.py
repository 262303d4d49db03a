"""The start of a tournament: who plays, with which partner, and with what seed."""

import random
from collections import Counter
from collections.abc import Collection, Sequence

from sqlalchemy.orm import aliased
from sqlmodel import col, func, select

from spades_api.start_obstacles import Obstacle
from spades_api.tournaments import FEWEST_ENTRANTS, Plan, TournamentState
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.fair_play.stake_limit import past_the_limit_among
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.ratings.profiles import ratings_of
from spades_lobby.ratings.proven_players import proven_among
from spades_lobby.social.clubs.models import Membership
from spades_lobby.social.clubs.roster import IS_MEMBER
from spades_lobby.tournaments.creation import repeat_if_weekly
from spades_lobby.tournaments.models import Entrant, EntrantState, StoredTournament
from spades_lobby.tournaments.payments import refund
from spades_lobby.tournaments.play.closing import cancel
from spades_lobby.tournaments.play.rounds import blocks_among, open_round
from spades_lobby.tournaments.store import entrants_of
from spades_rules import GameKind
from spades_runtime.db.database import Session
from spades_runtime.errors import Conflict
from spades_runtime.serialization import from_json
from spades_tournament import Format, group, rounds_needed

_Side = tuple[Entrant, ...]


async def begin(work: UnitOfWork, tournament: StoredTournament, *, by_hand: bool) -> None:
    """What would refuse a start by hand leaves a player out of a timed one, or calls it off."""
    session, plan = work.session, tournament.plan
    everyone = await entrants_of(session, tournament.id)
    players = await _eligible(session, tournament, everyone)
    for player_id in await _past_the_stake_limit(work, tournament, players):
        if by_hand:
            raise Conflict(
                Obstacle.STAKE_LIMIT,
                f"{players[player_id].name} has won, or may yet win, so many chips from new "
                "players that they can't play these for chips. Remove them, or hold a free "
                "tournament.",
            )
        del players[player_id]
    if len(players) < FEWEST_ENTRANTS:
        if by_hand:
            raise Conflict("too_few_entrants", f"A tournament needs {FEWEST_ENTRANTS} players.")
        await cancel(work, tournament, "Too few players entered.", was_missed=True)
        return
    for entrant, _ in everyone:
        if entrant.player_id not in players and entrant.state != EntrantState.REMOVED:
            refund(entrant, EntrantState.WITHDRAWN, work.now_ms)
    tournament.state, tournament.due_ms = TournamentState.RUNNING, 0
    tournament.starts_at_ms = work.now_ms
    entrants = [entrant for entrant, _ in everyone if entrant.player_id in players]
    sides = await _seeded(session, plan.rules.game, await _sides(session, tournament, entrants))
    for seed, side in enumerate(sides):
        for entrant in side:
            entrant.side = seed
    tournament.side_count, tournament.rounds = len(sides), plan.rounds
    if plan.format is Format.KNOCKOUT:
        tournament.rounds = rounds_needed(len(sides), len(plan.rules.sides))
    await repeat_if_weekly(session, tournament, work.now_ms)
    await open_round(work, tournament)


def agreed_pairs(entrants: Sequence[Entrant]) -> list[_Side]:
    """Those who have named each other, and everyone else alone."""
    by_id, sides = {it.player_id: it for it in entrants}, list[_Side]()
    for entrant in entrants:
        if by_id.pop(entrant.player_id, None):
            partner = by_id.get(entrant.partner_id or "")
            if partner and partner.partner_id == entrant.player_id:
                sides.append((entrant, by_id.pop(partner.player_id)))
            else:
                sides.append((entrant,))
    return sides


async def _eligible(
    session: Session,
    tournament: StoredTournament,
    everyone: Sequence[tuple[Entrant, StoredPlayer | None]],
) -> dict[str, StoredPlayer]:
    players = {
        player.id: player
        for entrant, player in everyone
        if entrant.state == EntrantState.ENTERED and player and not player.banned
    }
    if not tournament.club_id:
        return players
    members = select(Membership.player_id).where(
        Membership.club_id == tournament.club_id, IS_MEMBER
    )
    return {it: players[it] for it in await session.exec(members) if it in players}


async def _past_the_stake_limit(
    work: UnitOfWork, tournament: StoredTournament, players: dict[str, StoredPlayer]
) -> list[str]:
    if not tournament.plan.entry:
        return []
    session, limit = work.session, tournament.stake_limit_chips
    if not (unproven := players.keys() - await proven_among(session, players)):
        return []
    # Locked, so that two tournaments that start at once each see the other.
    theirs = select(StoredPlayer.id).where(col(StoredPlayer.id).in_(list(players)))
    await session.exec(theirs.order_by(StoredPlayer.id).with_for_update(key_share=True))
    past = await past_the_limit_among(
        work, players, limit, await _at_stake_elsewhere(session, players)
    )
    return sorted(it for it in past if unproven - {it})


async def _at_stake_elsewhere(session: Session, player_ids: Collection[str]) -> Counter[str]:
    """What each could still win from unproven players, in tournaments that are running."""
    own, rival = aliased(Entrant), aliased(Entrant)
    rivals = select(own.player_id, StoredTournament.plan_json, func.count()).where(
        col(own.player_id).in_(list(player_ids)),
        own.state == EntrantState.ENTERED,
        own.tournament_id == StoredTournament.id,
        StoredTournament.state == TournamentState.RUNNING,
        rival.tournament_id == StoredTournament.id,
        col(rival.side) != own.side,
        col(rival.proven).is_(False),
    )
    at_stake = Counter[str]()
    for player_id, plan_json, count in await session.exec(
        rivals.group_by(own.player_id, StoredTournament.id, StoredTournament.plan_json)
    ):
        at_stake[player_id] += count * from_json(plan_json, Plan).entry
    return at_stake


async def _sides(
    session: Session, tournament: StoredTournament, entrants: Sequence[Entrant]
) -> list[_Side]:
    """Partners are given at random, and an odd player out gets a bot."""
    if tournament.plan.rules.game is not GameKind.PAIRS:
        return [(it,) for it in entrants]
    blocks = await blocks_among(session, tournament)
    pairs = [
        side
        for side in agreed_pairs(entrants)
        if len(side) == 2 and frozenset(it.player_id for it in side) not in blocks
    ]
    paired = {it.player_id for side in pairs for it in side}
    alone = {it.player_id: it for it in entrants if it.player_id not in paired}
    shuffled = [*random.sample(list(alone), len(alone)), *[""] * (len(alone) % 2)]
    given = group(shuffled, 2, lambda one, other: frozenset([one, other]) in blocks)
    return [*pairs, *(tuple(alone[it] for it in pair if it) for pair in given)]


async def _seeded(session: Session, game: GameKind, sides: Sequence[_Side]) -> list[_Side]:
    """By rating, and at random among equals."""
    ratings = await ratings_of(session, [it.player_id for side in sides for it in side])

    def rating(side: _Side) -> float:
        return sum(ratings[it.player_id][game] for it in side) / len(side)

    return sorted(random.sample(sides, len(sides)), key=rating, reverse=True)
