"""The game of Spades: pure and immutable, with no I/O, clock or randomness of its own.

>>> game = Game.from_seed(Rules.of("pairs"), seed=b"any secret")
>>> game = game.act(Bid.FOUR)
>>> view = view_of(game, seat=0)
>>> len(view.hand), view.phase.value
(13, 'bid')
"""

from spades_rules.actions import Action, Bid, BlindChoice, DraftChoice
from spades_rules.cards import Card, Cards, Suit
from spades_rules.deck import Deck, deck_of
from spades_rules.errors import (
    BadNotation,
    BadProof,
    BadRecord,
    BadRules,
    GameOver,
    IllegalAction,
    IllegalBid,
    MustFollowSuit,
    MustLeadLowClub,
    NotInHand,
    RulesError,
    SpadesNotBroken,
    WrongPhase,
)
from spades_rules.game import Game
from spades_rules.hand import Hand, Phase
from spades_rules.notation import parse_action, parse_card, parse_cards
from spades_rules.presets import PRESETS, Preset, preset_of
from spades_rules.records.reader import WrittenRules, read_record, read_rules, split_documents
from spades_rules.records.replaying import HandRecord, Record, ReplayError, record_of, replay
from spades_rules.records.shuffle_proof import Proof, commitment_to, deal_key, verify
from spades_rules.rules import TRICKS_IN_A_HAND, BagRule, GameKind, Missed, Mode, Rules, Trumps
from spades_rules.scoring import HandResult, SideScore, Standing, score_hand, score_side
from spades_rules.seat_stats import NO_STATS, Stats, stats_of
from spades_rules.shuffle import shuffled_deck
from spades_rules.trick import Play, Trick, winning_play
from spades_rules.views.events import Event, events_between
from spades_rules.views.reducer import follow
from spades_rules.views.view import SeenPass, SeenPick, View, legal_for, view_of

__all__ = [
    "NO_STATS",
    "PRESETS",
    "TRICKS_IN_A_HAND",
    "Action",
    "BadNotation",
    "BadProof",
    "BadRecord",
    "BadRules",
    "BagRule",
    "Bid",
    "BlindChoice",
    "Card",
    "Cards",
    "Deck",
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
    "Missed",
    "Mode",
    "MustFollowSuit",
    "MustLeadLowClub",
    "NotInHand",
    "Phase",
    "Play",
    "Preset",
    "Proof",
    "Record",
    "ReplayError",
    "Rules",
    "RulesError",
    "SeenPass",
    "SeenPick",
    "SideScore",
    "SpadesNotBroken",
    "Standing",
    "Stats",
    "Suit",
    "Trick",
    "Trumps",
    "View",
    "WrittenRules",
    "WrongPhase",
    "commitment_to",
    "deal_key",
    "deck_of",
    "events_between",
    "follow",
    "legal_for",
    "parse_action",
    "parse_card",
    "parse_cards",
    "preset_of",
    "read_record",
    "read_rules",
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
