"""The game of Spades: pure and immutable, with no I/O, clock or randomness of its own.

>>> game = Game.from_seed(Rules.of("pairs"), seed=b"any secret")
>>> game = game.act(Bid.FOUR)
>>> view = view_of(game, seat=0)
>>> len(view.hand), view.phase.value
(13, 'bid')
"""

from spades_rules.actions import Action, Bid, BlindChoice, DraftChoice
from spades_rules.cards import Card, Cards, Suit
from spades_rules.deck import full_deck, shuffled_deck
from spades_rules.errors import (
    BadNotation,
    BadProof,
    BadRecord,
    BadRules,
    GameOver,
    IllegalAction,
    IllegalBid,
    MustFollowSuit,
    NotInHand,
    RulesError,
    SpadesNotBroken,
    WrongPhase,
)
from spades_rules.events import Event, events_between
from spades_rules.game import Game
from spades_rules.hand import Hand, Phase
from spades_rules.notation import parse_action, parse_card, parse_cards
from spades_rules.record_and_replay import HandRecord, Record, ReplayError, record_of, replay
from spades_rules.record_reader import WrittenRules, read_record, split_documents
from spades_rules.reducer import follow
from spades_rules.rules import TRICKS_IN_A_HAND, GameKind, Mode, Rules
from spades_rules.scoring import HandResult, SideScore, Standing, score_hand, score_side
from spades_rules.seat_stats import NO_STATS, Stats, stats_of
from spades_rules.shuffle_proof import Proof, commitment_to, deal_key, verify
from spades_rules.trick import Play, Trick, legal_cards, winning_play
from spades_rules.view import SeenPick, View, legal_for, view_of

__all__ = [
    "NO_STATS",
    "TRICKS_IN_A_HAND",
    "Action",
    "BadNotation",
    "BadProof",
    "BadRecord",
    "BadRules",
    "Bid",
    "BlindChoice",
    "Card",
    "Cards",
    "DraftChoice",
    "Event",
    "Game",
    "GameKind",
    "GameOver",
    "Hand",
    "HandRecord",
    "HandResult",
    "IllegalAction",
    "IllegalBid",
    "Mode",
    "MustFollowSuit",
    "NotInHand",
    "Phase",
    "Play",
    "Proof",
    "Record",
    "ReplayError",
    "Rules",
    "RulesError",
    "SeenPick",
    "SideScore",
    "SpadesNotBroken",
    "Standing",
    "Stats",
    "Suit",
    "Trick",
    "View",
    "WrittenRules",
    "WrongPhase",
    "commitment_to",
    "deal_key",
    "events_between",
    "follow",
    "full_deck",
    "legal_cards",
    "legal_for",
    "parse_action",
    "parse_card",
    "parse_cards",
    "read_record",
    "record_of",
    "replay",
    "score_hand",
    "score_side",
    "shuffled_deck",
    "split_documents",
    "stats_of",
    "verify",
    "view_of",
    "winning_play",
]
