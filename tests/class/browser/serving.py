"""The installed hilo serve, in a folder of the test's own."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

SEED = "a secret phrase"

# Below the ports that the system hands out, or the browser could be given ours
# before the server has taken it.
PORTS = iter(range(20000, 32768))


def wait_until(condition, describe, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.02)


def free_port():
    for port in PORTS:
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise AssertionError("no port is free")


class ServingTest(unittest.TestCase):
    def setUp(self):
        self.port = free_port()
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        self.environment = {
            **os.environ,
            "XDG_CACHE_HOME": self.folder,
            "TMPDIR": self.folder,
        }

    def hilo(self, *arguments, typed="", **variables):
        return subprocess.run(
            ["hilo", *arguments],
            cwd=self.folder,
            env={**self.environment, **variables},
            input=typed,
            capture_output=True,
            text=True,
            timeout=600,
        )

    def serve(self, *arguments):
        """As under nohup. Returns what it says, which it does once it answers."""
        self.server = subprocess.Popen(
            ["hilo", "serve", str(self.port), *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
        )
        self.addCleanup(self.stop, self.server)
        said = ""
        for line in self.server.stdout:
            said += line
            if "Ctrl-C stops it" in line:
                return said
        self.fail(said)

    def serve_class(self, *arguments, folder="7b", seed=SEED):
        return self.serve(
            "--class", folder, *arguments, "--", "--level", "hard", "--seed", seed
        )

    def stop(self, server):
        server.terminate()
        server.wait()
        if not server.stdout.closed:
            server.communicate(timeout=60)  # until its last helper has ended too

    def guests_folder(self) -> Path:
        (folder,) = Path(self.folder).glob("hilo-guests.*")
        return folder

    def rounds_by_name(self, folder="7b"):
        rows = self.hilo("class", folder, "--csv").stdout.splitlines()[1:]
        return sorted((row.split(",")[1], row.split(",")[7]) for row in rows)
