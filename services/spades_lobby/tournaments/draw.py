"""The start of a tournament: who plays, with which partner, and with what seed."""

import random
from collections.abc import Sequence

from sqlmodel import col, select

from spades_api.start_obstacles import Obstacle
from spades_api.tournaments import FEWEST_ENTRANTS, TournamentState
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.fair_play.stake_limit import past_the_limit_among
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.ratings.career_updates import proven_among
from spades_lobby.ratings.models import StoredCareer
from spades_lobby.ratings.skill_model import NEWCOMER
from spades_lobby.social.clubs.models import Membership
from spades_lobby.social.clubs.roster import IS_MEMBER
from spades_lobby.tournaments.closing import cancel
from spades_lobby.tournaments.creation import repeat_if_weekly
from spades_lobby.tournaments.models import Entrant, EntrantState, StoredTournament
from spades_lobby.tournaments.payments import refund
from spades_lobby.tournaments.rounds import blocks_among, open_round
from spades_lobby.tournaments.store import entrants_of
from spades_rules import GameKind
from spades_runtime.db.database import Session
from spades_runtime.errors import Conflict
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
                f"{players[player_id].name} has won so many chips from new players this week that "
                "they can't play these for chips. Remove them, or hold a free tournament.",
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
    unproven = players.keys() - await proven_among(work.session, players)
    past = await past_the_limit_among(work, players, tournament.stake_limit_chips)
    return sorted(it for it in past if unproven - {it})


async def _sides(
    session: Session, tournament: StoredTournament, entrants: Sequence[Entrant]
) -> list[_Side]:
    """Partners are given at random, and an odd player out gets a bot."""
    sides = agreed_pairs(entrants)
    if tournament.plan.rules.game is not GameKind.PAIRS:
        return sides
    alone = {side[0].player_id: side[0] for side in sides if len(side) == 1}
    shuffled = [*random.sample(list(alone), len(alone)), *[""] * (len(alone) % 2)]
    blocks = await blocks_among(session, tournament)
    given = group(shuffled, 2, lambda one, other: frozenset([one, other]) in blocks)
    return [
        *(side for side in sides if len(side) == 2),
        *(tuple(alone[it] for it in pair if it) for pair in given),
    ]


async def _seeded(session: Session, game: GameKind, sides: Sequence[_Side]) -> list[_Side]:
    """By rating, and at random among equals."""
    theirs = select(StoredCareer.player_id, StoredCareer.rating).where(
        col(StoredCareer.player_id).in_([it.player_id for side in sides for it in side]),
        StoredCareer.game == game,
    )
    ratings = dict((await session.exec(theirs)).all())

    def rating(side: _Side) -> float:
        return sum(ratings.get(it.player_id) or NEWCOMER.rating for it in side) / len(side)

    return sorted(random.sample(sides, len(sides)), key=rating, reverse=True)
