"""Rules as a request gives them."""

from spades_api.request_bodies.rules import ChosenRules, rules_of
from spades_api.request_bodies.tables import NewTable
from spades_rules import BadRules, Rules
from spades_runtime.errors import Invalid


def complete_rules(chosen: ChosenRules | NewTable) -> Rules:
    try:
        return rules_of(chosen)
    except BadRules as error:
        raise Invalid(error.code, str(error)) from error
