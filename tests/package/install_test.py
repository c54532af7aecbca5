"""Uses Cubelens as another project does."""

import os
import sys
import unittest

from product import BUILD, ROOT, Case, example

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(Example C)
{}
add_executable(example example.c)
target_link_libraries(example PRIVATE cubelens::cubelens)
"""
OUTPUT = "2 turns: U' R'\n"
SCANNING = """
#include <cubelens_scan.h>
#include <stdio.h>

int main(void) {
    const unsigned char pixels[2][12] = {{0}};
    const cubelens_picture picture = {pixels[0], 2, 2, 12, CUBELENS_RGBA, NULL};
    cubelens_scanner *scanner = NULL;
    char *json = NULL;
    if (cubelens_scanner_new(NULL, 0, CUBELENS_MAYBE_MIRRORED, &scanner, NULL) ||
        cubelens_scanner_add_picture(scanner, &picture, NULL) || cubelens_scanner_result(scanner, &json, NULL))
        return 1;
    puts(json);
    cubelens_string_free(json);
    cubelens_scanner_free(scanner);
}
"""


class Installed(Case):
    def setUp(self):
        super().setUp()
        self.prefix = self.scratch / "prefix"
        self.succeeds("cmake", "--install", BUILD, "--prefix", self.prefix)
        self.source = self.scratch / "example.c"
        self.source.write_text(example("libraries.md", "c"))

    def test_the_programs_are_built_with_the_man_page_that_is_installed(self):
        self.assertIn("make-man-page", self.succeeds("ninja", "-C", BUILD, "-t", "commands", "programs"))
        self.assertTrue((self.prefix / "share/man/man1/cubelens.1.gz").is_file())

    def build_with_cmake(self, finding, *settings):
        (self.scratch / "CMakeLists.txt").write_text(PROJECT.format(finding))
        self.succeeds("cmake", "-GNinja", "-S", self.scratch, "-B", self.scratch / "build", *settings)
        self.succeeds("cmake", "--build", self.scratch / "build")
        return self.succeeds(self.scratch / "build/example")

    def test_the_manuals_c_example_builds_through_pkg_config(self):
        (listing,) = self.prefix.rglob("cubelens.pc")
        environment = {**os.environ, "PKG_CONFIG_PATH": listing.parent, "LD_LIBRARY_PATH": listing.parents[1]}
        flags = self.succeeds("pkg-config", "--cflags", "--libs", "cubelens", env=environment).split()
        self.succeeds("cc", "-std=c99", "-pedantic", "-Wall", "-Werror", self.source, "-o", self.scratch / "a", *flags)
        self.assertEqual(self.succeeds(self.scratch / "a", env=environment), OUTPUT)

    def test_and_through_find_package(self):
        self.assertEqual(
            self.build_with_cmake("find_package(Cubelens 1 REQUIRED)", f"-DCMAKE_PREFIX_PATH={self.prefix}"), OUTPUT
        )

    @unittest.skipUnless(os.environ.get("CUBELENS_SLOW_TESTS"), "it builds the library again: set CUBELENS_SLOW_TESTS")
    def test_and_through_fetch_content_without_qt_or_opencv(self):
        finding = example("libraries.md", "cmake").replace("URL_OF_THIS_REPOSITORY", ROOT.as_uri())
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Qt6", "OpenCV", "Boost", "CLI11")]
        self.assertEqual(self.build_with_cmake(finding, *absent), OUTPUT)

    def test_c_scans_pixels_through_find_package(self):
        self.source.write_text(SCANNING)
        finding = "find_package(Cubelens 1 REQUIRED)\nlink_libraries(cubelens::cubelens-scan)"
        self.assertIn('"no_cube"', self.build_with_cmake(finding, f"-DCMAKE_PREFIX_PATH={self.prefix}"))

    def test_a_wheel_scans_and_solves_in_a_fresh_environment(self):
        bare = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "CUBELENS_LIBRARY")}
        python = self.scratch / "fresh/bin/python"
        self.succeeds(sys.executable, "-m", "venv", self.scratch / "fresh", env=bare)
        self.succeeds(python, "-m", "pip", "install", "--no-index", f"--config-settings=build={BUILD}", ROOT, env=bare)
        script = f"import cubelens; print(cubelens.scan('{ROOT}/samples/pocket').solution.length)"
        self.assertIn(int(self.succeeds(python, "-c", script, env=bare, cwd=self.scratch)), range(1, 12))
        self.assertEqual(len(list(self.scratch.glob("fresh/lib/*/site-packages/cubelens/py.typed"))), 1)

    def test_the_python_module_finds_its_libraries_wherever_the_prefix_is_moved(self):
        moved = self.prefix.rename(self.scratch / "moved")
        bare = {name: value for name, value in os.environ.items() if not name.endswith(("LIBRARY", "LIBRARY_PATH"))}
        bare["PYTHONPATH"] = moved / "lib/python3/dist-packages"
        script = f"import cubelens as c; print(c.solve('R U'), c.scan('{ROOT}/samples/pocket').status)"
        self.assertEqual(self.succeeds(sys.executable, "-c", script, env=bare, cwd=self.scratch), "U' R' ok\n")

    def test_the_programs_find_each_other_and_the_samples_come_along(self):
        moves = self.succeeds(self.prefix / "bin/cubelens", "scan", self.prefix / "share/cubelens/samples/stickered")
        self.assertRegex(moves, r"\d+ turns")
