"""Whatever goes wrong around Cubelens, nothing stored is lost and no answer is wrong."""

import json
import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

from product import PROGRAM, ROOT, SCRAMBLED, Case, answer, run, solves

PHOTOS = ROOT / "samples/stickered"
SOLVE = [PROGRAM, "solve", SCRAMBLED, "--time-ms", "0", "--json"]


def disk_of(size, kills):
    """Files cannot grow past this size. The write that tries either fails, or kills the program in the middle."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if kills else signal.SIG_IGN)

    return {"preexec_fn": limit}


def memory_of(megabytes):
    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    return {"preexec_fn": limit}


class Faults(Case):
    def setUp(self):
        super().setUp()
        self.tables = self.scratch / "cache/cubelens"
        self.own_cache = {"env": {**os.environ, "XDG_CACHE_HOME": str(self.tables.parent)}}

    def assert_solved(self, **options):
        self.assertTrue(solves(json.loads(self.succeeds(*SOLVE, **options))["moves"], SCRAMBLED))

    def test_a_profile_survives_a_kill_and_a_full_disk_while_it_is_saved(self):
        before = answer("calibrate", PHOTOS, "--save", "mine")
        again = [PROGRAM, "calibrate", ROOT / "samples/stickerless-warm", "--save", "mine"]
        self.assertEqual(run(*again, **disk_of(100, kills=True)).returncode, -signal.SIGXFSZ)
        self.assertIn("the disk has room", run(*again, **disk_of(100, kills=False)).stderr)
        self.assertEqual(answer("profile", "show", "mine"), before)
        self.assertEqual(self.succeeds(PROGRAM, "profile", "list").split(), ["default", "classic", "mine"])

    def test_a_profile_from_a_newer_version_is_refused_and_left(self):
        file = Path(os.environ["XDG_CONFIG_HOME"], "cubelens/profiles/next.json")
        file.parent.mkdir(parents=True)
        file.write_text('{"version": 2}')
        for command in (["scan", PHOTOS, "--profile"], ["calibrate", PHOTOS, "--save"]):
            self.assertIn("saved by a newer Cubelens", answer(*command, "next")["error"]["message"])
        self.assertEqual(file.read_text(), '{"version": 2}')

    def test_a_kill_while_a_table_is_written_leaves_nothing_behind(self):
        self.assertEqual(run(*SOLVE, **self.own_cache, **disk_of(1 << 20, kills=True)).returncode, -signal.SIGXFSZ)
        self.assertTrue(list(self.tables.glob("*.partial")))
        self.assert_solved(**self.own_cache)
        self.assertFalse(list(self.tables.glob("*.partial")))

    def test_a_full_disk_costs_only_time(self):
        full = {**self.own_cache, **disk_of(1 << 20, kills=False)}
        self.assert_solved(**full)
        self.assertIn("could not be stored", run(PROGRAM, "tables", "build", "--method", "fast", **full).stderr)

    def test_so_does_a_home_that_is_missing_or_cannot_be_written(self):
        for home in ({"HOME": "/proc/missing"}, {"HOME": "/dev/null"}):
            self.assert_solved(env=home)
            refused = run(PROGRAM, "calibrate", PHOTOS, "--save", "mine", env=home)
            self.assertIn("Check that its folder is writable", refused.stderr)

    def test_two_processes_build_one_table_and_damage_to_it_is_mended(self):
        both = [subprocess.Popen(SOLVE, stdout=subprocess.PIPE, **self.own_cache) for _ in range(2)]
        for process in both:
            self.assertTrue(solves(json.loads(process.communicate()[0])["moves"], SCRAMBLED))
        one, two = self.tables / "phase-one.table", self.tables / "phase-two.table"
        whole = one.read_bytes(), two.read_bytes()
        os.truncate(one, 1000)
        # As a failing disk does it: with no change to the file's time.
        stamp = two.stat()
        two.write_bytes(bytes([whole[1][0] ^ 64]) + whole[1][1:])
        os.utime(two, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
        self.assert_solved(**self.own_cache)
        self.assertTrue((one.read_bytes(), two.read_bytes()) == whole)

    def test_too_little_memory_for_a_table_is_said(self):
        for command in (["solve", "R", "--memory", "700"], ["solve", "--batch", "-", "--threads", "2"]):
            refused = run(PROGRAM, *command, input="R\nU\n", **self.own_cache, **memory_of(30))
            self.assertEqual(refused.returncode, 2)
            self.assertIn("not enough memory", refused.stdout + refused.stderr)

    def test_output_that_is_closed_or_full_ends_a_batch(self):
        endless = f"trap '' PIPE; yes R 2>/dev/null | '{PROGRAM}' solve --batch - --threads 2 | head -1"
        self.assertEqual(self.succeeds("bash", "-c", endless), "R'\n")
        refused = run("bash", "-c", f"'{PROGRAM}' solve R >/dev/full")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("No space left", refused.stderr)

    def test_input_past_a_limit_is_refused_in_little_memory(self):
        for text in ("(" * 65 + "R" + ")" * 65, "((((R U)99)99)99)99", "R " * 600_000):
            self.assertIn("too_large", run(PROGRAM, "check", "-", "--json", input=text, **memory_of(40)).stdout)
        batch = run(PROGRAM, "solve", "--batch", "-", input="R" * 50_000_000 + "\nU\n", **memory_of(40))
        self.assertRegex(batch.stdout, "^error: Line 1: .* over 1 MB.*\nU'\n$")
        self.assertIn("over the limit", run(PROGRAM, "solve", "R", "-o", "/dev/zero", **memory_of(40)).stderr)

        huge = self.scratch / "huge.jpg"
        photo = (PHOTOS / "1.jpg").read_bytes()
        size = photo.index(b"\xff\xc0") + 5
        huge.write_bytes(photo[:size] + b"\xfd\xe8\xfd\xe8" + photo[size + 4 :])
        long = self.scratch / "long.mp4"
        self.succeeds("ffmpeg", "-f", "lavfi", "-i", "color=size=32x32:rate=1/1000:duration=9000", long)
        for file, words in ((huge, "65000 × 65000 pixels"), (long, "over 120 minutes")):
            self.assertIn(words, run(PROGRAM, "scan", file, **memory_of(600)).stderr)

    def test_files_of_every_released_version_still_open(self):
        stored = ROOT / "tests/fixtures"
        self.assertEqual(
            answer("profile", "show", stored / "profile-1.json"), json.loads((stored / "profile-1.json").read_text())
        )
        scan = answer("scan", shutil.copy(stored / "scan-1.cubescan", self.scratch))
        self.assertEqual((scan["status"], scan["colours"]), ("ok", answer("check", "R")["colours"]))
        self.assertEqual(len(scan["faces"]), 6)
