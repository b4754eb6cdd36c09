"""The reference cases, and a small run of the benchmark that tempts it to change an order."""

import runpy

import pytest

from thematic_ros.cli.main import main
from thematic_ros.repair.guards import Guards
from thematic_ros.research.protocols.sound_alike_orders import Trials


@pytest.mark.parametrize("cases", ["safety.yaml", "commands.yaml"])
def test_the_reference_cases_hold(shared, cases):
    failures = runpy.run_path(str(shared / "cases" / "check.py"))["failures"]
    count, failed = failures(shared / "cases" / cases)
    assert count > 30
    assert failed == []


def played(code):
    trials = Trials(code, seed=7)
    for _ in range(4):  # with and without a mission and a confidence
        trials.play_dialogue(50)
    return trials.tally


@pytest.mark.parametrize("code", ["en", "de"])
def test_no_correct_order_comes_out_with_another_meaning(code):
    tally = played(code)
    assert (tally.counts["orders"], tally.changed, tally.respelt) == (200, [], [])
    assert tally.counts["asked"] > tally.counts["unsettled"]


def test_the_benchmark_fails_without_the_guards(monkeypatch, capsys):
    monkeypatch.setattr(Guards, "may_be_silent", lambda *_: True)
    assert main(["bench", "safety", "--orders=100", "--language=en"]) == 1
    assert "came out as" in capsys.readouterr().out
