"""The operator's weekly public tournaments, from `SPADES_CUPS_FILE`."""

import hashlib
import tomllib
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, ValidationError

from spades_api.request_bodies.base import Body
from spades_api.request_bodies.rules import rules_of
from spades_api.request_bodies.tournaments import TournamentTerms
from spades_api.tournaments import Plan
from spades_economy.economy_file import read_toml
from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.tournaments.creation import TournamentCreator, check_clock
from spades_rules import BadRules
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import CannotStart, Invalid
from spades_runtime.logs import log
from spades_runtime.text_decoding import decode_text

_Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DAYS: tuple[_Day, ...] = get_args(_Day)
_ID_LENGTH = 24


def _short_day(day: object) -> object:
    return day.strip().lower()[:3] if isinstance(day, str) else day


def _padded_time(at: object) -> object:
    return at.strip().zfill(len("09:00")) if isinstance(at, str) else at


class Cup(TournamentTerms):
    at: Annotated[time, BeforeValidator(_padded_time)]
    days: tuple[Annotated[_Day, BeforeValidator(_short_day)], ...] = Field(_DAYS, min_length=1)

    @property
    def public_plan(self) -> Plan:
        return self.plan(rules_of(self.rules) if self.rules else None, private=False)

    def next_start_ms(self, now_ms: int) -> int:
        zone = ZoneInfo(self.time_zone)
        today = datetime.fromtimestamp(now_ms / 1000, zone).date()
        dates = (today + timedelta(days=ahead) for ahead in range(len(_DAYS) + 1))
        starts = (
            datetime.combine(it, self.at, zone) for it in dates if _DAYS[it.weekday()] in self.days
        )
        return next(ms for it in starts if (ms := round(it.timestamp() * 1000)) > now_ms)


class _CupsFile(Body):
    cups: tuple[Cup, ...] = ()


def load_cups(path: Path | None, names: NameValidator) -> Sequence[Cup]:
    try:
        cups = _CupsFile(**read_toml(decode_text(path.read_bytes()))).cups if path else ()
        for cup in cups:
            names.read_name(cup.name)
            check_clock(cup.public_plan)
            if not cup.public_plan.is_listed:
                raise Invalid("bad_request", "A duplicate cup must be free. Remove its `entry`.")
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise CannotStart(f"Correct SPADES_CUPS_FILE: `{where}`: {fault['msg']}.") from None
    except (OSError, tomllib.TOMLDecodeError, BadRules, Invalid) as error:
        raise CannotStart(f"Correct SPADES_CUPS_FILE: {error}") from None
    return cups


class CupSchedule:
    def __init__(
        self, cups: Sequence[Cup], database: Database, clock: Clock, creator: TournamentCreator
    ) -> None:
        self._cups, self._database, self._clock, self._creator = cups, database, clock, creator

    async def open_the_next(self) -> None:
        """A cup's id comes from its name and its time, so every lobby makes the same one."""
        for cup in self._cups:
            starts_at_ms = cup.next_start_ms(self._clock.epoch_ms())
            cup_id = hashlib.sha256(f"{starts_at_ms} {cup.name}".encode()).hexdigest()[:_ID_LENGTH]
            try:
                row = await self._creator.draft(cup_id, cup.name, cup.public_plan, starts_at_ms)
            except Invalid as refusal:  # Only the wallet knows the entries on offer.
                log.error("cup_refused", cup=cup.name, reason=refusal.message)
                continue
            async with self._database.statements() as session:
                await session.insert_if_new(row)
