"""The lines of the README and the tutorial that need the `ros2` program."""

import pytest
import yaml

pytest.importorskip("launch_ros", reason="ros2 launch is not installed")
pytest.importorskip("ros2topic", reason="ros2 topic is not installed")

from support.newcomer import README, make_the_robot_move, predict_the_next_theme
from support.pages import blocks


def test_the_readme_shows_what_arrives_on_the_topic(graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    echoed = predict_the_next_theme(graph, ros2=True)
    first = yaml.safe_load(echoed[echoed.index("header:") :].partition("\n---\n")[0])
    candidates = [
        {
            "theme": {"name": each["theme"]["name"]},
            "change": each["change"],
            "probability": round(each["probability"], 2),
        }
        for each in first["candidates"]
    ]
    arrived = {"candidates": candidates, "new_theme": round(first["new_theme"], 2)}
    assert arrived == yaml.safe_load(blocks(README, "yaml")[0])


def test_the_tutorials_robot_moves_under_the_launch_file(graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert any(each.angular.z < 0 for each in make_the_robot_move(graph, ros2=True))
