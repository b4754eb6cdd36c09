"""The examples in docs/rules.md."""

import re
from pathlib import Path

from thematic_ros import load_model
from thematic_ros.cli.main import main
from thematic_ros.paths import CONFIG

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")


def blocks(language):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", MANUAL, re.DOTALL | re.MULTILINE)
    return [text for name, text in found if name == language]


def test_the_model_examples_load(tmp_path):
    added, whole = blocks("yaml")
    default = (CONFIG / "models" / "default.yaml").read_text("utf-8")
    for text, last in [(default + added, "problems_come_back"), (whole, "some_theme")]:
        (tmp_path / "mine.yaml").write_text(text, "utf-8")
        assert load_model(tmp_path / "mine.yaml").rules[-1].name == last


def test_the_alchemy_example_prints_what_is_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for text in blocks(""):
        Path(text.split()[1]).write_text(text)
    command, _, shown = blocks("console")[0].partition("\n")
    assert main(command.split()[2:]) == 0
    assert capsys.readouterr().out == shown
