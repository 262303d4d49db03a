"""Checks the recording of a run against the platform's promises."""
