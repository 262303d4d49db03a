"""A page's session, in a cookie that scripts can't read and other sites can't use.

Browsers send an `Origin` with every socket and every request that changes something, and one that
is not ours is refused before it gets here. Programs send none, so they neither get the cookie nor
can use it to change anything.
"""

from starlette.requests import HTTPConnection
from starlette.responses import Response

_LIFETIME_SECONDS = 365 * 86_400


def token_in_cookie(connection: HTTPConnection) -> str:
    only_reads = connection.scope.get("method") in ("GET", "HEAD")
    is_allowed = only_reads or "origin" in connection.headers
    return connection.cookies.get(_name(connection), "") if is_allowed else ""


def set_cookie(request: HTTPConnection, response: Response, token: str) -> None:
    """An empty token removes it."""
    if origin := request.headers.get("origin"):
        response.set_cookie(
            _name(request),
            token,
            max_age=_LIFETIME_SECONDS if token else 0,
            secure=origin.startswith("https://"),
            httponly=True,
            samesite="lax",
        )


def _name(connection: HTTPConnection) -> str:
    # Cookies are shared by a host's ports, and two servers must not replace each other's guests.
    port = connection.headers.get("host", "").rpartition(":")[2]
    return f"spades_session_{port}" if port.isascii() and port.isdigit() else "spades_session"
