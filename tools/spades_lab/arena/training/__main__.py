"""`python -m spades_lab.arena.training`: learns all of the expert's weights from nothing."""

from collections import deque
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from spades_ai.expert.weights import FOLDER, Seating, save
from spades_lab.arena.errors import ArenaError
from spades_lab.arena.players import Player, open_player
from spades_lab.dependency_check import require_lab_extra

_RIVALS_TIMEOUT_SECONDS = 60


def main(
    seed: Annotated[int, typer.Option(min=0)] = 0,
    rival: Annotated[
        str | None, typer.Option(help="An arena player to add to the field, such as exec:COMMAND.")
    ] = None,
    length: Annotated[float, typer.Option(min=0, help="Scales the training's length.")] = 1,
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
            _train_all(seed, player, length, folder)
    except ArenaError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _train_all(seed: int, rival: Player | None, length: float, folder: Path) -> None:
    """Pairs comes first, and the other seatings begin from what it learned."""
    from spades_lab.arena.training.layers import untrained
    from spades_lab.arena.training.stages import SIZES, train

    start = untrained(seed)
    for seating in Seating:
        size = SIZES[seating].scaled(length)
        stages = track(train(start, seating, size, rival, seed), seating, size.rounds + 1)
        (networks,) = deque(stages, maxlen=1)
        save(networks, folder / f"{seating}.npz")
        if seating is Seating.PAIRS:
            start = networks


if __name__ == "__main__":
    typer.run(main)
