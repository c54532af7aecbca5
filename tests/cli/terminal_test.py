"""The commands that talk to a person, through a pseudo-terminal."""

import gzip
import os
import re
import signal
import time

import pexpect
from product import BUILD, PROGRAM, ROOT, SCRAMBLED, Case, run

# After R, in the order in which they are asked for.
FACES = ["wwg wwg wwg", "ggy ggy ggy", "rrrrrrrrr", "wbbwbbwbb", "OOOOOOOOO", "yybyybyyb"]
NAMES = ["top", "front", "right", "back", "left", "bottom"]
UP_ARROW, LEFT_ARROW = "\x1b[A", "\x1b[D"


class Terminal(Case):
    def start(self, *arguments, **environment):
        environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": "1", **environment}
        self.child = pexpect.spawn(PROGRAM, list(arguments), env=environment, encoding="utf-8", timeout=60)
        self.addCleanup(self.child.close)

    def reply(self, prompt, line):
        self.child.expect_exact(prompt)
        self.child.sendline(line)

    def play(self, line):
        """What the simulator answers."""
        self.child.sendline(line)
        self.child.expect_exact("\n")
        self.child.expect_exact("cube> ")
        return self.child.before

    def test_asks_again_for_a_face_with_a_bad_letter_or_length(self):
        self.start("solve")
        self.reply("top (", "wwg wwx wwg")
        self.child.expect_exact('"x" is not a colour')
        self.reply("top (", "wwg")
        self.child.expect_exact("That is 3 letters")
        for name, face in zip(NAMES, FACES):
            self.reply(f"{name} (", face)
        self.child.expect_exact("R'\r\n\r\n1 turn, the fewest possible.")

    def test_finds_the_face_with_the_wrong_colour(self):
        self.start("solve")
        for name, face in zip(NAMES, [*FACES[:3], "wbbwgbwbb", *FACES[4:]]):
            self.reply(f"{name} (", face)
        self.child.expect_exact("The slip seems to be on the back.")
        self.reply("back (", FACES[3])
        self.child.expect_exact("1 turn")

    def test_colours_only_a_terminal_that_wants_it(self):
        for refused in ("", "1"):
            self.start("solve", "R", NO_COLOR=refused)
            self.assertEqual("\x1b[" in self.child.read(), not refused)
        self.assertNotIn("\x1b[", run(PROGRAM, "solve", "R").stdout)

    def test_draws_the_net_after_each_stage_unless_told_not_to(self):
        def nets(*flags):
            text = run(PROGRAM, "solve", SCRAMBLED, "--method", "thistlethwaite", *flags).stdout
            return len(re.findall(r"^( [WYROGB] ){3} ( [WYROGB] ){3}", text, re.M)) // 3

        self.assertEqual((nets(), nets("-t")), (5, 0))

    def test_plays_with_history_editing_and_undo(self):
        self.start("play")
        self.child.expect_exact("cube> ")
        self.assertIn("FLD is green.", self.play("at FLD"))
        self.play("L")
        self.assertIn("FLD is white.", self.play("at FLD"))
        self.play(UP_ARROW * 2)
        self.assertIn("FLD is blue.", self.play("at FD" + LEFT_ARROW + "L"))
        self.play("undo")
        self.play("U’")
        self.assertIn("U L'", self.play("solve"))
        self.assertIn("Name one, two or three faces that meet", self.play("at FBD"))
        self.child.sendeof()
        self.assertEqual(self.child.wait(), 0)

    def test_plays_larger_cubes(self):
        self.start("play", "--size", "4")
        self.child.expect_exact("cube> ")
        self.assertIn(" W  W  G  G ", self.play("Rw"))
        self.assertIn("no middle layer", self.play("at FL"))
        self.assertIn("Rw'", self.play("solve"))
        self.assertEqual(self.play("reset 7").count(" G "), 49)
        self.assertNotIn(" G " * 7, self.play("scramble"))
        self.assertIn("Choose from: fast, beginner", self.play("solve cfop"))
        self.assertIn(" G " * 7, self.play("solve beginner"))

    def test_ctrl_c_keeps_the_best_of_an_optimal_search(self):
        for command in (["solve", SCRAMBLED], ["scan", str(ROOT / "samples/stickered")]):
            self.start(*command, "--method", "optimal", "-t")
            self.child.expect_exact("There is none of 13 turns or fewer.")
            self.child.kill(signal.SIGINT)
            self.child.expect(r"\d+ turns\.\r\n")
            self.assertEqual(self.child.wait(), 0)

    def test_so_does_it_any_other_search(self):
        self.succeeds(PROGRAM, "tables", "build", "--size", "4", "--method", "fast")
        for cube in (SCRAMBLED, self.succeeds(PROGRAM, "scramble", "--size", "4", "--seed", "1").splitlines()[0]):
            self.start("solve", cube, "--time-ms", "3600000", "-t")
            self.child.expect_exact("Read as")
            time.sleep(3)
            self.child.kill(signal.SIGINT)
            self.child.expect(r"\d+ turns\.\r\n")
            self.assertEqual(self.child.wait(), 0)

    def test_every_command_has_an_example_a_manual_entry_and_completion(self):
        def completed(*words):
            script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _cubelens; echo "${COMPREPLY[@]}"'
            return self.succeeds("bash", "-c", script, ROOT / "packaging/completion.bash", PROGRAM, *words).split()

        commands = completed("")
        self.assertLessEqual({"gui", "scan", "solve", "play", "serve", "follow"}, set(commands))
        manual = gzip.decompress((BUILD / "packaging/cubelens.1.gz").read_bytes()).decode()
        for command in commands:
            self.assertIn(f"Example:\n  cubelens {command}", self.succeeds(PROGRAM, command, "--help"))
            self.assertIn(f".SS {command}\n", manual)
        self.assertEqual(completed("solve", "--ma"), ["--max-moves"])
        self.assertEqual(completed("solve", "--method", "c"), ["cfop"])
