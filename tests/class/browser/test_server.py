"""hilo serve, with bare sockets for pages."""

import os
import re
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import websocket

from screens import MENU
from serving import ServingTest, free_port, wait_until


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for each in lists for child in each.read_text().split()]


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


class ServerTest(ServingTest):
    def connect(self, query="", **options):
        page = websocket.create_connection(
            f"ws://127.0.0.1:{self.port}/ws{query}",
            subprotocols=["tty"],
            http_no_proxy=["127.0.0.1"],
            timeout=60,
            **options,
        )
        self.addCleanup(page.shutdown)
        page.send('{"columns": 80, "rows": 24}')
        return page

    def gets_in(self, page):
        heard = b""
        while MENU.encode() not in heard and b"Every place is taken" not in heard:
            heard += page.recv()
        return MENU.encode() in heard

    def add_tool(self, name, script):
        Path(self.folder, name).write_text(f"#!/bin/sh\n{script}\n")
        Path(self.folder, name).chmod(0o755)
        self.environment["PATH"] = f"{self.folder}:{self.environment['PATH']}"

    def games(self):
        return [game for page in children(self.server.pid) for game in children(page)]

    def test_it_says_where_it_is_and_how_to_see_the_standings(self):
        said = self.serve_class("--listen", "lo", folder="class 7b")
        self.assertIn(f"hilo is at http://127.0.0.1:{self.port}/\n", said)
        self.assertIn("hilo class class\\ 7b --watch\n", said)
        self.assertNotIn("warning", said)

    def test_it_warns_of_a_seed_that_is_not_the_folders(self):
        for typed in "Ada\n1\n", "Ada\nquit\n":  # a round under way, and then ended
            self.hilo("--class", "7b", "--seed", "one", "-l", "hard", typed=typed)
            for seed, warns in ("one", False), ("two", True):
                said = self.serve_class(seed=seed)
                self.assertEqual("another --seed" in said, warns)
                self.stop(self.server)
        self.hilo("--class", "7c", "--seed", "one", "-l", "toll", typed="Ada\n1\n")
        self.hilo("--class", "7c", "--seed", "one", typed="Bo\nmenu\ndaily\n1\n")
        for seed, warns in ("one", False), ("two", True):
            said = self.serve_class(folder="7c", seed=seed)
            self.assertEqual("another --seed" in said, warns)
            self.stop(self.server)
        self.assertIn("with no seed", self.serve("--class", "7b"))

    def test_it_knows_the_seed_of_boards_from_the_old_dealer(self):
        old = Path(__file__).parents[2] / "data/release-c22e0a4/class"
        shutil.copytree(old, Path(self.folder, "7b"))
        for seed, warns in ("s", False), ("two", True):
            self.assertEqual("another --seed" in self.serve_class(seed=seed), warns)
            self.stop(self.server)

    def test_a_visitor_passes_no_option_and_another_site_is_refused(self):
        self.serve()
        for query in "?arg=--help&arg=--version", "?arg=;exit&arg=$(exit)", "?arg=-1":
            self.assertTrue(self.gets_in(self.connect(query)))
        with self.assertRaises((websocket.WebSocketException, ConnectionError)):
            self.connect(origin="http://elsewhere.invalid")

    def test_of_25_visitors_20_get_in_even_after_20_games_were_killed(self):
        self.serve("--visitors", "20")
        for _ in range(2):
            with ThreadPoolExecutor(25) as pool:
                pages = list(pool.map(lambda _: self.connect(), range(25)))
            self.assertEqual(sum(map(self.gets_in, pages)), 20)
            wait_until(lambda: len(self.games()) == 20, self.games)
            games = self.games()
            subprocess.run(["sh", "-c", f"kill -KILL {' '.join(games)}"], check=True)
            wait_until(lambda: not any(map(is_running, games)), self.games)

    def test_a_closed_page_ends_its_game(self):
        self.serve()
        page = self.connect()
        self.assertTrue(self.gets_in(page))
        (game,) = self.games()
        page.close()
        wait_until(lambda: not is_running(game), lambda: "the game stayed")

    def test_a_copy_of_a_tab_takes_its_game_and_the_first_is_told(self):
        self.serve("--visitors", "1")
        first, heard = self.connect(), b""
        while MENU.encode() not in heard:
            heard += first.recv()
        ticket = re.search(rb"7681;([0-9a-f]{32})\a", heard)[1].decode()
        self.assertTrue(self.gets_in(self.connect(f"?arg={ticket}")))
        while b"Press Enter" not in heard:
            heard += first.recv()
        self.assertIn(b"\x1b[2JThis game goes on in another tab.", heard)

    def test_the_guests_folder_is_private_and_goes_however_the_server_ends(self):
        self.environment["TMPDIR"] = "."
        for ending in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            self.serve("--", "--plain", "--level", "devil")
            page, heard = self.connect(), b""
            page.send("01\r")  # a lost round, which is recorded as its game ends
            while b"Guess 2" not in heard:
                heard += page.recv()
            folder = self.guests_folder()
            self.assertEqual(folder.stat().st_mode & 0o777, 0o700)
            self.assertEqual(len(list(folder.iterdir())), 1)
            (game,) = self.games()
            self.server.send_signal(ending)
            wait_until(lambda: not is_running(game), lambda: "the game stayed")
            wait_until(lambda: not folder.exists(), lambda: f"it outlives {ending!r}")

    def test_without_a_ttyd_that_works_it_says_how_to_get_one(self):
        for tool in "hilo", "bash", "dirname", "uname":
            Path(self.folder, tool).symlink_to(shutil.which(tool))
        for version in "none", "1.6.3", "1.7.2":
            if version != "none":
                self.add_tool("ttyd", f"echo ttyd version {version}-3b174da")
            result = self.hilo("serve", str(self.port), PATH=self.folder)
            self.assertIn(f"1.7.3 to 1.7.7, and found {version}.", result.stderr)
            self.assertIn("install", result.stderr)
            self.assertEqual((result.returncode, result.stdout), (1, ""))

    def test_a_newer_ttyd_is_used_with_a_warning(self):
        real = f'exec {shutil.which("ttyd")} "$@"'
        self.add_tool("ttyd", f"[ $1 = --version ] && echo 1.10.0 || {real}")
        self.assertIn("ttyd 1.10.0 is newer", self.serve())

    def test_the_game_gets_a_locale_that_the_machine_has(self):
        self.add_tool("locale", "printf 'C\\nPOSIX\\nen_GB.UTF-8\\n'")
        self.serve()
        variables = Path(f"/proc/{self.server.pid}/environ").read_text().split("\0")
        self.assertIn("LC_ALL=en_GB.UTF-8", variables)

    def test_with_no_home_it_says_so(self):
        del self.environment["XDG_CACHE_HOME"], self.environment["HOME"]
        self.assertIn("HOME is not set", self.hilo("serve", str(self.port)).stderr)

    def test_a_relative_cache_folder_is_ignored(self):
        self.environment.update(XDG_CACHE_HOME="relative", HOME=self.folder)
        self.serve()
        pages = Path(self.folder).glob("**/index.html")
        self.assertEqual([page.parents[2].name for page in pages], [".cache"])

    def test_the_folders_that_it_makes_are_private(self):
        self.addCleanup(os.umask, os.umask(0o022))
        cache = Path(self.folder, "hilo")
        for older_release_has_run in False, True:
            if older_release_has_run:
                cache.chmod(0o755)
            self.serve_class()
            for folder in cache, *cache.iterdir(), Path(self.folder, "7b"):
                self.assertEqual(folder.stat().st_mode & 0o777, 0o700, folder)
            self.stop(self.server)

    def test_no_command_line_shows_the_seed_and_the_game_has_it(self):
        for spelling in ["--seed", "race"], ["--see=race", "--seed", "race"]:
            self.serve("--class", f"7{len(spelling)}", "--", *spelling, "-lhard", "-p")
            page = self.connect()
            page.send("0Ada\r388\r")
            heard = b""
            while b"Correct!" not in heard and b"Guess 2" not in heard:
                heard += page.recv()
            self.assertIn(b"Correct!", heard)
            self.assertEqual(len(self.games()), 1)
            for pid in self.server.pid, *children(self.server.pid), *self.games():
                words = Path(f"/proc/{pid}/cmdline").read_text()
                self.assertNotRegex(words, r"\brace\b")
            self.stop(self.server)

    def test_what_cannot_be_served_is_refused_with_its_cause(self):
        self.serve()
        port = str(free_port())
        for arguments, cause in (
            ([str(self.port)], "is in use"),
            (["65536"], "from 1 to 65535"),
            ([port, "--listen", "127.0.0.1x"], "has no address"),
            ([port, "--", "--help"], "should start a game"),
            ([port, "--", "levels"], "should start a game"),
            ([port, "--", "--level", "harder"], "there is no level"),
            ([port, "--class", "/dev/null/7b"], "cannot write in"),
        ):
            result = self.hilo("serve", *arguments)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")
            self.assertNotEqual(result.returncode, 0)
