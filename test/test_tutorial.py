"""The tutorial, as written, from a list of commands to a robot that moves."""

import re
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from support.pages import ROOT, SAVED_FILE, blocks, commands
from thematic_ros.cli.main import main

PAGE = ROOT / "docs" / "tutorial.md"


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """Save the page's files, and run its commands that need no ROS."""
    monkeypatch.chdir(tmp_path)
    for name, content in SAVED_FILE.findall(PAGE.read_text()):
        Path(name).write_text(content)
    with redirect_stdout(StringIO()) as output:
        assert [main(words) for words in commands(PAGE, "sh")] == [0] * 8
    return output.getvalue()


def test_the_commands_show_what_the_page_says(printed):
    assert "isolate gas" in printed
    assert "move_on_when_done" in printed
    assert "or: check the fuse box" in printed
    assert re.findall(r"commands: (.*)", printed) == [
        "drive(back, 0.9144 m)",
        "turn(right, 90 deg)",
    ]
    assert Path("report.html").stat().st_size


def test_the_robot_answers_and_moves_as_the_table_says(graph, printed):
    from geometry_msgs.msg import Twist  # the fixture has skipped where there is no ROS
    from std_msgs.msg import String

    shutil.copy(ROOT / "examples" / "planner.py", ".")
    programs = {"thematic": Path(sys.executable).with_name("thematic"), "python": sys.executable}
    lines = [line.split()[1:] for line in blocks(PAGE, "console")[0].splitlines()]
    _, watch, planner, typist = [
        graph.spawn([programs[program], *words, *graph.ros_args()], stdin=subprocess.PIPE)
        for program, *words in lines
    ]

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
    rows = re.findall(r"^\| ([a-z].*?) \|(.*?)\|(.*?)\|$", PAGE.read_text(), re.MULTILINE)
    assert len(rows) == 6
    for typed, sentence, log in rows:
        since = len(planner.output)
        types(typed)
        until_done(sentence.strip(), log.strip(), since)
    assert any(each.angular.z < 0 for each in wheels)
    graph.until(lambda: wheels[-1] == Twist())
    typist.popen.stdin.close()
    assert graph.finish(typist) == 0
