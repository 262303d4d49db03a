"""The bot workers: decisions for bot seats and absent players. They hold no state."""

from importlib.util import find_spec

from spades_runtime.errors import CannotStart

if not find_spec("numba"):
    raise CannotStart("The bots need numba. In a container, use the image whose tag ends in -bots.")
