"""Explains every change of a player's balance."""

from sqlmodel import col, select

from spades_api.wallet import Balance, Reason, Statement, StatementLine
from spades_runtime.db.database import Database
from spades_runtime.db.paging import PageRequest, newest_first
from spades_wallet.models import Posting, Transfer

_DESCRIPTIONS = {
    Reason.STARTING_CHIPS: "Starting chips",
    Reason.ENTRY: "Entry to a game",
    Reason.PRIZE: "Prize for winning",
    Reason.REFUND: "Entry returned",
    Reason.DAILY_BONUS: "Daily bonus, {note}",
    Reason.TOP_UP: "Top-up",
    Reason.UNLOCK: "Unlocked the {note}",
    Reason.GRANT: "From the house: {note}",
}
_IN_A_TOURNAMENT = _DESCRIPTIONS | {
    Reason.ENTRY: "Entry to a tournament",
    Reason.PRIZE: "Prize in a tournament",
}


async def read_statement(database: Database, player_id: str, page: PageRequest) -> Statement:
    own = select(Posting).where(Posting.account == player_id)
    postings, following = await newest_first(database, own, Posting.id, page)
    theirs = select(Transfer).where(col(Transfer.key).in_([it.transfer_key for it in postings]))
    async with database.statements() as session:
        transfers = {transfer.key: transfer for transfer in await session.exec(theirs)}
    return Statement(tuple(_line(it, transfers[it.transfer_key]) for it in postings), following)


def _line(posting: Posting, transfer: Transfer) -> StatementLine:
    descriptions = _IN_A_TOURNAMENT if transfer.tournament_id else _DESCRIPTIONS
    return StatementLine(
        at_ms=transfer.at_ms,
        reason=transfer.reason,
        description=descriptions.get(transfer.reason, "{note}").format(note=transfer.note),
        game=transfer.game_id,
        chips=posting.chips,
        gems=posting.gems,
        balance=Balance(posting.chips_after or 0, posting.gems_after or 0),
        tournament=transfer.tournament_id,
    )
