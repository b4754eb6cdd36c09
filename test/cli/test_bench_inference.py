import json
import sys

import pytest

from thematic_ros import load_source
from thematic_ros.cli.main import main
from thematic_ros.research.benchmarks import inference_speed
from thematic_ros.research.commands import bench_inference

BENCH = ["bench", "inference", "--networks", "2", "--format", "json"]


@pytest.fixture(autouse=True)
def one_station(monkeypatch):
    monkeypatch.setattr(bench_inference, "load_source", lambda _: load_source("apollo17:station1"))


def test_problog_gives_the_same_marginals(capsys):
    pytest.importorskip("problog", reason="the bench extra is not installed")
    assert main(BENCH) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["networks"] == 2
    assert result["largest_difference"] < 1e-9


def test_a_peer_that_disagrees_fails_the_benchmark(monkeypatch, capsys):
    def even_odds(program):
        return [0.5] * program.count("query(")

    monkeypatch.setattr(inference_speed, "marginals_by_problog", even_odds)
    assert main(BENCH) == 1
    assert "The engines differ" in capsys.readouterr().err


def test_without_problog_its_install_command_is_named(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pysdd", None)
    assert main(BENCH) == 2
    assert "problog PySDD" in capsys.readouterr().err
