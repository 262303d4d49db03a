"""Whether the pieces of a page keep out of each other's way."""

OVERLAPS = """all => all.flatMap((one, index) => all.slice(index + 1).filter((other) => {
    const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}).map((other) => [one.outerHTML.slice(0, 90), other.outerHTML.slice(0, 90)]))"""
CLIPPED = """all => all
    .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth)
    .map((it) => it.textContent)"""
ON_THE_FIRST_SCREEN = """it => {
    const tabs = document.querySelector(".tabs");
    const isBelow = tabs && getComputedStyle(tabs).position === "fixed";
    const fold = isBelow ? tabs.getBoundingClientRect().top : innerHeight;
    return it.getBoundingClientRect().bottom + scrollY <= fold;
}"""
AT_THE_TABLE = (
    ".seat-label, .seat-avatar, .game-bar > *, .toolbar > *, .turn-panel, .game-tags .tag"
)


async def overlaps(player, pieces):
    return await player.page.locator(pieces).evaluate_all(OVERLAPS)


async def is_on_the_first_screen(target):
    """Whether all of it shows without scrolling, clear of a phone's tabs."""
    return await target.evaluate(ON_THE_FIRST_SCREEN)


async def clipped(player, pieces):
    return await player.page.locator(pieces).evaluate_all(CLIPPED)
