"""All of the lobby's tables, for its migrations."""

from spades_lobby.accounts import models as accounts
from spades_lobby.base_model import Row
from spades_lobby.daily import models as daily
from spades_lobby.fair_play import models as fair_play
from spades_lobby.games import models as games
from spades_lobby.moderation import models as moderation
from spades_lobby.ratings import models as ratings
from spades_lobby.social import models as social
from spades_lobby.social.clubs import models as clubs
from spades_lobby.tables import models as tables
from spades_lobby.tournaments import models as tournaments

__all__ = [
    "Row",
    "accounts",
    "clubs",
    "daily",
    "fair_play",
    "games",
    "moderation",
    "ratings",
    "social",
    "tables",
    "tournaments",
]
