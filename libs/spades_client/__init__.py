"""Plays Spades from Python, through the same interface as the browser."""

from spades_client.client import Client
from spades_client.game_state import GameState
from spades_client.http import Refused

__all__ = ["Client", "GameState", "Refused"]
