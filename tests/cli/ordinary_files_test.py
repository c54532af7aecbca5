"""Files as people save them give the clean file's result."""

import json
import os
from pathlib import Path

from product import PROGRAM, ROOT, Case, answer, run

PHOTOS = ROOT / "samples/stickered"
STATE = (PHOTOS / "state.txt").read_text().strip()
# Each with its byte-order mark and its line end.
ENCODINGS = [
    ("utf-8", "", "\n"),
    ("utf-8", "\ufeff", "\r\n"),
    ("utf-16-le", "\ufeff", "\r\n"),
    ("utf-16-be", "\ufeff", "\n"),
    ("utf-8", "", "\r"),
]
INKS = {
    "W": [230, 230, 225],
    "Y": [235, 215, 40],
    "R": [190, 30, 40],
    "O": [245, 115, 25],
    "G": [25, 165, 85],
    "B": [20, 85, 190],
}


def sheets(header, rows):
    """One table, as different spreadsheets write it."""
    for separator in ",;\t":
        for quote in ("", '"'):
            lines = [separator.join(f"{quote}{cell}{quote}" for cell in row) for row in [header, *rows]]
            yield "\n".join(lines[1:])
            yield "\n".join([f"sep={separator}", f"My table{separator}", "", lines[0].upper(), *lines[1:], separator])
            yield "\n\n".join(line + separator for line in lines)


