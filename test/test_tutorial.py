"""The tutorial, as written, from a list of commands to a robot that moves."""

import re
import shlex
from pathlib import Path

from support.newcomer import AT_A_DESK, TUTORIAL, make_the_robot_move, save_files
from thematic_ros.cli.main import main


def test_the_commands_show_what_the_page_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save_files(TUTORIAL)
    shown = {}
    for program, *words in map(shlex.split, AT_A_DESK):
        assert (program, main(words)) == ("thematic", 0)
        shown[words[0]] = capsys.readouterr().out
    assert "or: check the fuse box" in shown["repair"]
    assert re.findall(r"commands: (.*)", shown["repair"]) == [
        "drive(back, 0.9144 m)",
        "turn(right, 90 deg)",
    ]
    assert "isolate gas" in shown["predict"]
    assert "boiler room" in Path("report.html").read_text()


def test_the_robot_answers_and_moves_as_the_table_says(graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wheels = make_the_robot_move(graph, ros2=False)
    assert any(each.angular.z < 0 for each in wheels)
    assert any(each.linear.x > 0 for each in wheels)
