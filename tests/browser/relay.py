"""One phone's Wi-Fi: a relay between two loopback ports, which can lag and be cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target, self._listener = ("127.0.0.1", port), socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.up = True
        self.flowing = threading.Event()
        """While it is clear, all waits."""
        self.flowing.set()
        self._ends = []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.up = False
        while self._ends:
            _hang_up(self._ends.pop())

    def close(self):
        self.cut()
        self.flowing.set()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _address = self._listener.accept()
                if not self.up:
                    phone.close()
                    continue
                server = socket.create_connection(self._target)
                self._ends += [phone, server]
                for way in ((phone, server), (server, phone)):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                sink.sendall(data)
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
