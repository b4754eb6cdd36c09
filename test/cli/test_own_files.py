"""What the commands load when a team runs them on its own files."""

import subprocess
import sys

from thematic_ros.paths import CONFIG

COMMANDS = [
    "check scout.jsonl",
    "convert scout.jsonl talk.csv --label",
    "predict talk.csv",
    "explain talk.csv --after u3",
    "repair scout.jsonl",
    "report talk.csv",
    "learn talk.csv --rules thesis -o ours.yaml",
    "train language-model talk.csv -o ours.json",
    "train understanding scout.jsonl --out weights",
    "evaluate talk.csv scout.jsonl --model thesis --cross-validate --text-only",
]
SCRIPT = """
import sys
from thematic_ros.cli.main import main

for command in sys.argv[1:]:
    assert main(command.split()) == 0, command
    assert "thematic_ros.research" not in sys.modules, command
assert main(["check", "apollo17:station2"]) == 0
assert "thematic_ros.research" in sys.modules
"""


def test_only_a_corpus_loads_research_and_a_file_named_like_one_does_not(tmp_path):
    lines = (CONFIG / "dialogues" / "tunnel.jsonl").read_text().splitlines()
    (tmp_path / "scout.jsonl").write_text("\n".join(lines[:12]))
    run = [sys.executable, "-c", SCRIPT, *COMMANDS]
    result = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
