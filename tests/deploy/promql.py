"""Finds what an expression names that a Prometheus doesn't have.

Running it is not enough: a misspelt name gives an empty answer, just as a quiet alert does.
"""

import re

_GROUPING = re.compile(r"\b(?:by|without|on|ignoring)\s*\(([^)]*)\)")
_SELECTOR = re.compile(r"\b([a-zA-Z_][\w:]*)\b(?!\s*\()(?:\{([^}]*)\})?")
_MATCHER = re.compile(r'(\w+)\s*(=~|!~|!=|=)\s*"([^"]*)"')
_IN_A_TEMPLATE = re.compile(r"(?:\{\{\s*(?=\w+\s*\}\})|\$labels\.)(\w+)")
_OPERATORS = {"and", "or", "unless", "bool"}
_ONLY_DURING_AN_ALERT = {"ALERTS"}
_ONLY_AFTER_A_BUG = {"INTERNAL"}


async def missing_from(prometheus, expression, caption=""):
    """`caption` is a legend or an alert's summary, whose labels must exist too."""
    await prometheus.query(expression)
    wanted = {
        *re.findall(r"\w+", " ".join(_GROUPING.findall(expression))),
        *_IN_A_TEMPLATE.findall(caption),
    }
    missing = []
    for name, matchers in _SELECTOR.findall(_GROUPING.sub("", expression)):
        if name not in _OPERATORS | _ONLY_DURING_AN_ALERT:
            missing += await _missing_of_metric(prometheus, name, matchers, wanted)
    return missing


async def _missing_of_metric(prometheus, name, matchers, wanted):
    if not (series := await prometheus.query(name)):
        return [name]
    missing = [f"{name} by {label}" for label in sorted(wanted - set().union(*series))]
    for label, operator, values in _MATCHER.findall(matchers):
        for value in values.split("|") if "~" in operator else [values]:
            selector = f'{name}{{{label}{"=~" if "~" in operator else "="}"{value}"}}'
            if value not in _ONLY_AFTER_A_BUG and not await prometheus.query(selector):
                missing.append(selector)
    if not (missing or await prometheus.query(f"{name}{{{matchers}}}")):
        missing.append(f"{name}{{{matchers}}}")
    return missing
