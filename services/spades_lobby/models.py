"""All of the lobby's tables, for its migrations."""

from spades_lobby.admin import models as admin
from spades_lobby.history import models as history
from spades_lobby.players import models as players
from spades_lobby.row import Row
from spades_lobby.tables import models as tables

__all__ = ["Row", "admin", "history", "players", "tables"]
