"""Builds the Python wheel, as PEP 517 asks. It needs CMake and no Python package, so that pip needs no index.

With `--config-settings scanner=off` the wheel has the solver alone, and needs no OpenCV to build or to run.
"""

import base64
import hashlib
import os
import re
import subprocess
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VERSION = re.findall(r"project\(Cubelens VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
NAME = f"cubelens-{VERSION}"
METADATA = f"""Metadata-Version: 2.1
Name: cubelens
Version: {VERSION}
Summary: Scans and solves Rubik's cubes
Requires-Python: >=3.10
""".encode()

Settings = dict[str, str] | None


def built_libraries(settings: dict[str, str], scratch: str) -> dict[str, bytes]:
    """`build` names a folder in which CMake has been run already."""
    build = Path(settings.get("build", scratch))
    if "build" not in settings:
        scanner = f"-DCUBELENS_SCANNER={settings.get('scanner', 'on').upper()}"
        subprocess.run(
            ["cmake", "-S", ROOT, "-B", build, "-DCMAKE_BUILD_TYPE=Release", "-DCUBELENS_TERMINAL=OFF", scanner],
            check=True,
        )
    subprocess.run(["cmake", "--build", build, "--target", "libraries", "-j", str(os.cpu_count() or 1)], check=True)
    libraries = (library for pattern in ("lib/*.so.1", "lib/*.1.dylib", "bin/*.dll") for library in build.glob(pattern))
    return {f"cubelens/{library.name}": library.read_bytes() for library in libraries}


def recorded(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"{NAME}.dist-info"
    with tempfile.TemporaryDirectory() as scratch:
        files = built_libraries(config_settings or {}, scratch)
    for source in sorted((ROOT / "bindings/python/cubelens").glob("*py*")):
        if source.is_file():
            files[f"cubelens/{source.name}"] = source.read_bytes()
    files[f"{info}/METADATA"] = METADATA
    files[f"{info}/NOTICES.md"] = (ROOT / "packaging/NOTICES.md").read_bytes()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: cubelens\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = ("".join(recorded(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    with zipfile.ZipFile(Path(wheel_directory) / f"{NAME}-{tag}.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return f"{NAME}-{tag}.whl"


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    archive = Path(sdist_directory).resolve() / f"{NAME}.tar.gz"
    described = f"--add-virtual-file={NAME}/PKG-INFO:{METADATA.decode()}"
    subprocess.run(["git", "-C", ROOT, "archive", f"--prefix={NAME}/", described, "-o", archive, "HEAD"], check=True)
    return archive.name
