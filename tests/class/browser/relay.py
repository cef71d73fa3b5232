"""A link on loopback that a test can listen to, delay, cut, and silence."""

import contextlib
import queue
import socket
import threading
import time


def hang_up(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


class Relay:
    def __init__(self, server_port):
        self.server_port = server_port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.is_down = False
        self.cuts_at = None  # once, in place of carrying these bytes
        self.delay = lambda: 0  # seconds, for each piece in either direction
        self.links = []  # the page's end, the server's, and what the server has sent
        self.dead_ends = set()
        self.silent_ends = set()  # what is meant for these waits, and nothing closes
        self.is_silent = False  # to new links too
        in_background(self.accept)

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                page, _ = self.listener.accept()
                server, heard = socket.socket(), bytearray()
                self.links.append((page, server, heard))
                if self.is_silent:
                    self.silent_ends |= {page, server}
                if self.is_down or server.connect_ex(("127.0.0.1", self.server_port)):
                    hang_up(page)
                    continue
                in_background(self.carry, page, server, bytearray())
                in_background(self.carry, server, page, heard)

    def carry(self, source, sink, heard):
        pieces = queue.SimpleQueue()
        in_background(self.deliver, pieces, sink)
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                heard += data
                if self.cuts_at and self.cuts_at in data:
                    self.cuts_at = None
                    self.cut()
                pieces.put((time.monotonic() + self.delay(), data))
        pieces.put(None)

    def deliver(self, pieces: queue.SimpleQueue, sink: socket.socket) -> None:
        with contextlib.suppress(OSError):
            for due, data in iter(pieces.get, None):
                time.sleep(max(0, due - time.monotonic()))
                while sink in self.silent_ends:
                    time.sleep(0.02)
                # No compression, so that what is heard can be read.
                sink.sendall(data.replace(b"Sec-WebSocket-Extensions:", b"X-Unused:"))
        if sink not in self.dead_ends:
            hang_up(sink)

    def heard(self):
        return b"".join(heard for _, _, heard in self.links)

    def cut(self, server_notices=True):
        for page, server, _ in list(self.links):
            if not server_notices:
                self.dead_ends.add(server)
            hang_up(page)

    def silence(self):
        self.is_silent = True
        self.silent_ends = {end for link in self.links for end in link[:2]}

    def resume(self):
        self.is_silent = False
        self.silent_ends = set()

    def close(self):
        self.resume()
        for end in self.listener, *(end for link in self.links for end in link[:2]):
            hang_up(end)
            end.close()
