"""Whether the pieces of a page keep out of each other's way."""

OVERLAPS = """all => all.flatMap((one, index) => all.slice(index + 1).filter((other) => {
    const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}).map((other) => [one.outerHTML.slice(0, 90), other.outerHTML.slice(0, 90)]))"""
AT_THE_TABLE = (
    ".seat-label, .seat-avatar, .game-bar > *, .toolbar > *, .turn-panel, .game-tags .tag"
)


async def overlaps(player, pieces):
    return await player.page.locator(pieces).evaluate_all(OVERLAPS)
