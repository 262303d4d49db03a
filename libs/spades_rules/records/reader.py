"""Reads records from JSON as people save it."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from spades_rules.errors import BadRecord, BadRules
from spades_rules.records.replaying import RECORD_FORMATS, HandRecord, Record, format_of
from spades_rules.rule_declaration import declarations_of
from spades_rules.rules import HOUSE_KEYS, Rules
from spades_rules.scoring import MOST_BAGS, Standing

_NOT_BLANK = re.compile(r"[^\s\ufeff]")  # Files joined together keep their byte-order marks.
_LINE_END = re.compile(r"\r\n?")
_NEXT_RECORD = re.compile(r"(?<=\n)\ufeff?\{")

_Words = str | list[str | int]


if TYPE_CHECKING:
    _RuleFields = msgspec.Struct
else:
    _RuleFields = msgspec.defstruct(
        "_RuleFields",
        [
            ("game", str)
            if rule.key == "game"
            else (rule.key, (str if rule.is_named else rule.type) | None, None)
            for rule in declarations_of(Rules)
        ],
    )


class WrittenRules(_RuleFields):
    """Rules as a person writes them: the keys of `Rules`, of which only `game` is required."""

    def completed(self) -> Rules:
        written = msgspec.structs.asdict(self)
        return Rules.of(**{key: value for key, value in written.items() if value is not None})


class _WrittenHand(msgspec.Struct):
    deck: _Words
    actions: _Words


class _WrittenRecord(msgspec.Struct):
    format: int
    rules: dict[str, Any]
    first_dealer: int
    hands: list[_WrittenHand]
    start: Standing | None = None


def read_record(document: object) -> Record:
    """Checks parsed JSON. Raises `BadRecord` or `BadRules`."""
    try:
        written = msgspec.convert(document, _WrittenRecord, strict=False)  # "3" and 3.0 are 3.
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord(f"This is not a record: {error}.") from error
    if written.format not in RECORD_FORMATS:
        raise BadRecord(f"The format is {written.format}, but only 1 and 2 can be read.")
    rules = read_rules(written.rules)
    if not 0 <= written.first_dealer < rules.players:
        raise BadRecord(f"first_dealer must be a seat, from 0 to {rules.players - 1}.")
    start = written.start or Standing.level(rules)
    if not len(start.scores) == len(start.bags) == len(rules.sides):
        raise BadRecord(f"start needs scores and bags for each of {len(rules.sides)} sides.")
    if not all(0 <= bags <= MOST_BAGS for bags in start.bags):
        raise BadRecord(f"start.bags must each be from 0 to {MOST_BAGS}.")
    hands = (HandRecord(_joined(hand.deck), _joined(hand.actions)) for hand in written.hands)
    return Record(format_of(rules), rules, written.first_dealer, start, tuple(hands))


def read_rules(written: dict[str, Any]) -> Rules:
    """Raises `BadRules`, or `BadRecord` if a basic key is missing or of the wrong type."""
    if unknown := written.keys() - set(WrittenRules.__struct_fields__):
        raise BadRules(f"{min(unknown)[:30]!r} is no rule.")
    basics = {key: value for key, value in written.items() if key not in HOUSE_KEYS}
    for fields, fault in ((basics, BadRecord), (written, BadRules)):
        try:
            rules = msgspec.convert(fields, WrittenRules, strict=False)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise fault(f"The rules can't be read: {error}.") from error
    return rules.completed()


def split_documents(text: str) -> Iterator[object | BadRecord]:
    """Each JSON value in the text, however it is laid out; a list stands for its items.

    Broken JSON yields its error, and reading goes on at the next line that opens with a brace.
    """
    # Word processors and web pages put no-break spaces where spaces were typed.
    text = _LINE_END.sub("\n", text).replace("\u00a0", " ")
    decoder, position = json.JSONDecoder(strict=False), 0
    while start := _NOT_BLANK.search(text, position):
        try:
            document, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, start.start()) + 1
            yield BadRecord(f"The record on line {line} is not JSON: {error}.")
            following = _NEXT_RECORD.search(text, start.end())
            position = following.start() if following else len(text)
        else:
            yield from document if isinstance(document, list) and document else [document]


def _joined(words: _Words) -> str:
    return words if isinstance(words, str) else " ".join(map(str, words))
