import socket
import subprocess
import sys

import pytest

from spades_cluster.ports_and_urls import free_port
from spades_runtime.errors import CannotStart
from spades_runtime.listen_socket import listen

# Enough that two processes choosing by chance would share about twenty.
TAKE_PORTS_AND_WAIT = """
from spades_cluster.ports_and_urls import free_port
print(*(free_port() for _ in range(500)), flush=True)
input()
"""


def taker():
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", TAKE_PORTS_AND_WAIT]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)


def test_two_processes_never_get_the_same_port_though_neither_listens_yet():
    with taker() as one, taker() as other:
        ports = one.stdout.readline().split() + other.stdout.readline().split()
    assert len(set(ports)) == 1000


def test_a_busy_port_and_the_players_port_are_passed_over(monkeypatch):
    busy, players, idle = ports = [free_port() for _ in range(3)]
    monkeypatch.setattr("spades_cluster.ports_and_urls._own_ports", iter(ports))
    with socket.create_server(("127.0.0.1", busy)), listen("127.0.0.1", players, "--port"):
        assert free_port() == idle


def test_running_out_of_ports_is_said_plainly(monkeypatch):
    monkeypatch.setattr("spades_cluster.ports_and_urls._own_ports", iter([]))
    with pytest.raises(CannotStart, match="No port from 20000 to 31999 is free"):
        free_port()
