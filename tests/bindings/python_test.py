import gc
import resource
import sys

import cubelens
from product import BUILD, ROOT, SCRAMBLED, Case, answer, example, solves


class Python(Case):
    def test_stands_in_for_kociemba(self):
        self.assertTrue(solves(cubelens.solve(SCRAMBLED), SCRAMBLED))
        pattern = cubelens.Cube("R U F").facelets
        self.assertEqual(answer("apply", cubelens.solve(SCRAMBLED, pattern), "--from", SCRAMBLED)["facelets"], pattern)
        with self.assertRaises(ValueError) as caught:
            cubelens.solve("U" * 54)
        self.assertEqual(caught.exception.code, "colour_count")

    def test_takes_an_array_and_ones_own_algorithms(self):
        self.assertTrue(cubelens.Cube([[face] * 9 for face in range(6)]).is_solved)
        plls = self.scratch / "plls.csv"
        plls.write_text((ROOT / "data/plls.csv").read_text().replace("\nT,", "\nMy T,"))
        cube = cubelens.Cube("R U R' U' R' F R2 U' R' U' R U R' F'")
        self.assertEqual(cubelens.Solver("cfop", plls=plls).solve(cube).stages[-1].case, "My T")

    def test_solves_a_big_cube(self):
        cube = cubelens.Cube("(Rw U 3Fw' D2 L)7", size=6)
        self.assertTrue(cube.apply(cubelens.Solver("beginner").solve(cube).moves).is_solved)
        self.assertEqual(cubelens.Solver().solve(cubelens.Cube("3Rw U", size=7)).moves, "U' 3Rw'")

    def test_frees_what_it_takes(self):
        def peak_after(rounds):
            for _ in range(rounds):
                cube = cubelens.Cube("R", size=7)
                str(cube)
                self.assertRaises(cubelens.CubeError, cube.apply, "Q")
                cubelens.Solver(time_ms=0).solve(cubelens.Cube("R"))
            gc.collect()
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

        before = peak_after(200)
        # Each round takes over a kilobyte.
        self.assertLess(peak_after(8000) - before, 600)

    def test_the_manuals_example_runs(self):
        self.assertIn("twisted_corner", self.succeeds(sys.executable, "-c", example("libraries.md", "python")))

    def test_the_library_exports_only_its_own_names_and_needs_no_qt_or_opencv(self):
        library = BUILD / "lib/libcubelens.so"
        names = self.succeeds("nm", "-D", "--defined-only", "--format=just-symbols", library).split()
        self.assertIn("cubelens_solve", names)
        self.assertEqual([name for name in names if not name.startswith("cubelens_")], [])
        self.assertNotRegex(self.succeeds("ldd", library), "Qt|opencv")
