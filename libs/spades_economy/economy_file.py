"""The economy file: its shape, its checks, and the terms that it offers."""

import tomllib
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from spades_economy.open_enum import OpenEnum
from spades_economy.terms_and_payouts import Terms
from spades_rules import BadRules, Rules, WrittenRules

# Sums of such amounts stay exact in a 64-bit column and in a browser's numbers.
MAX_CHIPS = 10**12
SHORTEST_TURN_SECONDS, DEFAULT_TURN_SECONDS, LONGEST_TURN_SECONDS = 5, 15, 20
DEFAULT_STAKE_LIMIT_CHIPS = 100_000

Amount = Annotated[int, Meta(ge=0, le=MAX_CHIPS)]
Positive = Annotated[int, Meta(ge=1, le=MAX_CHIPS)]
Percent = Annotated[int, Meta(ge=0, le=100)]
TurnSeconds = Annotated[int, Meta(ge=SHORTEST_TURN_SECONDS, le=LONGEST_TURN_SECONDS)]


class BadEconomy(Exception):
    """A fault in the economy file. The message names the key."""


class BadEntry(Exception):
    """An entry that this host can't choose."""


class Item(OpenEnum):
    """What gems unlock."""

    BACK_AURORA = "back_aurora"
    BACK_EMBER = "back_ember"
    BACK_ROYAL = "back_royal"
    FELT_OCEAN = "felt_ocean"
    FELT_WINE = "felt_wine"
    FELT_SLATE = "felt_slate"
    FACE_COOL = "face_cool"
    FACE_PARTY = "face_party"
    FACE_CROWN = "face_crown"


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class _QueueRules(WrittenRules, forbid_unknown_fields=True):
    pass


class Tier(_Section, frozen=True):
    entry: Positive
    share_percent: Percent


class AllIn(_Section, frozen=True):
    above_chips: Amount
    most_chips: Positive
    share_percent: Percent


class Queue(_Section, frozen=True):
    name: Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,39}\Z")]
    rules: _QueueRules
    entry: Amount
    share_percent: Percent
    turn_seconds: TurnSeconds = DEFAULT_TURN_SECONDS


class DailyBonus(_Section, frozen=True):
    chips: Amount
    gems: Amount
    gems_every_days: Annotated[int, Meta(ge=1, le=366)]

    def gems_on(self, day_in_a_row: int) -> int:
        return 0 if day_in_a_row % self.gems_every_days else self.gems


class TopUp(_Section, frozen=True):
    to_chips: Amount
    every_hours: Annotated[int, Meta(ge=1, le=24 * 366)]


class Price(_Section, frozen=True):
    item: Item
    gems: Positive

    def __post_init__(self) -> None:
        if not self.item.is_known:
            raise ValueError(f"There is no `item` {self.item.value!r}")


class Economy(_Section, frozen=True):
    starting_chips: Amount
    gems_for_a_win: Amount
    tiers: tuple[Tier, ...]
    queues: tuple[Queue, ...]
    items: tuple[Price, ...]
    all_in: AllIn
    daily_bonus: DailyBonus
    top_up: TopUp
    stake_limit_chips: Amount = DEFAULT_STAKE_LIMIT_CHIPS

    def queue_terms(self, queue: Queue) -> Terms:
        return self._terms(queue.rules.completed(), queue.entry, queue.share_percent)

    def table_terms(self, rules: Rules, entry: int) -> Terms:
        shares = {0: 0} | {tier.entry: tier.share_percent for tier in self.tiers}
        if entry not in shares:
            raise BadEntry(f"Choose one of these entries: {', '.join(map(str, sorted(shares)))}.")
        return self._terms(rules, entry, shares[entry])

    def all_in_terms(self, rules: Rules, chips: int) -> Terms:
        if chips <= self.all_in.above_chips:
            raise BadEntry(f"All-in needs more than {self.all_in.above_chips:,} chips.")
        return self._terms(rules, min(chips, self.all_in.most_chips), self.all_in.share_percent)

    def _terms(self, rules: Rules, entry: int, share_percent: int) -> Terms:
        return Terms.of(rules, entry, share_percent, self.gems_for_a_win)


def read_toml(text: str) -> dict[str, Any]:
    # TOML allows neither a lone carriage return nor the no-break spaces that web pages insert.
    return tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " "))


def parse_economy(text: str) -> Economy:
    try:
        economy = msgspec.convert(read_toml(text), Economy, strict=False)
    except tomllib.TOMLDecodeError as error:
        raise BadEconomy(f"It is not valid TOML: {error}.") from error
    except msgspec.ValidationError as error:
        raise BadEconomy(f"{str(error).replace('`$.', '`')}.") from error
    _check_unique("tiers", "entry", (tier.entry for tier in economy.tiers))
    _check_unique("queues", "name", (queue.name for queue in economy.queues))
    _check_unique("items", "item", (price.item for price in economy.items))
    for index, queue in enumerate(economy.queues):
        try:
            if house_rules := queue.rules.completed().house_rules:
                raise BadRules(f"A quick seat has no house rules, so remove `{min(house_rules)}`.")
        except BadRules as error:
            raise BadEconomy(f"`queues[{index}].rules`: {error}") from error
    return economy


def _check_unique(section: str, key: str, values: Iterable[object]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise BadEconomy(f"`{section}` lists the `{key}` {value} more than once.")
