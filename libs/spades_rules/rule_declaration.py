"""How a key of `Rules` is declared: its values, its default, where it is offered, and its words.

A declaration is plain data, so that the web client can be given the same one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import Any, Literal, get_args

from msgspec import NODEFAULT, Struct, structs

from spades_rules.errors import BadRules

Value = bool | int | str | None
Values = Mapping[str, Value]
"""By key. A declaration may depend only on the keys that are declared before it."""


@dataclass(frozen=True)
class Only:
    """A value other than the default is offered only where each key in `where` has a listed value.

    With `values`, the condition is for those values alone. `error` may name `{game}`, `{mode}`,
    the `{value}` that was refused and the values that are `{offered}`.
    """

    where: Mapping[str, Sequence[Value]]
    error: str = "This table's game and mode don't offer that {key}."
    values: Sequence[Value] | None = None

    def forbids(self, value: Value, rules: Values) -> bool:
        applies = self.values is None or value in self.values
        return applies and any(rules[key] not in wanted for key, wanted in self.where.items())


@dataclass(frozen=True)
class Option:
    """One value of a `Choice`. `summary` is what a table's summary says of it, if anything."""

    value: Value
    name: str
    note: str = ""
    summary: str = ""


@dataclass(frozen=True)
class Rule:
    """What every declaration has. `label` and `note` are its name and its plain words.

    `in_summary` says when a table's summary mentions the rule. `error` is the message for a value
    that no game has. A house rule has a `section` of the form, and `acts_if` says where it has
    something to act on: elsewhere it is accepted, but not shown. `key` and `type` are taken from
    the field, as is `default` if it has one.
    """

    label: str
    note: str = field(default="", kw_only=True)
    default: Value = field(default=None, kw_only=True)
    default_by_game: Mapping[str, Value] = field(default_factory=dict, kw_only=True)
    only: Sequence[Only] = field(default=(), kw_only=True)
    in_summary: Literal["always", "if_offered", "if_changed"] = field(
        default="if_changed", kw_only=True
    )
    section: str = field(default="", kw_only=True)
    acts_if: Mapping[str, Sequence[Value]] = field(default_factory=dict, kw_only=True)
    error: str = field(default="{value} is no {key}. Choose {offered}.", kw_only=True)
    key: str = field(default="", kw_only=True)
    type: Any = field(default=None, kw_only=True)

    @property
    def values(self) -> Sequence[Value]:
        raise NotImplementedError

    @property
    def is_named(self) -> bool:
        """Whether its values are the words of an enumeration."""
        return isinstance(self.type, type) and issubclass(self.type, StrEnum)

    def default_in(self, rules: Values) -> Value:
        return self.default_by_game.get(str(rules.get("game")), self.default)

    def read(self, written: Value, rules: Values) -> Value:
        """The value that a person means: the default for `None`, and a word in any letter case."""
        if written is None:
            return self.default_in(rules)
        if not self.is_named:
            return written
        try:
            word: StrEnum = self.type(str(written).strip().lower())
        except ValueError:
            words = ", ".join(self.type)
            raise BadRules(f"{str(written)[:20]!r} is no {self.key}. Choose {words}.") from None
        return word

    def check(self, rules: Values) -> None:
        value = rules[self.key]
        if error := self._error_for(value, rules):
            offered = (str(other) for other in self.values if not self._error_for(other, rules))
            game, mode = str(rules["game"]).title(), str(rules["mode"]).title()
            words = {"key": self.key, "value": value, "offered": " or ".join(offered)}
            raise BadRules(error.format(game=game, mode=mode, rule=self, **words))

    def _error_for(self, value: Value, rules: Values) -> str | None:
        if value == self.default_in(rules):
            return None
        broken = (only.error for only in self.only if only.forbids(value, rules))
        return next(broken, None if value in self.values else self.error)


@dataclass(frozen=True)
class Choice(Rule):
    options: Sequence[Option]

    @property
    def values(self) -> Sequence[Value]:
        return [option.value for option in self.options]


@dataclass(frozen=True)
class Switch(Rule):
    """A table's summary says `label` when it is on, and `summary_off` when it is off."""

    summary_off: str = ""

    @property
    def values(self) -> Sequence[Value]:
        return (False, True)


@dataclass(frozen=True)
class Range(Rule):
    """Any whole number from `lowest` to `highest`; `step` is only for the form's slider.

    In `summary`, `{}` stands for the number, followed by its `unit` if it has one. With a default
    of `None`, the rule is off until a number is given.
    """

    lowest: int
    highest: int
    summary: str
    unit: str = ""
    step: int = 1
    error: str = field(default="{key} must be from {rule.lowest} to {rule.highest}.", kw_only=True)

    @property
    def values(self) -> Sequence[Value]:
        return range(self.lowest, self.highest + 1)


@cache
def declarations_of(rules: type[Struct]) -> tuple[Rule, ...]:
    """The declaration of each field, which is written `key: Annotated[type, declaration]`."""
    declared = []
    for member in structs.fields(rules):
        kind, rule = get_args(member.type)
        default = rule.default if member.default is NODEFAULT else member.default
        declared.append(replace(rule, key=member.name, type=kind, default=default))
    return tuple(declared)
