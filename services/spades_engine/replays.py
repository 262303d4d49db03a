"""An ended game with nothing hidden, for those who may see it."""

import hmac

from spades_api.games import GameRecord
from spades_api.history import OpenHand, Replay
from spades_economy import award
from spades_engine.archive import Saved, Unreplayable
from spades_engine.models import GameState
from spades_engine.position import Position
from spades_proto.v1.engine_pb2 import Reader
from spades_rules import Cards, Hand, HandResult, SeenPick, record_of
from spades_runtime.errors import Conflict, Forbidden, NotFound


def open_to(saved: Saved, reader: Reader) -> Position:
    charter = saved.charter()
    if saved.row.ended_ms is None:
        raise Conflict("game_running", "A game's cards are shown when the game is over.")
    has_key = hmac.compare_digest(reader.key.strip().lower().encode(), charter.replay_key.encode())
    was_there = has_key or reader.player_id in charter.human_seats
    if charter.setup.private and not (was_there or reader.operator):
        raise Forbidden(
            "private_game", "That game was played at a private table. Ask a player for its link."
        )
    try:
        return saved.replay()
    except Unreplayable as error:
        raise NotFound("no_record", "That game was voided, and has no record.") from error


def record_for(saved: Saved, reader: Reader) -> GameRecord:
    position = open_to(saved, reader)
    return GameRecord(
        **vars(record_of(position.game)),
        names=tuple(player.name for player in position.charter.players),
        forfeits=position.outcome.forfeited,
        proof=position.proof,
    )


def replay_for(saved: Saved, reader: Reader) -> Replay:
    position = open_to(saved, reader)
    charter, game, is_void = position.charter, position.game, saved.row.state == GameState.VOID
    return Replay(
        game=charter.id,
        setup=charter.setup,
        players=charter.players,
        hands=tuple(map(_laid_open, game.hands, (*game.results, None))),
        winners=() if is_void else award(charter.setup.terms, position.outcome).winners,
        forfeits=position.outcome.forfeited,
        void=is_void,
        ended_ms=saved.row.ended_ms or 0,
        path=charter.replay_path,
    )


def _laid_open(hand: Hand, result: HandResult | None) -> OpenHand:
    plays = [*(play for trick in hand.tricks for play in trick.plays), *hand.trick]
    return OpenHand(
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
