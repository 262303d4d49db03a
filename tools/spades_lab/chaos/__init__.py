"""Plays staked games on a private cluster while breaking it, and then checks the promises."""
