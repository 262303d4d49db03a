"""`python -m spades_lab.arena.training`: learns the expert's weights."""

from collections import deque
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from spades_ai.expert.weights import FOLDER, Seating, networks_for, save
from spades_lab.arena.errors import ArenaError
from spades_lab.arena.players import Player, open_player
from spades_lab.dependency_check import require_lab_extra

_RIVALS_TIMEOUT_SECONDS = 60


def main(
    seating: Annotated[Seating | None, typer.Argument(help="All of them, by default.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    rival: Annotated[
        str | None, typer.Option(help="An arena player to add to the field, such as exec:COMMAND.")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Of self-play. The other stages scale with it.")
    ] = None,
    folder: Annotated[Path, typer.Option(exists=True, file_okay=False, writable=True)] = FOLDER,
) -> None:
    """Learn the expert's weights, and write a file for each seating to FOLDER."""
    require_lab_extra("jax", "optax")
    try:
        with ExitStack() as resources:
            player = None
            if rival:
                opened = open_player(rival, effort=1, timeout_seconds=_RIVALS_TIMEOUT_SECONDS)
                player = resources.enter_context(closing(opened))
            _train([seating] if seating else [*Seating], seed, player, rounds, folder)
    except ArenaError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _train(
    seatings: list[Seating], seed: int, rival: Player | None, rounds: int | None, folder: Path
) -> None:
    """Pairs begins from nothing, and the other seatings from what Pairs has learned."""
    from spades_lab.arena.training.layers import untrained
    from spades_lab.arena.training.stages import SIZES, train

    start = untrained(seed) if Seating.PAIRS in seatings else networks_for(Seating.PAIRS)
    for seating in seatings:
        size = SIZES[seating].with_rounds(rounds or SIZES[seating].rounds)
        stages = track(train(start, seating, size, rival, seed), seating, size.rounds + 1)
        (networks,) = deque(stages, maxlen=1)
        save(networks, folder / f"{seating}.npz")
        if seating is Seating.PAIRS:
            start = networks


if __name__ == "__main__":
    typer.run(main)
