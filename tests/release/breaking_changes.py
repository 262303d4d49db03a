"""Finds the changes to the public interface that would break a program written for a release."""

_UPPER_LIMITS, _LOWER_LIMITS = (
    ("maximum", "maxLength", "maxItems"),
    ("minimum", "minLength", "minItems"),
)


def breaking_changes(old, new):
    yield from (f"{name}: gone" for name in sorted(set(old["names"]) - set(new["names"])))
    yield from _routes(old["openapi"], new["openapi"])
    for sender, is_input in (("client", True), ("server", False)):
        schemas = _SchemaComparer(old["frames"], new["frames"], is_input)
        yield from schemas.compare(f"{sender} frame", old["frames"][sender], new["frames"][sender])


def _routes(old, new):
    inputs, outputs = (
        _SchemaComparer(old, new, is_input=True),
        _SchemaComparer(old, new, is_input=False),
    )
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            where = f"{method.upper()} {path}"
            if (now := new["paths"].get(path, {}).get(method)) is None:
                yield f"{where}: gone"
                continue
            yield from inputs.compare(where, _request(was), _request(now))
            for status, reply in was["responses"].items():
                if status in now["responses"]:
                    yield from outputs.compare(where, _body(reply), _body(now["responses"][status]))
                else:
                    yield f"{where}: no longer answers {status}"


def _request(operation):
    """Its parameters and its body, as one object."""
    parts = {
        it["name"]: (it["schema"], it.get("required")) for it in operation.get("parameters", ())
    }
    if body := operation.get("requestBody"):
        parts["body"] = _body(body), body.get("required")
    return {
        "properties": {name: schema for name, (schema, _) in parts.items()},
        "required": [name for name, (_, is_required) in parts.items() if is_required],
    }


def _body(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


class _SchemaComparer:
    """An input must accept all that it did. An output must have all that it had.

    Clients ignore the fields, frames, events and words of an enumeration that they don't know.
    """

    def __init__(self, old_document, new_document, is_input):
        self._old, self._new, self._is_input = old_document, new_document, is_input

    def compare(self, where, old, new):
        olds, news = _alternatives(self._old, old), _alternatives(self._new, new)
        for kind, was in olds.items():
            if kind in news:
                yield from self._compare_one(f"{where} {kind}", was, news[kind])
            elif self._is_input or kind != "null":
                yield f"{where}: no longer {kind}"
        if not self._is_input:
            added = [kind for kind in news.keys() - olds.keys() if not kind.startswith("<")]
            yield from (f"{where}: may now be {kind}" for kind in added)

    def _compare_one(self, where, old, new):
        if "enum" in new and (self._is_input or "enum" in old):
            lost = set(old.get("enum", ["anything"])) - set(new["enum"])
            yield from (f"{where}: no longer takes {word}" for word in lost)
        if "items" in old:
            yield from self.compare(where, old["items"], new.get("items", {}))
        for name, schema in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.compare(f"{where} .{name}", schema, new["properties"][name])
            else:
                yield f"{where}: lost {name}"
        were, are = set(old.get("required", ())), set(new.get("required", ()))
        if self._is_input:
            yield from (f"{where}: now needs {name}" for name in are - were)
            yield from (f"{where}: has a tighter {limit}" for limit in _tightened(old, new))
        else:
            yield from (f"{where}: may lack {name}" for name in were - are)


def _alternatives(document, schema):
    """A schema's alternatives, by JSON type or, for frames and events, by `<tag>`."""
    while "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        return {k: v for each in schema["anyOf"] for k, v in _alternatives(document, each).items()}
    if tag := schema.get("properties", {}).get("type", {}).get("enum"):
        return {f"<{tag[0]}>": schema}
    return {schema.get("type", "string" if "enum" in schema else "object"): schema}


def _tightened(old, new):
    lowered = [it for it in _UPPER_LIMITS if it in new and (it not in old or new[it] < old[it])]
    raised = [it for it in _LOWER_LIMITS if it in new and (it not in old or new[it] > old[it])]
    return lowered + raised
