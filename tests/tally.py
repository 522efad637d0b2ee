"""How a test hears from an author's code, which can write no file for it to read."""

import socket
import weakref
from contextlib import suppress


class Tally:
    def __init__(self):
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self._socket.setblocking(False)
        weakref.finalize(self, self._socket.close)
        # A line of Python that reports the process that runs it.
        self.line = (
            "import os, socket; socket.socket(type=socket.SOCK_DGRAM)"
            f".sendto(b'%d' % os.getpid(), {self._socket.getsockname()!r})\n"
        )

    def take(self):
        """A process id for each time that the line has run since the last call."""
        processes = []
        with suppress(BlockingIOError):
            while True:
                processes.append(int(self._socket.recv(16)))
        return processes
