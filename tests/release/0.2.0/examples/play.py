import asyncio
import sys

from spades_ai import standard
from spades_client import Client


async def main(url: str) -> None:
    async with await Client.guest(url) as client:
        await client.queue("solo-5k")
        print("Playing...")
        over = await client.play(standard.decide)  # Any function from a view to an action.
        print(f"Seat {over.winners[0]} won. You have {(await client.balance()).chips:,} chips.")


asyncio.run(main(sys.argv[1]))
