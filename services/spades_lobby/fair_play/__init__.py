"""Limits on players who quit, and on chips won from new accounts."""
