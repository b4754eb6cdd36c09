"""The README, as written. test/launch has the lines that need the `ros2` program."""

import re
import sys

import pytest
import yaml

from support import newcomer
from support.newcomer import README, TUTORIAL, commands_in, run
from support.pages import ROOT, blocks


@pytest.mark.parametrize("page", [README, TUTORIAL], ids=lambda page: page.name)
def test_a_page_has_no_command_that_no_test_runs(page):
    commands = commands_in(page.read_text())
    assert len(commands) > 5
    assert [each for each in commands if each not in newcomer.FOLLOWED] == []


@pytest.mark.parametrize("added", ["Run `pip install it`.", "```bash\nls\n```", "```\nls\n```"])
def test_a_new_command_is_noticed(added):
    text = README.read_text()
    assert len(commands_in(f"{text}\n{added}\n")) == len(commands_in(text)) + 1


def test_the_first_commands_run_the_demo_and_the_tests():
    """`make setup`, on which both depend, and `make test` are what CI runs to get here."""
    pytest.importorskip("rclpy", reason="ROS is not installed")
    demo, test, activate = (line.partition("#")[0] for line in newcomer.SETTING_UP)
    here = f"--assume-old=setup VENV='{sys.prefix}'"
    shown = run(f"{demo} {here}", cwd=ROOT)
    assert "Apollo 17" in shown
    assert "go_to(bay two)" in shown
    assert "/bin/pytest" in run(f"{test} {here} --dry-run", cwd=ROOT)
    activate = activate.replace(".venv", sys.prefix)
    found = run(f"PATH=/usr/bin:/bin; {activate}; command -v thematic", executable="bash")
    assert found.startswith(sys.prefix)


def test_the_first_prediction_is_the_one_that_is_shown(graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    watched = newcomer.predict_the_next_theme(graph, ros2=False)
    shown = yaml.safe_load(blocks(README, "yaml")[0])
    expected = [(each["probability"], each["theme"]["name"]) for each in shown["candidates"]]
    expected.append((shown["new_theme"], "a new theme"))
    found = re.findall(r"(\d+)%  (.*)", watched)[:3]
    assert [(int(percent) / 100, name) for percent, name in found] == expected


def test_typed_turns_give_the_orders_in_the_table(tmp_path, monkeypatch):
    pytest.importorskip("rclpy", reason="ROS is not installed")
    monkeypatch.chdir(tmp_path)
    newcomer.save_files(README)
    rows, (line,) = newcomer.table(README), newcomer.TYPING
    shown = run(line, input="".join(f"{typed}\n" for typed, _, _ in rows))
    assert len(rows) == 4
    for _, says, gets in rows:
        assert says in shown
        assert all(each in shown for each in re.findall("`(.*?)`", gets))
