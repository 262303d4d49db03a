"""Measures one bot against another, on duplicate deals."""

from spades_lab.arena.errors import ArenaError
from spades_lab.arena.match import Match
from spades_lab.arena.report import Report, report_of
from spades_lab.arena.workers import play_match

__all__ = ["ArenaError", "Match", "Report", "play_match", "report_of"]
