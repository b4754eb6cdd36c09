import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "thematic_ros"
# A package may import itself and those on earlier lines. The modules at the top come first.
LAYERS = [
    {"errors", "files", "libraries", "paths", "scorer", "yaml_file"},
    {"language"},
    {"dialogue", "logic"},
    {"screening"},
    {"commands"},
    {"repair", "understanding"},
    {"priming"},
    {"prediction"},
    {"clarification"},
    {"state"},
    {"predictor"},
    {"interpreter"},
    {"snapshot"},
    {"speech", "offline"},
    {"ros"},
    {"cli"},
    {"research"},
]
LEVEL = {package: level for level, packages in enumerate(LAYERS) for package in packages}
ROS_ONLY = ("rclpy", "rcl_interfaces", "thematic_ros.msg", "std_msgs", "std_srvs", "launch")
# These import all that they hold at once. The others have modules that need ROS or Whisper.
DOORS = [
    *("language", "dialogue", "logic", "screening", "repair", "understanding", "priming"),
    *("commands", "prediction", "clarification"),
]


def imports_of(package, *, at_start=False):
    """With `at_start`, leave out what a function imports only when it is called."""
    for path in (*PACKAGE.glob(f"{package}.py"), *(PACKAGE / package).rglob("*.py")):
        tree = ast.parse(path.read_text())
        for node in tree.body if at_start else ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path.name, f"{node.module}.{alias.name}") for alias in node.names)


def test_every_package_has_a_layer():
    modules = {path.stem for path in PACKAGE.glob("[!_]*.py")}
    assert modules | {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LEVEL)


@pytest.mark.parametrize("package", sorted(set(LEVEL) - LAYERS[0]))
def test_imports_run_one_way(package):
    """The one way back is that a command loads research when it is asked for."""
    barred = [f"thematic_ros.{p}." for p in LEVEL if p != package and LEVEL[p] >= LEVEL[package]]
    barred += [] if package in ("ros", "research") else [f"{name}." for name in ROS_ONLY]
    imports = imports_of(package, at_start=package == "cli")
    assert [each for each in imports if f"{each[1]}.".startswith(tuple(barred))] == []


@pytest.mark.parametrize("package", sorted(LEVEL))
def test_a_package_is_entered_by_its_front_door(package):
    """A module that is named after its one function is its own door."""
    names = (name.split(".") for _, name in imports_of(package) if "thematic_ros." in name)
    inner = [n for n in names if n[1] in DOORS and n[1] != package and len(n) > 3 and n[2] != n[3]]
    assert inner == []


def test_predicting_loads_neither_ros_nor_the_heavy_libraries():
    script = (
        "import sys; from thematic_ros import Predictor, Utterance;"
        "Predictor().hear(Utterance('open the hatch'));"
        "print(sorted({'rclpy', 'scipy', 'sklearn', 'rosbags'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("[]\n", "")
