"""Comes between the page and the server, to change or lose a reply."""

import json
from urllib.parse import urlsplit

import httpx

from tests.web.support.browser_player import on_loopback


async def forward(request, without=()):
    """The server's reply, for `route.fulfill`. The browser learns nothing of it until then."""
    headers = await request.all_headers() | {"host": urlsplit(request.url).netloc}
    async with httpx.AsyncClient(trust_env=False) as http:
        reply = await http.request(
            request.method,
            on_loopback(request.url),
            headers=headers,
            content=request.post_data_buffer,
        )
    kept = {"content-type", "set-cookie"} - {*without}
    headers = {name: value for name, value in reply.headers.items() if name in kept}
    return {"status": reply.status_code, "headers": headers, "body": reply.content}


async def lose_first_reply(player, url):
    """The server acts on the request, and the browser sees only a broken connection."""

    async def lose(route):
        await forward(route.request)
        await route.abort()

    player.expect_failed_requests()
    await player.page.route(url, lose, times=1)


def hint_with_reason(reason):
    """Some moves have no reason, and a bot that is short of time gives no figure in its place."""

    async def answer(route):
        reply = await forward(route.request)
        hint = json.loads(reply["body"]) | {"reason": reason}
        await route.fulfill(**reply | {"body": json.dumps(hint)})

    return answer
