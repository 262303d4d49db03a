"""Reads the economy file, and quotes from it."""

from importlib.resources import files
from pathlib import Path

from spades_api.wallet import ItemPrice, Prices, QuickSeat, TierPayouts
from spades_economy import BadEconomy, BadEntry, Economy, Queue, Terms, parse_economy
from spades_rules import Rules
from spades_runtime.errors import CannotStart, Conflict, Invalid, NotFound
from spades_runtime.text_decoding import decode_text


def load_economy(path: Path | None) -> Economy:
    file = path or files("spades_wallet") / "economy.toml"
    try:
        return parse_economy(decode_text(file.read_bytes()))
    except (BadEconomy, OSError) as error:
        raise CannotStart(f"Correct the economy file {file}: {error}") from None


def price_list(economy: Economy) -> Prices:
    return Prices(
        quick_seats=tuple(_quick_seat(economy, queue) for queue in economy.queues),
        tiers=tuple(_payouts(economy, tier.entry) for tier in economy.tiers),
        items=tuple(ItemPrice(price.item, price.gems) for price in economy.items),
        all_in_above_chips=economy.all_in.above_chips,
        all_in_most_chips=economy.all_in.most_chips,
        all_in_share_percent=economy.all_in.share_percent,
        starting_chips=economy.starting_chips,
        gems_for_a_win=economy.gems_for_a_win,
        bonus_chips=economy.daily_bonus.chips,
        bonus_gems=economy.daily_bonus.gems,
        bonus_gems_every_days=economy.daily_bonus.gems_every_days,
        top_up_to_chips=economy.top_up.to_chips,
        top_up_every_hours=economy.top_up.every_hours,
        stake_limit_chips=economy.stake_limit_chips,
    )


def quote_queue(economy: Economy, name: str, chips: int) -> QuickSeat:
    queues = {queue.name: queue for queue in economy.queues}
    if (queue := queues.get(name.strip().lower())) is None:
        raise NotFound("no_such_queue", f"There is no such queue. Choose {', '.join(queues)}.")
    check_funds(chips, queue.entry)
    return _quick_seat(economy, queue)


def quote_table(economy: Economy, rules: Rules, entry: int | None, chips: int) -> Terms:
    """With no entry, the host goes all-in."""
    try:
        if entry is None:
            return economy.all_in_terms(rules, chips)
        terms = economy.table_terms(rules, entry)
    except BadEntry as error:
        raise Invalid("bad_entry", str(error)) from error
    check_funds(chips, entry)
    return terms


def check_funds(chips: int, entry: int) -> None:
    if chips < entry:
        raise Conflict("not_enough_chips", f"The entry is {entry:,} chips, and you have {chips:,}.")


def _quick_seat(economy: Economy, queue: Queue) -> QuickSeat:
    terms = economy.queue_terms(queue)
    return QuickSeat(queue.name, queue.rules.completed(), terms, queue.turn_seconds)


def _payouts(economy: Economy, entry: int) -> TierPayouts:
    pairs = economy.table_terms(Rules.of("pairs"), entry)
    alone = (economy.table_terms(Rules.of("cutthroat", players=it), entry) for it in (4, 2, 3))
    return TierPayouts(entry, pairs.share_percent, pairs.payout, *(it.payout for it in alone))
