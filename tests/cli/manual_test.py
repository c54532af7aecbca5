"""The manual's examples work as written. Those in C, CMake and Python, and for curl, have tests of their own."""

import os
import re
import shlex
import subprocess

from product import BUILD, PROGRAM, ROOT, Case, answer, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These set the machine up or run until they are stopped, and the tests of the window, the page and the package do so.
ELSEWHERE = re.compile(r"^(\./run$|\./run-tests|\./run serve|cmake |sudo |cd build |pip |LD_PRELOAD=)")
SLOW = re.compile(r"tables build .*--memory")


def commands(page):
    for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.S):
        yield from (re.sub(r"\s+# .*", "", line) for line in block.splitlines())


def rows(page, heading):
    table = (ROOT / "docs" / page).read_text().split(f"\n| {heading} |")[1].split("\n\n")[0]
    return [re.findall(r"`([^`]+)`", row.split(" | ", 1)[1]) for row in table.splitlines()[2:]]


class Manual(Case):
    def test_each_command_runs(self):
        (self.scratch / "samples").symlink_to(ROOT / "samples")
        (self.scratch / "run").symlink_to(PROGRAM)
        camera = self.scratch / "plugged"
        camera.mkdir()
        (camera / "video").symlink_to(ROOT / "samples/video/six-faces.mp4")
        variables = {
            **os.environ,
            "PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}",
            "LD_PRELOAD": str(BUILD / "bin/libstand-in-camera.so"),
            "CUBELENS_STAND_IN_CAMERA": str(camera),
        }
        lines = [line for page in PAGES for line in commands(page) if not ELSEWHERE.match(line)]
        self.assertGreater(len(lines), 12)
        for line in lines:
            with self.subTest(line):
                if SLOW.search(line):
                    if not os.environ.get("CUBELENS_SLOW_TESTS"):
                        self.skipTest("it builds a large table; set CUBELENS_SLOW_TESTS=1")
                    line = f"XDG_CACHE_HOME={shlex.quote(str(self.scratch))} {line}"
                self.succeeds(
                    "bash", "-eo", "pipefail", "-c", line, cwd=self.scratch, env=variables, stdin=subprocess.DEVNULL
                )

    def test_each_form_of_a_cube_is_read(self):
        cubes = [cube for row in rows("commands.md", "Form") for cube in row]
        self.assertGreater(len(cubes), 8)
        for cube in cubes:
            self.assertTrue(answer("check", cube).get("solvable"), cube)

    def test_each_move_means_what_it_says(self):
        table = (ROOT / "docs/commands.md").read_text().split("\n| Written |")[1].split("\n\n")[0]
        pairs = re.findall(r"^\| (.*) \| `(.*)` \|$", table, re.M)
        self.assertGreater(len(pairs), 6)
        for written, meant in pairs:
            for moves in re.findall(r"`([^`]+)`", written):
                self.assertEqual(answer("apply", moves)["facelets"], answer("apply", meant)["facelets"], moves)

    def test_it_names_every_option_and_no_other(self):
        names = re.findall(r"^  ([a-z]+) ", run(PROGRAM, "--help").stdout.split("Subcommands")[1], re.M)
        real = {flag for name in names for flag in re.findall(r"--[a-z][a-z-]+", run(PROGRAM, name, "--help").stdout)}
        pages = [page for page in PAGES if page.stem not in ("development", "figures", "libraries")]
        self.assertEqual({flag for page in pages for flag in re.findall(r"--[a-z][a-z-]+", page.read_text())}, real)

    def test_its_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                    anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                    self.assertIn(anchor, anchors, page.name)
