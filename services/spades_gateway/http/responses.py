"""How routes answer: with a service's reply as JSON, or with a `Problem`."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from google.protobuf.message import Message
from starlette.exceptions import HTTPException

from spades_api.status import Problem
from spades_rules.rules import HOUSE_KEYS
from spades_runtime import errors
from spades_runtime.rpc.messages import to_builtins
from spades_runtime.serialization import to_json

_STATUS_OF: dict[type[errors.Refusal], int] = {
    errors.Invalid: 422,
    errors.SignedOut: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.OverLimit: 429,
    errors.Unavailable: 503,
}
_CODES = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused; nothing has changed."},
    503: {"model": Problem, "description": "Something is down. Try again."},
}


class Encoded(Response):
    media_type = "application/json"


def as_json(reply: Message) -> Encoded:
    """A service's message has the same fields as the type that the route declares."""
    return Encoded(to_json(to_builtins(reply)))


def problem(status: int, code: str, message: str) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else None
    return Encoded(to_json(Problem(code, message)), status, headers)


def refusal_response(refusal: errors.Refusal) -> Response:
    status = next(status for kind, status in _STATUS_OF.items() if isinstance(refusal, kind))
    return problem(status, refusal.code, refusal.message)


def _is_about_a_house_rule(request: Request, fault: dict[str, Any]) -> bool:
    """A table's rules lie flat among its settings, so a key that it lacks may be meant as one."""
    if not HOUSE_KEYS.isdisjoint(fault["loc"]):
        return True
    is_among_rules = request.url.path.endswith("/tables") or "rules" in fault["loc"][:-1]
    return is_among_rules and fault["type"] == "extra_forbidden"


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(errors.Refusal)
    async def refused(request: Request, refusal: errors.Refusal) -> Response:
        request.state.refusal_code = refusal.code
        return refusal_response(refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        # Never the input itself, which may be a password.
        fault = error.errors()[0]
        where = fault["loc"][1] if len(fault["loc"]) > 1 else "body"
        where = "body" if isinstance(where, int) else ascii(where[:40]).strip("'")
        code = "bad_rules" if _is_about_a_house_rule(request, fault) else "bad_request"
        return problem(422, code, f"{where}: {fault['msg']}.")

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        response = problem(
            error.status_code, _CODES.get(error.status_code, "bad_request"), error.detail
        )
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def crashed(_: Request, error: Exception) -> Response:
        return problem(500, "internal_error", "Something went wrong on our side.")