class OrdinaryFiles(Case):
    def saved(self, texts):
        """Each text in another encoding, and all encodings at least once."""
        for number in range(max(len(texts), len(ENCODINGS))):
            text, (encoding, mark, line_end) = texts[number % len(texts)], ENCODINGS[number % len(ENCODINGS)]
            with self.subTest(text=text[:60], encoding=encoding):
                (self.scratch / "file").write_bytes((mark + text.replace("\n", line_end)).encode(encoding))
                yield self.scratch / "file"

    def test_algorithms(self):
        self.scratch.joinpath("patterns.csv").symlink_to("file")
        rows = [["Épi", "[R, U] F’"], ["01", "D"]]
        swapped = 'Notes,Algorithm,Name\n"a ""good"", one","[R, U] F\'",Épi'
        for _ in self.saved([*sheets(["name", "moves"], rows), swapped]):
            self.assertEqual(answer("solve", "[R, U]", "--pattern", "Épi", "-d", self.scratch)["moves"], "F'")

    def test_an_ambiguous_row_is_named(self):
        (self.scratch / "olls.csv").write_text("Sune,R U R' U R U2 R'\nA,R,U\n")
        self.assertIn("line 2 has 3 cells", answer("solve", "R", "-o", self.scratch / "olls.csv")["error"]["message"])

    def test_batches(self):
        for file in self.saved(["R U’\nF2", 'Scramble;\n"R U’";\n\n;\n  F2\t\n\n', "# mine\nCUBE\nR U',\nF2,"]):
            self.assertEqual(self.succeeds(PROGRAM, "solve", "--batch", file), "U R'\nF2\n")
        self.assertRegex(run(PROGRAM, "solve", "--batch", "-", input="#NAME?\nR").stdout, "^error: Line 1: .*\nR'\n$")

    def test_another_encoding_matters_only_where_the_text_is_needed(self):
        def printed(text, *command, encoding="cp1252"):
            (self.scratch / "file").write_bytes(text.encode(encoding))
            done = run(PROGRAM, *command, self.scratch / "file")
            return done.stdout + done.stderr

        batch = "# café\nDurée;SCRAMBLE;Puzzle\nété;R U' // é;\n1;R’ U;\n2;F;3×3\n3;F2;"
        lines = printed(batch, "solve", "--batch").splitlines()
        self.assertEqual((lines[0], lines[3]), ("U R'", "F2"))
        cure = "Some of this text is not UTF-8. Save the file as UTF-8"
        self.assertIn(f"Line 4: {cure}", lines[1])
        self.assertIn(f"Line 5: {cure}", lines[2])
        self.assertIn(f"Line 1: {cure}", printed("R U", "solve", "--batch", encoding="utf-16-le"))
        self.assertIn(f"Line 1: {cure}", printed("\xa0".join(STATE), "solve", "--batch"))
        self.assertIn(f"line 1: {cure}", printed("Épi,R U R' U R U2 R'", "solve", "R", "-o"))
        self.assertIn(f"line 2. {cure}", printed("1,2,3\n1\xa0000,2,3", "scan", "--rgb"))
        rows = "".join("{},{},{},é\n".format(*INKS[letter]) for letter in STATE)
        self.assertIn(STATE, printed("r,g,b,côté\n" + rows, "scan", "--json", "--rgb"))
        profile = answer("profile", "show", "classic")
        for field, expected in (("name", cure), ("remark", "saturation")):
            self.assertIn(expected, printed(json.dumps({**profile, field: "ü"}, ensure_ascii=False), "profile", "show"))

    def test_readings(self):
        rows = [INKS[letter] for letter in STATE]
        decimals = "\n".join(";".join(f"{value / 255:.3f}".replace(".", ",") for value in row) for row in rows)
        reordered = "n,b,g,r\n" + "\n".join(f"{n},{b},{g},{r}" for n, (r, g, b) in enumerate(rows))
        texts = [json.dumps({"RGB": rows}, indent=1)] * 5 + [decimals, reordered, *list(sheets("rgb", rows))[::4]]
        for file in self.saved(texts):
            self.assertEqual(answer("scan", "--rgb", file, "--no-solve")["colours"], STATE)
        wide = self.scratch / "wide.csv"
        wide.write_text(decimals.translate({ord("0") + n: ord("０") + n for n in range(10)}), encoding="utf-8")
        self.assertEqual(answer("scan", "--rgb", wide, "--no-solve")["colours"], STATE)

    def test_profiles(self):
        clean = {**answer("profile", "show", "classic"), "name": "Küche"}
        text = json.dumps(clean, indent=2, ensure_ascii=False)
        for file in self.saved([text, text.replace('"colours"', '"Colours"').replace('"red"', '"RED"')]):
            self.assertEqual(answer("profile", "show", file), clean)

    def test_a_profiles_name_never_leaves_its_folder(self):
        names = ["../../up", "/tmp/x", ".", "50% a\\b: 厨房?"]
        for name in names:
            self.assertEqual(answer("calibrate", PHOTOS, "--save", name)["name"], name)
        self.assertEqual(self.succeeds(PROGRAM, "profile", "list").splitlines()[2:], sorted(names))
        folders = {file.parent for file in self.scratch.rglob("*.json")}
        self.assertEqual(folders, {Path(os.environ["XDG_CONFIG_HOME"], "cubelens/profiles")})
        self.assertIn("too long", answer("calibrate", PHOTOS, "--save", "x" * 300)["error"]["message"])

    def test_a_profile_replaces_another_only_when_asked_to(self):
        first = answer("calibrate", PHOTOS, "--save", "kitchen")
        warm = ["calibrate", ROOT / "samples/stickerless-warm", "--save"]
        self.assertIn("Add --replace", answer(*warm, "kitchen")["error"]["message"])
        self.assertIn("built in", answer(*warm, "default")["error"]["message"])
        self.assertEqual(answer("profile", "show", "kitchen"), first)
        self.assertEqual(answer(*warm, "kitchen", "--replace"), answer("profile", "show", "kitchen"))
        self.assertNotEqual(answer("profile", "show", "kitchen"), first)

    def converted(self, kind, *options):
        folder = self.scratch / f"mes photos é {len(list(self.scratch.iterdir()))}"
        folder.mkdir()
        for photo in PHOTOS.glob("*.jpg"):
            self.succeeds("convert", photo, *options, f"{kind}:{folder / photo.name}")
        for litter in (".DS_Store", "._1.jpg", "Thumbs.db"):
            (folder / litter).write_bytes(b"\0\5\x16\7")
        return folder

    def test_pictures(self):
        for kind, *options in (
            ["png48"],
            ["png32", "-alpha", "set", "-channel", "A", "-evaluate", "set", "80%"],
            ["jpg", "-colorspace", "CMYK"],
            ["png8"],
            ["jpg", "-interlace", "Plane"],
        ):
            with self.subTest(kind=kind, options=options):
                scan = answer("scan", self.converted(kind, *options), "--no-solve")
                self.assertEqual((scan["status"], scan["colours"], scan["left_out"]), ("ok", STATE, []))
        self.assertIn("shades of grey", run(PROGRAM, "scan", self.converted("jpg", "-colorspace", "Gray")).stderr)
