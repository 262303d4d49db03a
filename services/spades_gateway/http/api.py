"""The public application: routes and web client, in the order in which they are tried."""

from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Match, Mount
from starlette.types import Scope

from spades_gateway.http.responses import PROBLEMS, add_error_handlers
from spades_gateway.http.routes import (
    accounts,
    clubs,
    daily,
    ended_games,
    friends,
    leaderboards,
    me,
    presets,
    profiles,
    reports,
    running_games,
    score,
    staff_actions,
    staff_lookups,
    status,
    tables,
    tickets,
    tournaments,
    wallet,
)
from spades_gateway.http.static_files import WebClientFiles

PREFIX = "/api/v1"
_ROUTES = (
    status, accounts, me, friends, clubs, reports, wallet, tickets, tables, presets,
    tournaments, daily, running_games, ended_games, score, profiles, leaderboards,
    staff_lookups, staff_actions,
)  # fmt: skip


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
    for module in _ROUTES:
        router.include_router(module.router)
    app.include_router(router)
    add_error_handlers(app)
    return app


def public_app(files: WebClientFiles, *probes: BaseRoute) -> FastAPI:
    app = describe_api()
    app.router.routes += [*probes, _WebClientMount("", GZipMiddleware(files), name="site")]
    return app


class _WebClientMount(Mount):
    """Leaves wrong API paths and methods to the router, whose refusals say which it was."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if scope["path"].startswith(("/api/", "/metrics")):
            return Match.NONE, {}
        return super().matches(scope)
