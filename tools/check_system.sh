#!/bin/sh
# Names the system packages that `make setup` needs and this machine lacks.
python=${1:-python3} venv=${2:-.venv}
missing=
python_can() { "$python" -c "$1" 2>/dev/null; }

if ! command -v "$python" >/dev/null; then
    missing=" python3 python3-venv python3-dev"
elif ! python_can 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "thematic_ros needs Python 3.10 or later. Name one: make setup PYTHON=python3.12" >&2
    exit 1
else
    python_can 'import ensurepip, venv' || missing=" python3-venv"
fi

# The messages are compiled for a sourced ROS, and wherever setup.py selects the ROS wheels.
[ "$(uname -sm)" = "Linux x86_64" ] && usual=kilted || usual=none
if [ -n "$ROS_DISTRO" ] && [ -z "$THEMATIC_ROS_DISTRO" ]; then
    usual=$ROS_DISTRO
    command -v colcon >/dev/null || missing="$missing python3-colcon-common-extensions"
    if ls -d "$venv"/lib/python*/site-packages/rclpy >/dev/null 2>&1; then
        echo "$venv holds ROS wheels, which would hide the sourced ROS $ROS_DISTRO." >&2
        echo "Remove $venv, or use a shell without ROS." >&2
        exit 1
    fi
fi
if [ "${THEMATIC_ROS_DISTRO:-$usual}" != none ]; then
    command -v "${CXX:-g++}" >/dev/null || missing="$missing g++"
    if command -v "$python" >/dev/null; then
        python_can 'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")' ||
            missing="$missing python3-dev"
    fi
fi

if [ -n "$missing" ]; then
    echo "System packages are missing. On Debian or Ubuntu, run:" >&2
    echo "  sudo apt-get install$missing" >&2
    exit 1
fi
