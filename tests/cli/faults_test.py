"""Whatever goes wrong around Cubelens, nothing stored is lost and no answer is wrong."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path
from subprocess import PIPE

from product import PROGRAM, ROOT, SCRAMBLED, Case, answer, run, solves

PHOTOS = ROOT / "samples/stickered"
SOLVE = [PROGRAM, "solve", SCRAMBLED, "--time-ms", "0", "--json"]


def disk_of(size):
    """Files cannot grow past this size."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def partial_of(file, alive=False):
    """What a writer leaves while it is at work, or when it was killed."""
    writer = os.getpid() if alive else int(run("sh", "-c", "echo $$").stdout)
    partial = Path(f"{file}.{writer}.partial")
    partial.parent.mkdir(parents=True, exist_ok=True)
    partial.write_text("{")
    return partial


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

    def test_a_profile_survives_a_full_disk_while_it_is_saved(self):
        before = answer("calibrate", PHOTOS, "--save", "mine")
        again = [PROGRAM, "calibrate", ROOT / "samples/stickerless-warm", "--save", "mine", "--replace"]
        self.assertIn("the disk has room", run(*again, **disk_of(100)).stderr)
        self.assertEqual(answer("profile", "show", "mine"), before)
        self.assertEqual(self.succeeds(PROGRAM, "profile", "list").split(), ["default", "classic", "mine"])

    def test_a_profile_from_a_newer_version_is_refused_and_left(self):
        file = Path(os.environ["XDG_CONFIG_HOME"], "cubelens/profiles/next.json")
        file.parent.mkdir(parents=True)
        file.write_text('{"version": 2}')
        for command in (["scan", PHOTOS, "--profile"], ["calibrate", PHOTOS, "--save"]):
            self.assertIn("saved by a newer Cubelens", answer(*command, "next")["error"]["message"])
        self.assertEqual(file.read_text(), '{"version": 2}')

    def test_what_a_killed_writer_left_is_cleared_and_a_living_ones_is_not(self):
        table, profile = self.tables / "phase-one.table", self.scratch / "mine.json"
        partials = [partial_of(table), partial_of(profile), partial_of(profile, alive=True)]
        self.assert_solved(**self.own_cache)
        self.succeeds(PROGRAM, "calibrate", PHOTOS, "--save", profile)
        self.assertEqual([partial.exists() for partial in partials], [False, False, True])

    def test_a_profile_replaces_only_a_profile(self):
        file = self.scratch / "package.json"
        for _ in range(2):
            self.succeeds(PROGRAM, "calibrate", PHOTOS, "--save", file)
        file.write_text('{"name": "app", "version": "1.2.0"}')
        self.assertIn("is not a profile", answer("calibrate", PHOTOS, "--save", file)["error"]["message"])
        self.assertEqual(file.read_text(), '{"name": "app", "version": "1.2.0"}')

    def test_a_bad_value_in_a_profile_is_named_by_its_field(self):
        file = self.scratch / "bad.json"
        good = answer("profile", "show", "default")
        spoilt = {field: {field: "yes"} for field in ("version", "locked", "mirrored", "colours")}
        spoilt |= {"name": {"name": 3}, "colour": {"colours": [{}]}, "low": {"colours": [{"colour": "red"}]}}
        for field, change in spoilt.items():
            file.write_text(json.dumps(good | change))
            self.assertIn(f'profile: "{field}"', answer("profile", "show", file)["error"]["message"])

    def test_names_never_reach_the_terminal_with_their_control_characters(self):
        name = "a\x1b]0;title\x07\x9b2J\x7f"
        photo = shutil.copy(PHOTOS / "1.jpg", self.scratch / f"{name}.jpg")
        plls = self.scratch / "plls.csv"
        plls.write_text(re.sub(r"(?m)^(?!name|#)\w+,", f"{name},", (ROOT / "data/plls.csv").read_text()))
        for command in (
            ["scan", photo],
            ["scan", "--face", photo],
            ["scan", "--face", photo, "--json"],
            ["scan", name],
            ["calibrate", PHOTOS, "--save", name],
            ["profile", "list"],
            ["solve", "R U R' U' R' F R2 U' R' U' R U R' F'", "--method", "cfop", "-p", plls],
            ["solve", "R", "--stage", name],
        ):
            done = run(PROGRAM, *command)
            self.assertIn(r"a\u001b]0;title\u0007\u009b2J\u007f", done.stdout + done.stderr, command)
            self.assertNotRegex(done.stdout + done.stderr, "[\x07\x1b\x7f\x9b]")

    def test_two_dashes_end_the_options(self):
        names = ["--json", "-2.jpg", "--", "[4]", "-h", "solve"]
        for name, photo in zip(names, sorted(PHOTOS.glob("*.jpg"))):
            shutil.copy(photo, self.scratch / name)
        said = self.succeeds(PROGRAM, "scan", PHOTOS / "1.jpg", "-t", "--", *names, cwd=self.scratch)
        self.assertEqual(said.split()[0], (PHOTOS / "state.txt").read_text().strip())
        self.assertEqual(json.loads(self.succeeds(PROGRAM, "solve", "--json", "--to", "R", "--", "U"))["moves"], "U' R")

    def test_a_folder_names_the_pictures_that_are_not_read(self):
        shutil.copy(PHOTOS / "1.jpg", self.scratch)
        self.succeeds("ffmpeg", "-i", PHOTOS / "2.jpg", self.scratch / "2.TIFF")
        (self.scratch / "3.jxl").write_bytes(b"\xff\x0a" + bytes(60))
        said = run(PROGRAM, "scan", self.scratch).stderr
        for name in ("2.TIFF", "3.jxl"):
            self.assertIn(f"{name} is a kind of picture that Cubelens does not read", said)

    def test_a_videos_length_counts_from_its_first_frame(self):
        video = ROOT / "samples/video"
        for name in ("late.mkv", "late.mp4"):
            late = self.scratch / name
            self.succeeds("ffmpeg", "-i", video / "six-faces.mp4", "-c", "copy", "-output_ts_offset", "8000", late)
            self.assertEqual(answer("scan", late)["colours"], (video / "state.txt").read_text().strip())

    def test_a_line_past_the_limit_is_refused_before_its_end_has_come(self):
        with subprocess.Popen([PROGRAM, "solve", "--batch", "-"], stdin=PIPE, stdout=PIPE, text=True) as batch:
            batch.stdin.write("R" * 3_000_000)
            batch.stdin.flush()
            self.assertIn("over 1 MB", batch.stdout.readline())
            self.assertEqual(batch.communicate("RRR\r\nU\n")[0], "U'\n")

    def test_ctrl_c_in_a_batch_keeps_the_best_of_the_cubes_begun(self):
        command = [PROGRAM, "solve", "--batch", "-", "--method", "optimal", "--threads", "2"]
        with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as batch:
            # The hard cube is begun before the easy one before it is printed, or very soon after.
            print("R U F D L B R2 U' F2 D", SCRAMBLED, sep="\n", file=batch.stdin, flush=True)
            batch.stdout.readline()
            time.sleep(1)
            batch.send_signal(signal.SIGINT)
            self.assertTrue(solves(batch.stdout.readline(), SCRAMBLED))
            self.assertEqual(batch.wait(), -signal.SIGINT)

    def test_a_full_disk_costs_only_time(self):
        full = {**self.own_cache, **disk_of(1 << 20)}
        self.assert_solved(**full)
        self.assertIn("could not be stored", run(PROGRAM, "tables", "build", "--method", "fast", **full).stderr)

    def test_so_does_a_home_that_is_missing_or_cannot_be_written(self):
        for home in ({"HOME": "/proc/missing"}, {"HOME": "/dev/null"}):
            self.assert_solved(env=home)
            refused = run(PROGRAM, "calibrate", PHOTOS, "--save", "mine", env=home)
            self.assertIn("Check that its folder is writable", refused.stderr)

    def test_two_processes_build_one_table_and_damage_to_it_is_mended(self):
        both = [subprocess.Popen(SOLVE, stdout=PIPE, **self.own_cache) for _ in range(2)]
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
        for text in ("(" * 65 + "R" + ")" * 65, "((((R U)99)99)99)99", "R " * 600_000, "((R U)50000)0" * 60_000):
            self.assertIn("too_large", run(PROGRAM, "check", "-", "--json", input=text, **memory_of(40)).stdout)
        batch = run(PROGRAM, "solve", "--batch", "-", input="R" * 50_000_000 + "\nU\n", **memory_of(40))
        self.assertRegex(batch.stdout, "^error: Line 1: .* over 1 MB.*\nU'\n$")
        self.assertIn("over the limit", run(PROGRAM, "solve", "R", "-o", "/dev/zero", **memory_of(40)).stderr)

        heavy = Path(shutil.copy(PHOTOS / "1.jpg", self.scratch / "heavy.jpg"))
        os.truncate(heavy, 401 << 20)
        self.assertIn("over the limit of 400 MB", run(PROGRAM, "scan", heavy, **memory_of(300)).stderr)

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
