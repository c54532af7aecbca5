import gc
import resource
import signal
import subprocess
import sys
import time

import cubelens
import numpy
from PIL import Image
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

    def test_serves_a_robot_and_a_trainee(self):
        solution = cubelens.Solver(faces="RFDLB", quarter_turns=True, time_ms=0).solve(cubelens.Cube(SCRAMBLED))
        self.assertTrue(solves(solution.moves, SCRAMBLED))
        self.assertNotIn("U", solution.moves)
        self.assertEqual(solution.length, len(solution.moves.split()) + solution.moves.count("2"))
        self.assertEqual(cubelens.Solver("cfop", all=True).solve(cubelens.Cube("1. U")).crosses[0], ("yellow", ""))
        self.assertRaises(cubelens.CubeError, cubelens.Solver, faces="Q")

    def test_solves_to_a_goal_and_by_roux_and_scrambles_for_a_case(self):
        cube = cubelens.Cube("F R U")
        self.assertEqual(cubelens.Solver(goal="cross", cross="yellow").solve(cube).moves, "R' F'")
        self.assertEqual(cubelens.Solver(target="?" * 27 + "?D?DDD?D?" + "?" * 18).solve(cube).length, 2)
        self.assertEqual(cubelens.Solver(costs={"quarter": 7}).solve(cube).cost, 21)
        self.assertEqual(len(cubelens.Solver(centres="2?????").solve(cubelens.Cube()).moves.split("U2")) % 2, 0)
        case = cubelens.Cube(cubelens.scramble(practice="CMLL H rows", seed=1))
        stages = cubelens.Solver("roux").solve(case).stages
        self.assertEqual([stage.case for stage in stages], [None, None, "H rows", None])
        self.assertRaises(cubelens.CubeError, cubelens.Solver, goal="roof")
        with self.assertRaises(cubelens.CubeError) as caught:
            cubelens.Cube("?" * 20 + SCRAMBLED[20:])
        self.assertEqual(caught.exception.code, "unknown_sticker")

    def test_solves_a_big_cube(self):
        cube = cubelens.Cube("(Rw U 3Fw' D2 L)7", size=6)
        self.assertTrue(cube.apply(cubelens.Solver("beginner").solve(cube).moves).is_solved)
        self.assertEqual(cubelens.Solver().solve(cubelens.Cube("3Rw U", size=7)).moves, "U' 3Rw'")

    def test_takes_bytes_and_lists_and_says_how_it_read_them(self):
        faces = [SCRAMBLED[first:][:9] for first in range(0, 54, 9)]
        for source in (SCRAMBLED.encode(), list(SCRAMBLED), faces, [list(face) for face in faces], numpy.array(faces)):
            self.assertEqual(cubelens.Cube(source).facelets, SCRAMBLED)
        self.assertTrue(solves(cubelens.solve(list(SCRAMBLED)), SCRAMBLED))
        self.assertRaises(cubelens.CubeError, cubelens.Cube, list(range(54)))
        self.assertEqual(cubelens.Cube("Rw U F' Uw2 L " * 9).read_as, "a 4x4x4 scramble of 45 turns")
        self.assertEqual(cubelens.Solver().solve(cubelens.Cube("R U")).read_as, "a 3x3x3 scramble of 2 turns")
        self.assertEqual(cubelens.Cube("R U").apply("F").read_as, "")

    def test_ctrl_c_ends_a_search_and_leaves_the_solver_fit_for_the_next(self):
        script = f"""import cubelens, threading
solver = cubelens.Solver(time_ms=3_600_000)
print(solver.solve(cubelens.Cube("R")).moves, flush=True)
try:
    solver.solve(cubelens.Cube("{SCRAMBLED}"))
except KeyboardInterrupt:
    for thread in threading.enumerate()[1:]:
        thread.join()
    print(solver.solve(cubelens.Cube("U")).moves)"""
        with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as python:
            self.addCleanup(python.kill)
            self.assertEqual(python.stdout.readline(), "R'\n")
            time.sleep(1)
            python.send_signal(signal.SIGINT)
            self.assertEqual(python.communicate(timeout=60)[0], "U'\n")

    def test_scans_rgb_arrays_and_pillows_images_and_asks_when_the_order_is_wrong(self):
        images = [Image.open(photo) for photo in sorted((ROOT / "samples/stickered").glob("*.jpg"))]
        arrays = [numpy.asarray(image) for image in images]
        truth = answer("scan", ROOT / "samples/stickered")["colours"]
        for scan in (cubelens.scan(images), cubelens.scan(arrays, order="rgb")):
            self.assertEqual((scan.status, scan.colours, scan.note), ("ok", truth, None))
        self.assertEqual(cubelens.scan(images[0]).faces[0].source, images[0].filename)
        mistaken = cubelens.scan(arrays)
        self.assertEqual((mistaken.status, mistaken.colours), ("unsure", truth))
        self.assertIn("RGB pixels are given as BGR", mistaken.question)
        self.assertRaisesRegex(cubelens.CubeError, "no order", cubelens.scan, arrays, order="grb")

    def test_scans_paths_and_arrays_as_the_command_does(self):
        folder = ROOT / "samples/stickered"
        told = answer("scan", folder)
        scan = cubelens.scan(folder)
        self.assertLessEqual(set(told), set(vars(scan)))
        self.assertEqual((scan.status, scan.colours), ("ok", told["colours"]))
        self.assertEqual([vars(face) for face in scan.faces], told["faces"])
        self.assertTrue(solves(scan.solution.moves, scan.colours))

        # Reversing the channels leaves an array whose bytes are in no plain order.
        arrays = [numpy.asarray(Image.open(photo))[..., ::-1] for photo in sorted(folder.glob("*.jpg"))]
        with_alpha = [numpy.dstack([array, array[..., 0]]) for array in arrays]
        for pictures in (arrays, numpy.stack(arrays), iter(with_alpha), [folder / "1.jpg", *arrays[1:]]):
            self.assertEqual(cubelens.scan(pictures, solver=False).colours, told["colours"])
        self.assertEqual(cubelens.scan(arrays[0]).error.code, "missing_face")
        mirrored = [array[:, ::-1] for array in arrays]
        self.assertEqual(cubelens.scan(mirrored).status, "unsure")
        self.assertEqual(cubelens.scan(mirrored, mirror=True).colours, told["colours"])

    def test_says_what_is_wrong_with_a_picture(self):
        self.assertEqual(cubelens.scan(self.scratch / "absent.jpg").error.code, "unreadable_file")
        self.assertEqual(cubelens.scan(numpy.zeros((1, 1, 3), "uint8")).error.code, "no_cube")
        for picture in (numpy.zeros((9, 9), "uint8"), numpy.zeros((9, 9, 3)), numpy.zeros((0, 9, 3), "uint8"), [None]):
            self.assertRaises(cubelens.CubeError, cubelens.scan, picture)
        self.assertRaisesRegex(cubelens.CubeError, "no size 10", cubelens.scan, [], size=10)
        self.assertRaisesRegex(cubelens.CubeError, "nowhere", cubelens.scan, [], profile="nowhere")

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
        self.assertIn(
            "twisted_corner", self.succeeds(sys.executable, "-c", example("libraries.md", "python"), cwd=ROOT)
        )

    def test_the_library_exports_only_its_own_names_and_needs_no_qt_or_opencv(self):
        library = BUILD / "lib/libcubelens.so"
        names = self.succeeds("nm", "-D", "--defined-only", "--format=just-symbols", library).split()
        self.assertIn("cubelens_solve", names)
        self.assertEqual([name for name in names if not name.startswith("cubelens_")], [])
        self.assertNotRegex(self.succeeds("ldd", library), "Qt|opencv")
