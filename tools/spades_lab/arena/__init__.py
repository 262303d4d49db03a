"""Measures one bot against another, on duplicate deals."""

from spades_lab.arena.errors import ArenaError
from spades_lab.arena.match import Match
from spades_lab.arena.match_statistics import Report, report_of
from spades_lab.arena.process_pool import play_match

__all__ = ["ArenaError", "Match", "Report", "play_match", "report_of"]
