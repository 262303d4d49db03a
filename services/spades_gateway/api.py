"""The public application: routes, socket and site, in the order in which they are tried."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, WebSocket
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Match, Mount
from starlette.types import Scope

from spades_gateway.routes import accounts, games, history, players, status, tables, tickets, wallet
from spades_gateway.routes.replies import PROBLEMS, answer_errors_with_problems
from spades_gateway.site import Site

PREFIX = "/api/v1"


def describe_api() -> FastAPI:
    """The HTTP routes alone, which is enough for their OpenAPI description."""
    app = FastAPI(
        title="Spades",
        version=version("spades-platform"),
        openapi_url=f"{PREFIX}/openapi.json",
        docs_url=None,  # Both viewers load scripts from other origins.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    router = APIRouter(prefix=PREFIX, responses=PROBLEMS)
    for module in (status, accounts, players, wallet, tickets, tables, games, history):
        router.include_router(module.router)
    app.include_router(router)
    answer_errors_with_problems(app)
    return app


def public_app(
    serve_socket: Callable[[WebSocket], Awaitable[None]], site: Site, *probes: BaseRoute
) -> FastAPI:
    app = describe_api()
    app.router.add_websocket_route(f"{PREFIX}/ws", serve_socket)
    app.router.routes += [*probes, _Pages("", GZipMiddleware(site), name="site")]
    return app


class _Pages(Mount):
    """Leaves wrong API paths and methods to the router, whose refusals say which it was."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if scope["type"] != "http" or scope["path"].startswith(("/api/", "/metrics")):
            return Match.NONE, {}
        return super().matches(scope)
