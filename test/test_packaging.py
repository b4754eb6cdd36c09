"""What setup.py asks pip for, and package.xml asks rosdep for."""

import json
import os
import subprocess
import sys
from pathlib import Path

from support.rosdep import MODULE_OF_KEY, python_keys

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
