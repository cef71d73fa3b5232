"""Fetching ttyd, by scripts/serve and by the advice, with a mock of curl."""

import hashlib
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[3]
TOOLS = "bash chmod dirname mkdir mv readlink rm sha256sum".split()
TTYD = "#!/bin/sh\necho ttyd version 1.7.7\n"
CURL = """
while [ "$1" != -o ]; do shift; done
mkdir -p "${2%/*}"
printf %s "$DOWNLOAD" >"$2"
echo "$3" >"$HOME/asked"
"""


class DownloadTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for part in "scripts", "data/serve":
            shutil.copytree(ROOT / part, self.home / part)
        (self.home / "bin").mkdir()
        for tool in TOOLS:
            (self.home / "bin" / tool).symlink_to(shutil.which(tool))
        self.add_tool("curl", CURL)

    def add_tool(self, name, script):
        (self.home / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.home / "bin" / name).chmod(0o755)

    def shell(self, command, download=TTYD):
        """In a session of its own, so that there is no terminal to ask on."""
        variables = {"PATH": self.home / "bin", "HOME": self.home, "DOWNLOAD": download}
        return subprocess.run(
            [shutil.which("bash"), "-c", command],
            cwd=self.home,
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            start_new_session=True,
            timeout=600,
        )

    def need_ttyd(self, download=TTYD):
        return self.shell("set -euo pipefail; . scripts/common.sh; need_ttyd", download)

    def follow_the_advice(self, download):
        lines = self.shell("data/serve/check-ttyd").stderr.splitlines()
        commands = "\n".join(line for line in lines if line.startswith("    "))
        return self.shell(f"{commands}\ndata/serve/check-ttyd", download)

    def pin_our_own_ttyd(self):
        release = self.home / "data/serve/ttyd-release"
        ours = hashlib.sha256(TTYD.encode()).hexdigest()
        release.write_text(re.sub("[0-9a-f]{64}", ours, release.read_text()))

    def test_only_the_file_with_the_pinned_sum_is_run_or_kept(self):
        forgery = TTYD + ': >"$HOME/ran"\n'
        self.pin_our_own_ttyd()
        for machine in "x86_64", "aarch64":
            self.add_tool("uname", f"echo Linux {machine}")
            for fetch in self.need_ttyd, self.follow_the_advice:
                refused = fetch(forgery)
                self.assertNotEqual(refused.returncode, 0)
                self.assertRegex(refused.stderr, "SHA-256|checksum")
                self.assertFalse((self.home / "ran").exists())
                self.assertEqual(list(self.home.glob("**/ttyd")), [])

                self.assertEqual(fetch(TTYD).returncode, 0)
                asked = (self.home / "asked").read_text()
                self.assertTrue(asked.endswith(f"/1.7.7/ttyd.{machine}\n"), asked)
                (fetched,) = self.home.glob("**/ttyd")
                fetched.unlink()

    def test_other_machines_are_told_to_install_it(self):
        for system in "Linux armv7l", "Darwin x86_64":
            self.add_tool("uname", f"echo {system}")
            result = self.need_ttyd()
            self.assertNotEqual(result.returncode, 0)
            self.assertIn("Please install", result.stderr)
            self.assertNotIn("curl", result.stderr)
            self.assertFalse((self.home / "asked").exists())
