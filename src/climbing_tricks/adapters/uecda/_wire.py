"""A connection. It carries integers and tables, which only their order tells apart."""

from __future__ import annotations

import socket
import struct
import time
from collections.abc import Sequence
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks._core.values.text import phrase

Table: TypeAlias = Sequence[int]
"""Eight rows of fifteen integers, row after row."""

CELLS: Final = 120
LOOPBACK: Final = "127.0.0.1"
USUAL_PORT: Final = 42485
_A_MOMENT: Final = 0.001
"""What has arrived is still read when the time is up, since the delay may have been ours."""


class ProtocolError(ct.ClimbingTricksError):
    """The other side cannot be reached, has left, or sends what the protocol does not allow."""


class Wire:
    """One end of a connection.

    The contest's programs take each message with a single read. So messages are gathered here
    and written whole.

    :param timeout: The seconds that one message may take, or ``None`` for no limit.
    """

    def __init__(self, connection: socket.socket, timeout: float | None) -> None:
        self.timeout = timeout
        self._socket = connection
        self._unsent = bytearray()

    def send(self, *integers: int) -> None:
        """Queue an integer or a table's cells, until the next :meth:`flush` or :meth:`receive`."""
        self._unsent += struct.pack(f">{len(integers)}i", *integers)

    def flush(self) -> None:
        """Write what is queued."""
        if self._unsent:
            try:
                self._socket.settimeout(self.timeout)
                self._socket.sendall(self._unsent)
            except OSError as error:
                raise self._broken(error) from None
            self._unsent.clear()

    def receive(self, count: int = CELLS) -> Table:
        """Wait for a table, or for another number of integers."""
        self.flush()
        data, start = b"", time.monotonic()
        try:
            while len(data) < 4 * count:
                if self.timeout is not None:  # a trickle of bytes does not start the clock anew
                    left = start + self.timeout - time.monotonic()
                    self._socket.settimeout(max(left, _A_MOMENT))
                if not (more := self._socket.recv(4 * count - len(data))):
                    raise ConnectionError
                data += more
        except OSError as error:
            raise self._broken(error) from None
        return struct.unpack(f">{count}i", data)

    def close(self) -> None:
        """Hang up."""
        self._socket.close()

    def _broken(self, error: OSError) -> ProtocolError:
        if isinstance(error, TimeoutError) and self.timeout is not None:
            return ProtocolError(phrase("uecda.stalled", seconds=f"{self.timeout:g}"))
        return ProtocolError(phrase("uecda.closed"))


def check_address(host: str, port: int, lowest_port: int) -> None:
    """Refuse what the system would misread, such as an empty host, which means every interface."""
    if not isinstance(host, str) or not host or not host.isprintable():
        raise ct.SetupError(f"A host is a name or an address, not {host!r:.60}")
    if type(port) is not int or not lowest_port <= port <= 65535:
        raise ct.SetupError(f"A port is a number from {lowest_port} to 65535, not {port!r:.60}")


def unreachable(key: str, host: str, port: int, error: Exception) -> ProtocolError:
    """Return the error for an address that cannot be used."""
    reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
    return ProtocolError(phrase(key, host=host[:100], port=str(port), reason=reason))
