"""The tutorial, as written, from the transcript to the planner."""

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
    assert "cut power" in printed
    assert "move_on_when_done" in printed
    assert "check the fuse box" in printed
    assert Path("report.html").stat().st_size


def test_the_planner_acts_on_the_repaired_order(graph, printed):
    from std_msgs.msg import String  # the fixture has skipped where there is no ROS

    shutil.copy(ROOT / "examples" / "planner.py", ".")
    programs = {"thematic": Path(sys.executable).with_name("thematic"), "python": sys.executable}
    lines = [line.split()[1:] for line in blocks(PAGE, "console")[0].splitlines()]
    *_, planner, typist = [
        graph.spawn([programs[program], *words, *graph.ros_args()], stdin=subprocess.PIPE)
        for program, *words in lines
    ]

    def types(line):
        typist.popen.stdin.write(f"{line}\n".encode())
        typist.popen.stdin.flush()
        graph.diagnostics("theme_clarifier")
        return planner.output

    said = graph.listen(String, "say")
    graph.until(lambda: "halting at: stop" in types("stop"))  # until all have found each other
    graph.until(lambda: "acting on: turn right" in types("turn write"))
    types("check the fuse books")
    graph.until(lambda: "Did you say check the fuse box?" in [each.data for each in said])
    types("yes")
    graph.until(lambda: "acting on: check the fuse box" in planner.output)
    typist.popen.stdin.close()
    assert graph.finish(typist) == 0
