"""What the Python tests share. CTest sets CUBELENS_BUILD, and the cache."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CUBELENS_BUILD", ROOT / "build"))
PROGRAM = str(BUILD / "bin/cubelens")
SCRAMBLED = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=240, **options)


def answer(*arguments):
    return json.loads(run(PROGRAM, *arguments, "--json").stdout)


def solves(moves, cube):
    return answer("check", answer("apply", moves, "--from", cube)["facelets"])["solved"]


def example(page, language):
    """The code blocks of one language in a page of the manual."""
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
    assert blocks
    return "\n".join(blocks)


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
        os.environ.update(XDG_CONFIG_HOME=f"{folder.name}/config", XDG_DATA_HOME=f"{folder.name}/data")

    def succeeds(self, *command, **options):
        done = run(*command, **options)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout
