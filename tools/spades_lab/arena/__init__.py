"""Measures one bot against another, on duplicate deals."""

from spades_lab.arena.errors import ArenaError
from spades_lab.arena.match import Match
from spades_lab.arena.process_pool import play_match
from spades_lab.arena.report import Report, report_of

__all__ = ["ArenaError", "Match", "Report", "play_match", "report_of"]
