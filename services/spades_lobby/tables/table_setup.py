"""Checks what a host has chosen, and has the wallet price it."""

from spades_ai import Level
from spades_api.setup import LONG_TURNS_SECONDS, NO_CLOCK, Setup
from spades_economy import Terms
from spades_proto.stubs import Wallet
from spades_proto.v2.tables_pb2 import OpenTableRequest
from spades_proto.v2.wallet_pb2 import QuoteTableRequest
from spades_rules import Rules
from spades_runtime.errors import Invalid
from spades_runtime.serialization import from_json_strictly


async def set_up_table(wallet: Wallet, request: OpenTableRequest) -> Setup:
    rules = from_json_strictly(request.rules_json, Rules)
    _check_offered(request)
    quote = await wallet.QuoteTable(
        QuoteTableRequest(
            player_id=request.host.id, rules_json=request.rules_json, stake=request.stake
        )
    )
    return Setup(
        rules=rules,
        terms=from_json_strictly(quote.terms_json, Terms),
        turn_seconds=request.turn_seconds,
        private=request.private,
        bot_level=Level(request.bot_level),
        hints=request.hints,
    )


def _check_offered(request: OpenTableRequest) -> None:
    has_entry = request.stake.all_in or request.stake.entry > 0
    if has_entry and request.bot_level != Level.EXPERT:
        raise Invalid("bad_bot_level", "At a table with an entry, bots are always experts.")
    if has_entry and request.hints:
        raise Invalid("bad_request", "Hints are for free tables.")
    if has_entry and request.turn_seconds == NO_CLOCK:
        raise Invalid("bad_request", "Only a free table can have no clock.")
    if request.turn_seconds in LONG_TURNS_SECONDS and (has_entry or not request.private):
        raise Invalid("bad_request", "Only a free, private table can have over 20 seconds a turn.")
