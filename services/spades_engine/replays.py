"""An ended game with nothing hidden, for those who may see it."""

import hmac

from spades_api.games import GameRecord
from spades_api.history import Replay, RevealedHand
from spades_economy import award
from spades_engine.position import Position
from spades_engine.reading_room import EndedGame
from spades_proto.v2.engine_pb2 import Reader
from spades_rules import Cards, Hand, HandResult, SeenPick, record_of
from spades_runtime.errors import Forbidden


def record_for(ended: EndedGame, reader: Reader) -> GameRecord:
    position = _opened_to(reader, ended)
    return GameRecord(
        **vars(record_of(position.game)),
        names=tuple(player.name for player in position.charter.players),
        forfeits=position.outcome.forfeited,
        void=ended.is_void,
        proof=position.proof,
    )


def replay_for(ended: EndedGame, reader: Reader) -> Replay:
    position = _opened_to(reader, ended)
    charter, game, is_void = position.charter, position.game, ended.is_void
    return Replay(
        id=charter.id,
        setup=charter.setup,
        players=charter.players,
        hands=tuple(map(_laid_open, game.hands, (*game.results, None))),
        winners=() if is_void else award(charter.setup.terms, position.outcome).winners,
        forfeits=position.outcome.forfeited,
        void=is_void,
        ended_ms=ended.ended_ms,
        replay_path=charter.replay_path,
    )


def _opened_to(reader: Reader, ended: EndedGame) -> Position:
    charter = ended.position.charter
    has_key = hmac.compare_digest(reader.key.strip().lower().encode(), charter.replay_key.encode())
    was_there = has_key or reader.player_id in charter.human_seats
    if charter.setup.private and not (was_there or reader.operator):
        raise Forbidden(
            "private_game", "That game was played at a private table. Ask a player for its link."
        )
    return ended.position


def _laid_open(hand: Hand, result: HandResult | None) -> RevealedHand:
    plays = [*(play for trick in hand.tricks for play in trick.plays), *hand.trick]
    return RevealedHand(
        dealer=hand.dealer,
        cards=tuple(
            tuple(Cards.sorted([*held, *(play.card for play in plays if play.seat == seat)]))
            for seat, held in enumerate(hand.held)
        ),
        picks=tuple(SeenPick(it.seat, it.choice, it.kept, it.discarded) for it in hand.picks),
        bids=hand.bids,
        tricks=hand.tricks,
        trick=hand.trick,
        result=result,
    )
