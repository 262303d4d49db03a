"""Careers, ratings and leaderboards."""
