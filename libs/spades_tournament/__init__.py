"""Who meets whom in a tournament, who ranks where, and what each place pays. It is all pure."""

from spades_tournament.duplicate import matchpoints_of
from spades_tournament.grouping import group
from spades_tournament.knockout import advancing, rounds_needed
from spades_tournament.pairing import next_round, still_in
from spades_tournament.prizes import SPLITS, Split, prizes_by_place, prizes_by_rank
from spades_tournament.progress import Format, Progress, Result, Side, Table
from spades_tournament.standings import Line, standings

__all__ = [
    "SPLITS",
    "Format",
    "Line",
    "Progress",
    "Result",
    "Side",
    "Split",
    "Table",
    "advancing",
    "group",
    "matchpoints_of",
    "next_round",
    "prizes_by_place",
    "prizes_by_rank",
    "rounds_needed",
    "standings",
    "still_in",
]
