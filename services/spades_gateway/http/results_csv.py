"""A tournament's standings as a spreadsheet."""

import csv
import io

from spades_api.tournaments import Tournament

_COLUMNS = "rank", "player", "partner", "wins", "opponents_wins", "points", "round_reached", "prize"
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def results_csv(tournament: Tournament) -> bytes:
    """With a byte-order mark, without which Excel garbles names that are not ASCII."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for line in tournament.standings:
        player, partner, *_ = *(_as_text(it.name) for it in line.players), ""
        figures = line.wins, line.opponents_wins, line.points, line.round_reached, line.prize
        writer.writerow([line.rank, player, partner, *figures])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name
