"""Follows the README and the tutorial as they are written, in a shell.

Each list below is read from its page, and a test runs all of it. A line that needs the `ros2`
program gives another command after "# without ros2:". test/launch runs the first, and the other
tests the second.
"""

import os
import re
import shlex
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from support.pages import ROOT, SAVED_FILE, blocks

README, TUTORIAL = ROOT / "README.md", ROOT / "docs" / "tutorial.md"
WITHOUT_ROS2 = "# without ros2:"
_PROGRAMS = r"thematic|ros2|make|pip|python3?|source|colcon|rosdep|git|cd|cp|sudo|apt|export"


def lines(block):
    return [line.removeprefix("$ ") for line in block.splitlines() if line.strip()]


def commands_in(text):
    """All that a reader may take for a command: in a block that is no file, or in a sentence."""
    fenced = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
    text = SAVED_FILE.sub("", text)
    typed = [lines(block) for language, block in fenced.findall(text) if language != "yaml"]
    quoted = re.findall(r"`(.*?)`", fenced.sub("", text), re.DOTALL)
    inline = [each for each in quoted if re.match(rf"(?:{_PROGRAMS})\s", each)]
    return [line for block in typed for line in block] + inline


SETTING_UP, TYPING = (lines(block) for block in blocks(README, "sh")[:2])
PREDICTING = lines(blocks(README, "console")[0])
AT_A_DESK = [line for block in blocks(TUTORIAL, "sh") for line in lines(block)]
MOVING = lines(blocks(TUTORIAL, "console")[0])
FOLLOWED = [*SETTING_UP, *TYPING, *PREDICTING, *AT_A_DESK, *MOVING]


def environment():
    """As after `source .venv/bin/activate`, for the environment that runs the tests."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"}


def run(line, **options):
    done = subprocess.run(
        line, shell=True, env=environment(), capture_output=True, text=True, timeout=300, **options
    )
    assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
    return done.stdout


def save_files(page):
    for name, content in SAVED_FILE.findall(page.read_text()):
        Path(name).write_text(content)


def table(page):
    """The rows under "You type": what is typed, what the robot says, and what the planner has."""
    text = page.read_text().partition("| You type |")[2].partition("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in text.splitlines()[2:]]


def installed(name):
    """A file or folder that the CMake project installs, under colcon or under pip."""
    prefixes = [sysconfig.get_path("data"), *os.environ.get("AMENT_PREFIX_PATH", "").split(":")]
    found = (Path(prefix, "share", "thematic_ros", name) for prefix in prefixes if prefix)
    return next((path for path in found if path.exists()), None) or pytest.fail(
        f"{name} is not installed; `make setup` installs again"
    )


def terminal(graph, line, *, ros2):
    """Type a line. It gets the graph's namespace, which keeps the tests apart."""
    with_ros2, _, without = line.partition(WITHOUT_ROS2)
    *before, last = (with_ros2 if ros2 else without or with_ros2).split("&&")
    for command in before:
        run(command)
    words = shlex.split(last)
    if words[:2] == ["ros2", "launch"]:
        words.append(f"namespace:={graph.namespace}")
    elif words[:2] == ["ros2", "topic"]:
        words[3] = graph.namespace + words[3]
        words.append("--no-daemon")  # which would outlive the test
    else:
        words += graph.ros_args()
    return graph.spawn(words, env=environment(), stdin=subprocess.PIPE)


def press_ctrl_c(graph, *processes):
    for process in processes:
        os.killpg(process.popen.pid, signal.SIGINT)
    for process in processes:
        graph.finish(process)
        assert "Traceback" not in process.output, process.output


def predict_the_next_theme(graph, *, ros2):
    """Return what the README's second terminal shows of the first prediction."""
    node_line, watch_line, replay_line = PREDICTING
    node = terminal(graph, node_line, ros2=ros2)
    graph.until(lambda: "ready: " in node.output)
    watch = terminal(graph, watch_line, ros2=ros2)
    graph.until(lambda: graph.node.count_subscribers("theme_prediction"))
    replay = terminal(graph, replay_line, ros2=ros2)
    graph.until(lambda: re.search("\n---\n" if ros2 else r"a new theme\n", watch.output))
    press_ctrl_c(graph, replay, watch, node)
    assert Path("moon", "metadata.yaml").exists()
    return watch.output


def make_the_robot_move(graph, *, ros2):
    """Type the tutorial's table, and return the `Twist`s that the wheels got."""
    from geometry_msgs.msg import Twist  # the graph has skipped where there is no ROS
    from std_msgs.msg import String

    save_files(TUTORIAL)
    for name in ("planner.py", "typist.py"):
        Path(name).write_bytes((installed("examples") / name).read_bytes())
    nodes, watch, planner, typist = (terminal(graph, line, ros2=ros2) for line in MOVING)

    def types(line):
        typist.popen.stdin.write(f"{line}\n".encode())
        typist.popen.stdin.flush()
        graph.diagnostics("theme_clarifier")
        return planner.output

    def until_done(sentence, log, since):
        graph.until(lambda: sentence in ["", *(each.data for each in said)])
        graph.until(lambda: sentence in watch.output and log in planner.output[since:])

    said, wheels = graph.listen(String, "say"), graph.listen(Twist, "cmd_vel")
    # Until all have found each other.
    graph.until(lambda: "acting on: cancel" in types("cancel that") and wheels)
    graph.until(lambda: types("climb the ladder") and said and "I cannot" in watch.output)
    rows = table(TUTORIAL)
    assert len(rows) == 6
    for typed, sentence, log in rows:
        since = len(planner.output)
        types(typed)
        until_done(sentence, log, since)
    graph.until(lambda: wheels[-1] == Twist())
    press_ctrl_c(graph, typist, planner, watch, nodes)
    return wheels
