"""Rules as a request gives them."""

import msgspec

from spades_api.request_bodies import ChosenRules, NewTable
from spades_rules import BadRules, Rules, WrittenRules
from spades_runtime.errors import Invalid


def complete_rules(chosen: ChosenRules | NewTable) -> Rules:
    try:
        return msgspec.convert(chosen, WrittenRules, from_attributes=True).completed()
    except BadRules as error:
        raise Invalid(error.code, str(error)) from error
