"""Checks the books. Each check is one statement, and so sees one moment of a busy ledger."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import col, func, literal, select, true, union_all
from sqlmodel.sql.expression import SelectOfScalar

from spades_runtime.db.database import Database, Session
from spades_wallet.ledger import ESCROW_PREFIX, HOUSE
from spades_wallet.models import (
    TOURNAMENT_PREFIX,
    Account,
    Escrow,
    EscrowState,
    Posting,
    TournamentEntry,
    Transfer,
)

_MAX_FAULTS_OF_A_KIND = 100
_LONGEST_CHECK_SECONDS = 30 * 60

_Names = SelectOfScalar[str] | None
"""Of the transfers or accounts to check; None for all."""


@dataclass
class Findings:
    transfers: int
    accounts: int
    held_game_ids: list[str]
    held_tournament_ids: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    chips_drift: int = 0

    def note(self, fault: str, chips: int) -> None:
        self.faults.append(fault)
        self.chips_drift += abs(int(chips))


async def audit(database: Database) -> Findings:
    async with database.statements(timeout_seconds=_LONGEST_CHECK_SECONDS) as session:
        held = set(
            await session.exec(select(Escrow.game_id).where(Escrow.state == EscrowState.HELD))
        )
        tournaments = {it for it in held if it.startswith(TOURNAMENT_PREFIX)}
        findings = Findings(
            transfers=(await session.exec(select(func.count()).select_from(Transfer))).one(),
            accounts=(await session.exec(select(func.count()).select_from(Account))).one(),
            held_game_ids=list(held - tournaments),
            held_tournament_ids=[it.removeprefix(TOURNAMENT_PREFIX) for it in tournaments],
        )
        await _check_transfers(session, findings)
        await _check_balances(session, findings)
        await _check_closed_escrows(session, findings)
        await _check_tournament_entries(session, findings)
    return findings


async def audit_postings(database: Database, after_id: int, last_id: int) -> Findings:
    """Checks, whole, each transfer and account that has one of these postings. Counts nothing."""
    findings, some = Findings(0, 0, []), aliased(Posting)
    these = col(some.id) > after_id, col(some.id) <= last_id
    accounts = select(some.account).where(*these, some.account != HOUSE)
    async with database.statements() as session:
        await _check_transfers(session, findings, select(some.transfer_key).where(*these))
        await _check_balances(session, findings, accounts)
        await _check_closed_escrows(session, findings, accounts)
    return findings


def _among(column: Any, names: _Names) -> ColumnElement[bool]:
    return true() if names is None else col(column).in_(names)


def _escrows_among(accounts: _Names) -> ColumnElement[bool]:
    if accounts is None:
        return true()
    [account] = accounts.subquery().c
    game_ids = select(func.substr(account, len(ESCROW_PREFIX) + 1))
    return col(Escrow.game_id).in_(game_ids.where(account.startswith(ESCROW_PREFIX)))


async def _check_transfers(session: Session, findings: Findings, keys: _Names = None) -> None:
    chips, gems = func.sum(Posting.chips), func.sum(Posting.gems)
    unbalanced = (
        select(Posting.transfer_key, chips, gems)
        .where(_among(Posting.transfer_key, keys))
        .group_by(Posting.transfer_key)
        .having((chips != 0) | (gems != 0))
    )
    for key, chips_off, gems_off in await session.exec(unbalanced.limit(_MAX_FAULTS_OF_A_KIND)):
        findings.note(f"Transfer {key} is off by {chips_off} chips, {gems_off} gems.", chips_off)


async def _check_balances(session: Session, findings: Findings, accounts: _Names = None) -> None:
    balances_less_postings = union_all(
        select(Account.player_id, Account.chips, Account.gems).where(
            _among(Account.player_id, accounts)
        ),
        select(literal(ESCROW_PREFIX) + Escrow.game_id, Escrow.chips, literal(0)).where(
            _escrows_among(accounts)
        ),
        select(Posting.account, -col(Posting.chips), -col(Posting.gems)).where(
            Posting.account != HOUSE, _among(Posting.account, accounts)
        ),
    ).subquery()
    name, *amounts = balances_less_postings.c
    chips, gems = (func.sum(amount) for amount in amounts)
    wrong = select(name, chips, gems).group_by(name).having((chips != 0) | (gems != 0))
    for account, chips_off, gems_off in await session.exec(wrong.limit(_MAX_FAULTS_OF_A_KIND)):
        findings.note(
            f"Account {account} differs from its postings by {chips_off} chips, {gems_off} gems.",
            chips_off,
        )


async def _check_closed_escrows(
    session: Session, findings: Findings, accounts: _Names = None
) -> None:
    unemptied = select(Escrow).where(
        Escrow.state != EscrowState.HELD, Escrow.chips != 0, _escrows_among(accounts)
    )
    for escrow in await session.exec(unemptied.limit(_MAX_FAULTS_OF_A_KIND)):
        fault = f"Game {escrow.game_id} is {escrow.state} but holds {escrow.chips} chips."
        findings.note(fault, escrow.chips)


async def _check_tournament_entries(session: Session, findings: Findings) -> None:
    entered = func.sum(TournamentEntry.chips).filter(col(TournamentEntry.state) == EscrowState.HELD)
    off = func.coalesce(entered, 0) - Escrow.chips
    wrong = (
        select(TournamentEntry.tournament_id, off)
        .where(Escrow.game_id == literal(TOURNAMENT_PREFIX) + TournamentEntry.tournament_id)
        .group_by(TournamentEntry.tournament_id, col(Escrow.chips))
        .having(off != 0)
    )
    for tournament_id, chips in await session.exec(wrong.limit(_MAX_FAULTS_OF_A_KIND)):
        findings.note(
            f"The entries of tournament {tournament_id} differ from its escrow by {chips} chips.",
            chips,
        )
