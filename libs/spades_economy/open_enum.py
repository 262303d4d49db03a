"""An enumeration that a later release may add to, without breaking this one."""

from enum import StrEnum
from typing import Self


class OpenEnum(StrEnum):
    """For what only informs. An unknown word is read, kept and passed on as it is."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        unknown = str.__new__(cls, value)
        unknown._name_ = unknown._value_ = value
        return unknown

    @property
    def is_known(self) -> bool:
        """What a player or an operator sends must be."""
        return self.value in type(self)._value2member_map_
