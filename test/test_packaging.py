"""What setup.py asks pip for, what package.xml asks rosdep for, and the credits that ship."""

import json
import os
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from support.newcomer import installed
from support.rosdep import MODULE_OF_KEY, python_keys
from thematic_ros.paths import RESOURCE

ROOT = Path(__file__).parents[1]
SHOW_SETUP = """
import json, runpy, setuptools
setuptools.setup = lambda **given: print(json.dumps(given, default=str))
runpy.run_path("setup.py")
"""


def ros_wheels(**variables):
    env = {name: value for name, value in os.environ.items() if "ROS_DISTRO" not in name}
    command = [sys.executable, "-c", SHOW_SETUP]
    given = json.loads(subprocess.check_output(command, cwd=ROOT, env=env | variables))
    wanted = [given["install_requires"], given.get("setup_requires", [])]
    wanted += given["extras_require"].values()
    return [name for names in wanted for name in names if name.startswith("ros-")]


def test_no_ros_wheel_is_installed_over_a_sourced_ros():
    assert ros_wheels(ROS_DISTRO="jazzy") == []


def test_wheels_that_are_asked_for_are_installed():
    assert "rclpy" in ros_wheels(ROS_DISTRO="jazzy", THEMATIC_ROS_DISTRO="jazzy")[0]


def test_each_python_key_is_one_that_rosdistro_has():
    """One unknown key makes `rosdep install` install nothing."""
    assert python_keys("exec_depend") - MODULE_OF_KEY.keys() == set()


def test_pip_installs_the_notice():
    """An editable install is a wheel too, with the same metadata."""
    files = [
        each for found in metadata.distributions(name="thematic_ros") for each in found.files or ()
    ]
    # Once imported, ProbLog has put site-packages on the path again, so we may be found twice.
    notices = [each for each in files if each.name == "NOTICE" and "dist-info" in str(each)]
    assert {each.read_binary() for each in notices} == {(ROOT / "NOTICE").read_bytes()}


def test_the_cmake_project_that_colcon_builds_installs_the_notice():
    pytest.importorskip("thematic_ros.msg", reason="the CMake project was not built")
    assert installed("NOTICE").read_bytes() == (ROOT / "NOTICE").read_bytes()


def test_the_sdist_lists_all_that_cmake_installs(tmp_path):
    command = [sys.executable, "setup.py", "--quiet", "egg_info", "--egg-base", tmp_path]
    env = os.environ | {"THEMATIC_ROS_DISTRO": "none"}
    subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)
    listed = (tmp_path / "thematic_ros.egg-info" / "SOURCES.txt").read_text().splitlines()
    assert {"LICENSE", "NOTICE", "examples/planner.py", "launch/predictor.launch.py"} <= set(listed)


def test_the_notice_credits_each_corpus_and_says_if_its_word_counts_ship():
    entries = (ROOT / "NOTICE").read_text().split("\n\n")
    counted = json.loads((RESOURCE / "repair" / "language_model.json").read_bytes())["trades"]
    fetched = {path.stem for path in (RESOURCE / "corpora").iterdir()}
    assert counted.keys() <= fetched
    for corpus in fetched:
        title = {"apollo17": "apollo 17", "msdc": "minecraft"}.get(corpus, corpus)
        [entry] = [each for each in entries if title in each.partition("\n")[0].lower()][:1]
        assert "Licence:" in entry
        assert ("word counts" in " ".join(entry.split())) == (corpus in counted), corpus
    for path in re.findall(r"(?:resource|config)/[\w/.]*[\w/]", "".join(entries)):
        assert (ROOT / path).exists(), path
