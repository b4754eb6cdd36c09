"""Builds ROS interface packages for Python, several times faster than CMake does.

    python interface_build.py SOURCES PREFIX PACKAGE...

It runs ROS's own generators in one process, and links each package into one library. Name a
package after those that it uses.
"""

import json
import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from rosidl_adapter import convert_to_idl
from rosidl_parser import parser

USED = ("std_msgs", "builtin_interfaces", "action_msgs", "service_msgs", "unique_identifier_msgs")
BACKENDS = ["rosidl_typesupport_fastrtps_c", "rosidl_typesupport_introspection_c"]
DISPATCH = "rosidl_typesupport_c"
PARTS = ("rosidl_generator_c", "rosidl_generator_py", DISPATCH, *BACKENDS)
GENERATORS = {
    "rosidl_generator_type_description": ("generate_type_hash",),  # Humble has none
    "rosidl_generator_c": ("generate_c",),
    "rosidl_typesupport_fastrtps_c": ("generate_typesupport_fastrtps_c",),
    "rosidl_typesupport_introspection_c": ("generate_c",),
    DISPATCH: ("generate_c", BACKENDS),
    "rosidl_generator_py": ("generate_py", [DISPATCH]),
}
JOINED = ("*.cpp", "_*_s.c", "*__functions.c", "*__type_support_rosidl_*.c")
ROS = next(
    prefix
    for prefix in map(Path, [*os.environ.get("AMENT_PREFIX_PATH", "").split(":"), sys.prefix])
    if (prefix / "share" / "rosidl_generator_c").is_dir()
)


def generate(package, sources, out, ours):
    folder, share = out / package, sources / package
    files = [path.relative_to(share) for path in sorted(share.glob("*/*"))]
    idls = [convert_to_idl(share, package, file, share).relative_to(share) for file in files]
    for generator, (function, *options) in GENERATORS.items():
        if not find_spec(generator):
            continue
        arguments = {
            "package_name": package,
            "output_dir": str(folder),
            "template_dir": str(ROS / "share" / generator / "resource"),
            "idl_tuples": [f"{share}:{idl}" for idl in idls],
            "ros_interface_files": [str(share / file) for file in files],
            "include_paths": [f"{each}:{ROS / 'share' / each}" for each in USED]
            + [f"{each}:{out / each}" for each in ours],
            "type_description_tuples": [f"{i}:{folder / i.with_suffix('.json')}" for i in idls],
            "target_dependencies": [__file__],
        }
        (file := share / "arguments.json").write_text(json.dumps(arguments))
        getattr(import_module(generator), function)(str(file), *options)
        for path in folder.rglob("*__type_support.c"):  # two generators use this name
            path.rename(path.with_name(f"{path.stem}_{generator}.c"))
        if generator in (*BACKENDS, "rosidl_generator_c"):
            _write_visibility_header(generator, package, folder)
    (folder / "__init__.py").touch()


def _write_visibility_header(generator, package, folder):
    [template] = (ROS / "share" / generator / "resource").glob("*visibility_control.h.in")
    text = template.read_text().replace("@PROJECT_NAME@", package)
    (folder / "msg").mkdir(exist_ok=True)
    (folder / "msg" / template.stem).write_text(
        text.replace("@PROJECT_NAME_UPPER@", package.upper())
    )


def link(package, out, lib):
    """Most of a compiler's time goes on headers, so files of one kind are compiled as one."""
    folder, sources = out / package, []
    for number, pattern in enumerate(JOINED):
        parts = sorted(folder.rglob(pattern))
        sources.append(lib / f"{package}_{number}{parts[0].suffix}")
        sources[-1].write_text("".join(f'#include "{part}"\n' for part in parts))
    joined = {part for pattern in JOINED for part in folder.rglob(pattern)}
    sources += [path for path in folder.rglob("*.c") if path not in joined]
    headers = [out, sysconfig.get_path("include"), np.get_include(), ROS / "include"]
    headers += [path for path in (ROS / "include").iterdir() if (path / path.name).is_dir()]
    names = [f"{each}__{part}" for each in USED for part in PARTS]
    names += ["rosidl_runtime_c", "rosidl_typesupport_fastrtps_cpp", "fastcdr", DISPATCH, *BACKENDS]
    needed = [path for name in names for path in ROS.glob(f"lib/lib{name}.so")]
    needed += lib.glob("*.so.0")
    whole = lib / f"lib{package}.so.0"
    flags = ["-w", "-fPIC", "-shared", f"-Wl,-rpath,{ROS / 'lib'}", *(f"-I{h}" for h in headers)]
    subprocess.run(["cc", *flags, *sources, *needed, "-lstdc++", "-o", whole], check=True)
    (folder / f"{package}_s__{DISPATCH}.so").symlink_to(whole)
    for backend in BACKENDS:
        (lib / f"lib{package}__{backend}.so").symlink_to(whole)


if __name__ == "__main__":
    parser.get_ast_from_idl_string = cache(parser.get_ast_from_idl_string)  # each would parse anew
    sources, prefix, *packages = sys.argv[1:]
    out, lib = Path(prefix, "python"), Path(prefix, "lib")
    lib.mkdir(parents=True)
    with ThreadPoolExecutor(1) as compiler:  # in order, while the next package is generated
        jobs = []
        for package in packages:
            generate(package, Path(sources), out, packages)
            jobs.append(compiler.submit(link, package, out, lib))
    for job in jobs:
        job.result()
