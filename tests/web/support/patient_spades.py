"""The `spades` command, with an opening that waits for a busy browser's randomness.

With no pauses, the engine otherwise deals after a quarter of a second, and a browser that answers
later can't verify the deals in full. At that pace it still deals as soon as all have answered.
"""

from unittest import mock

from spades_cli.main import app
from spades_engine.game import seed_countdown

if __name__ == "__main__":
    with mock.patch.object(seed_countdown, "_MIN_COUNTDOWN_SECONDS", 5):
        app()
