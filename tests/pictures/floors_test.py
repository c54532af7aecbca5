"""A quick part of the picture judges: each folder of real pictures has a floor, and no whole cube may be wrong."""

import unittest
from collections import Counter

import figures


@unittest.skipUnless((figures.SHARED / "judge").is_dir(), "the real pictures are not beside the checkout")
class RealPictures(unittest.TestCase):
    def holds(self, row, floor, whole=True, every=1):
        """The floor is a share, since the corpus grows."""
        outcomes = {case["name"]: figures.outcome_of(case) for case in figures.cases_of(figures.ROWS[row])[::every]}
        tally = Counter(outcomes.values())
        misses = {name: outcome for name, outcome in outcomes.items() if outcome != "right"}
        self.assertGreaterEqual(tally["right"], max(1, floor * len(outcomes)), misses)
        if whole:
            self.assertEqual(tally["wrong"], 0, misses)

    def test_sets(self):
        self.holds("set", 0.95)

    def test_big_cubes(self):
        self.holds("big-set", 1)
        self.holds("big-reading", 1)

    def test_pairs(self):
        self.holds("pair", 1)

    def test_videos(self):
        self.holds("video", 1)

    def test_mishaps(self):
        self.holds("mishap", 0.45, every=16)

    def test_tampered_cubes(self):
        self.holds("peeled", 0.9, every=4)
        self.holds("slipped", 0.9, every=4)

    def test_faces(self):
        self.holds("face", 0.95, whole=False)

    def test_corners(self):
        self.holds("corner", 0.88, whole=False)

    def test_negatives(self):
        self.holds("negative", 1)
