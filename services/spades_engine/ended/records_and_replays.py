"""An ended game's record and replay, which show every card, and who may read them."""

import hmac
from collections.abc import Sequence

from spades_api.games import GameRecord
from spades_api.replays import Replay, RevealedHand
from spades_economy import award
from spades_engine.ended.cache import ReplayedGame
from spades_engine.game_state import GameState
from spades_proto.v2.engine_pb2 import Reader
from spades_rules import Cards, Hand, HandResult, Phase, SeenPick, record_of
from spades_runtime.errors import Forbidden


def record_for(ended: ReplayedGame, reader: Reader) -> GameRecord:
    state = _state_if_allowed(reader, ended)
    return GameRecord(
        **vars(record_of(state.game)),
        names=tuple(player.name for player in state.info.players),
        forfeits=state.outcome.forfeited,
        void=ended.is_void,
        proof=state.proof,
        taken_back=state.taken_back,
    )


def replay_for(ended: ReplayedGame, reader: Reader) -> Replay:
    state = _state_if_allowed(reader, ended)
    info, game, is_void = state.info, state.game, ended.is_void
    return Replay(
        id=info.id,
        setup=info.setup,
        players=info.players,
        hands=tuple(map(_reveal, game.hands, (*game.results, None))),
        winners=() if is_void else award(info.setup.terms, state.outcome).winners,
        forfeits=state.outcome.forfeited,
        void=is_void,
        ended_ms=ended.ended_ms,
        replay_path=info.replay_path,
        taken_back=state.taken_back,
    )


def _state_if_allowed(reader: Reader, ended: ReplayedGame) -> GameState:
    info = ended.state.info
    has_key = hmac.compare_digest(reader.key.strip().lower().encode(), info.replay_key.encode())
    was_there = has_key or reader.player_id in info.human_seats
    if info.setup.private and not (was_there or reader.trusted):
        raise Forbidden(
            "private_game", "That game was played at a private table. Ask a player for its link."
        )
    return ended.state


def _reveal(hand: Hand, result: HandResult | None) -> RevealedHand:
    return RevealedHand(
        dealer=hand.dealer,
        cards=tuple(map(tuple, _first_cards(hand))),
        picks=tuple(SeenPick(it.seat, it.choice, it.kept, it.discarded) for it in hand.picks),
        bids=hand.bids,
        tricks=hand.tricks,
        trick=hand.trick,
        result=result,
        passes=hand.passes,
    )


def _first_cards(hand: Hand) -> Sequence[Cards]:
    if hand.phase is Phase.BLIND:
        return hand.held
    if not hand.rules.has_draft:
        return hand.dealt
    return [Cards.sorted(it.kept for it in hand.picks if it.seat == seat) for seat in (0, 1)]
