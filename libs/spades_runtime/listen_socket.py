"""Opens a port, or says in one line why not."""

import errno
import socket

from spades_runtime.errors import CannotStart

BACKLOG = 4096


def listen(host: str, port: int, option: str) -> socket.socket:
    """`option` is the flag or variable that chooses the port."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use; choose another with {option}.") from None
        if code == errno.EACCES:
            raise CannotStart(f"Port {port} needs root; choose another with {option}.") from None
        raise CannotStart(
            f"Can't listen on {host!r}; choose an address of this machine, such as 0.0.0.0."
        ) from None
