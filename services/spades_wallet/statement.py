"""Explains every change of a player's balance."""

from sqlmodel import col, select

from spades_api.wallet import Balance, Reason, Statement, StatementLine
from spades_runtime.paging import key_before, split_page
from spades_wallet.ledger import Ledger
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


async def read_statement(ledger: Ledger, player_id: str, after: str, limit: int) -> Statement:
    await ledger.account(player_id)
    newest_first = (
        select(Posting, Transfer)
        .join(Transfer)
        .where(Posting.account == player_id, col(Posting.id) < key_before(after))
        .order_by(col(Posting.id).desc())
        .limit(limit + 1)
    )
    async with ledger.database.statements() as session:
        rows = (await session.exec(newest_first)).all()
    page, following = split_page(rows, limit, lambda row: row[0].id)
    return Statement(tuple(_line(*row) for row in page), following)


def _line(posting: Posting, transfer: Transfer) -> StatementLine:
    return StatementLine(
        at_ms=transfer.at_ms,
        reason=transfer.reason,
        description=_DESCRIPTIONS[transfer.reason].format(note=transfer.note),
        game=transfer.game_id,
        chips=posting.chips,
        gems=posting.gems,
        balance=Balance(posting.chips_after or 0, posting.gems_after or 0),
    )
