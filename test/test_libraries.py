import ast
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pytest

from thematic_ros import InputError, load_source
from thematic_ros.libraries import REQUIREMENTS, pip_command
from thematic_ros.offline.sources import write_bag


def refusal_without(module, *words):
    code = (
        f"import sys; sys.modules[{module!r}] = None;"
        "from thematic_ros.cli.main import main; sys.exit(main())"
    )
    result = subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("source", ["tunnel {0}/new", "{0}/bag {0}/new.jsonl"])
def test_a_missing_rosbags_is_named_with_its_command(tmp_path, source):
    write_bag(tmp_path / "bag", load_source("tunnel"))
    refusal = refusal_without("rosbags", "convert", *source.format(tmp_path).split())
    assert "pip install 'rosbags>=" in refusal


def test_any_missing_library_is_named_with_its_command():
    assert "run `pip install PyYAML`" in refusal_without("yaml", "check", "tunnel")


def test_every_library_that_is_imported_can_be_named():
    imported = set()
    for path in (Path(__file__).parents[1] / "thematic_ros").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [n.name for n in node.names]
                imported |= {name.partition(".")[0] for name in names}
    from_ros = {name for name in imported if name.endswith(("_msgs", "_srvs", "_interfaces"))}
    known = {*sys.stdlib_module_names, *from_ros, "rclpy", "thematic_ros", *REQUIREMENTS}
    assert imported - known == set()


def test_the_command_suits_a_python_that_the_system_manages(tmp_path, monkeypatch):
    (tmp_path / "EXTERNALLY-MANAGED").touch()
    monkeypatch.setattr(sysconfig, "get_path", lambda _: tmp_path)
    monkeypatch.setattr(sys, "prefix", "/a/venv")
    assert pip_command(".[asr]") == "pip install '.[asr]'"
    monkeypatch.setattr(sys, "prefix", sys.base_prefix)
    assert pip_command(".[asr]") == "pip install --user --break-system-packages '.[asr]'"


def test_an_old_library_is_named_only_for_the_files_that_need_it(tmp_path, monkeypatch):
    monkeypatch.setattr(metadata, "version", lambda _: "5.2.0")
    (tmp_path / "d.jsonl").write_text('{"text": "go"}')
    (tmp_path / "d.csv").write_text("text\ngo")
    assert load_source(tmp_path / "d.jsonl")[0].utterances[0].text == "go"
    with pytest.raises(InputError, match=r"d\.csv: .*pip install 'chardet>=7\.2'"):
        load_source(tmp_path / "d.csv")
