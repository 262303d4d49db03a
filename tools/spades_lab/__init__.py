"""Experiments on the platform: load, chaos, and matches between bots."""
