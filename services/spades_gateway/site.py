"""The web client's files. Any path of the client's own gets its page."""

import hashlib
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).with_name("static")
_PAGE = "index.html"


def build_id() -> str:
    """The page names every other file by its hash, so this changes whenever any of them does."""
    page = FOLDER / _PAGE
    return hashlib.sha256(page.read_bytes()).hexdigest()[:12] if page.exists() else ""


class Site(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER, check_dir=False)

    async def check_config(self) -> None:
        if not (FOLDER / _PAGE).exists():
            raise HTTPException(404, "The web client has not been built. Run `make web`.")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path if PurePosixPath(path).suffix else _PAGE, scope)
        is_hashed = path.startswith("assets/") and bool(PurePosixPath(path).suffix)
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if is_hashed else "no-cache"
        )
        return response
