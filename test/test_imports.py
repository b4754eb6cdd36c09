import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "thematic_ros"
# A package may import itself and those on earlier lines. The modules at the top come first.
LAYERS = [
    {"language"},
    {"dialogue", "logic"},
    {"understanding", "priming"},
    {"prediction"},
    {"repair"},
    {"clarification", "guide", "speech"},
    {"sources"},
    {"training"},
    {"evaluation"},
    {"report"},
    {"ros"},
    {"benchmarks"},
    {"cli"},
]
LEVEL = {package: level for level, packages in enumerate(LAYERS) for package in packages}
ROS_ONLY = ("rclpy", "rcl_interfaces", "thematic_ros.msg", "std_msgs", "std_srvs", "launch")


def imports_of(package):
    for path in (PACKAGE / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path.name, f"{node.module}.{alias.name}") for alias in node.names)


def test_every_package_has_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LEVEL)


@pytest.mark.parametrize("package", sorted(LEVEL))
def test_imports_run_one_way(package):
    barred = [f"thematic_ros.{p}." for p in LEVEL if p != package and LEVEL[p] >= LEVEL[package]]
    barred += [] if package in ("ros", "benchmarks") else [f"{name}." for name in ROS_ONLY]
    found = [each for each in imports_of(package) if f"{each[1]}.".startswith(tuple(barred))]
    assert found == []


def test_predicting_loads_neither_ros_nor_the_heavy_libraries():
    script = (
        "import sys; from thematic_ros import Predictor, Utterance;"
        "Predictor().hear(Utterance('open the hatch'));"
        "print(sorted({'rclpy', 'scipy', 'sklearn', 'rosbags'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("[]\n", "")
