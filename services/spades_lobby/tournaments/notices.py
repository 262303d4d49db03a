"""Tells entrants of what happens to them while they are on another page."""

from collections.abc import Iterable

from spades_api.server_frames import TournamentNotice, encode
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.tournaments.models import StoredTournament
from spades_proto.v2.bus_pb2 import PlayerMessage

_MESSAGES = {
    "cancelled": "{name} was called off, and any entry is returned.",
    "removed": "The organiser has removed you from {name}.",
    "partner_request": "Someone asks to be your partner in {name}. Answer on its page.",
    "played_for": "A round of {name} has begun. You are busy here, so a bot plays it for you.",
}


def tell(
    work: UnitOfWork, player_ids: Iterable[str], tournament: StoredTournament, code: str
) -> None:
    notice = TournamentNotice(tournament.id, code, _MESSAGES[code].format(name=tournament.name))
    for player_id in player_ids:
        work.send_to_player(player_id, PlayerMessage(frame=encode(notice)))
