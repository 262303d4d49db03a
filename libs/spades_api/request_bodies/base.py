"""What all request bodies are made of."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from spades_economy.open_enum import OpenEnum


def check_storable(text: str) -> str:
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise ValueError("it holds a character that is not text")
    return text


def check_known(word: OpenEnum) -> OpenEnum:
    if not word.is_known:
        raise ValueError(f"it should be one of {', '.join(type(word))}")
    return word


Words = Annotated[str, Field(max_length=200), AfterValidator(check_storable)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
