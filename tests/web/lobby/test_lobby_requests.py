from playwright.async_api import expect

COUNT_REQUESTS = """
window.tournamentRequests = 0;
const realFetch = fetch;
window.fetch = (request, ...rest) => {
  if (`${request.url ?? request}`.endsWith("/me/tournaments")) window.tournamentRequests++;
  return realFetch(request, ...rest);
};
"""


async def test_the_lobby_asks_for_the_players_tournaments_once_a_visit(platform, open_browser):
    ann = await open_browser(platform.url, "/wallet")
    await ann.page.add_init_script(COUNT_REQUESTS)
    await ann.page.goto("/")
    await expect(ann.button("Play now")).to_be_visible()
    await ann.page.wait_for_function("() => tournamentRequests > 0")
    await ann.follow("Ratings")
    await expect(ann.button("Play now")).to_be_hidden()
    assert await ann.page.evaluate("tournamentRequests") == 1

    await ann.page.go_back()
    await ann.page.wait_for_function("() => tournamentRequests === 2")
