"""Serves the web client's files. A path that names no file gets the page, which routes it."""

import asyncio
import mimetypes
import re
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from spades_proto import subjects
from spades_runtime.bus.interface import Bus, Message, NoAnswer

FOLDER = Path(__file__).parents[1] / "static"
_PAGE = "index.html"
_ASSET = re.compile(r"assets/[\w-]{1,80}\.\w{1,8}", re.ASCII)
_REQUEST_SECONDS = 1


def build_id() -> str:
    """The hashed names of the page's script and styles, which the page can read for itself."""
    page = FOLDER / _PAGE
    return " ".join(sorted(_ASSET.findall(page.read_text("utf-8")))) if page.exists() else ""


class WebClientFiles(StaticFiles):
    """During an upgrade, a page may come from one build and ask another for its files."""

    def __init__(self, bus: Bus) -> None:
        super().__init__(directory=FOLDER, check_dir=False)
        self._bus = bus

    async def check_config(self) -> None:
        if not (FOLDER / _PAGE).exists():
            raise HTTPException(404, "The web client has not been built. Run `make web`.")

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_hashed = bool(_ASSET.fullmatch(path))
        try:
            response = await super().get_response(
                path if PurePosixPath(path).suffix else _PAGE, scope
            )
        except HTTPException as error:
            if not (is_hashed and error.status_code == 404):
                raise
            response = await self._from_another_gateway(path)
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if is_hashed else "no-cache"
        )
        return response

    async def share_asset(self, request: Message) -> None:
        if _ASSET.fullmatch(path := request.data.decode()):
            file, found = await asyncio.to_thread(self.lookup_path, path)
            if found:
                await self._bus.answer(request, await asyncio.to_thread(Path(file).read_bytes))

    async def _from_another_gateway(self, path: str) -> Response:
        try:
            content = await self._bus.request(
                subjects.SITE_ASSETS, path.encode(), timeout=_REQUEST_SECONDS
            )
        except NoAnswer:
            raise HTTPException(404) from None
        return Response(content, media_type=mimetypes.guess_type(path)[0])
