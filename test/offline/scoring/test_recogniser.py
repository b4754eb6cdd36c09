import json
import re

import pytest

from support.drills import drills
from thematic_ros import Dialogue, Utterance
from thematic_ros.cli.main import main
from thematic_ros.offline.learning import checked_turns
from thematic_ros.offline.scoring import recogniser as scoring
from thematic_ros.offline.scoring.repair_runs import Played
from thematic_ros.offline.sources import write_jsonl


def figures(*turns):
    """Each turn is its confidence, the text heard, the text that came out, and if it passed."""
    played = [
        Played("a", heard, "said", text, 0.5, passed, 0, c) for c, heard, text, passed in turns
    ]
    return {n: e.value for n, e in scoring.against_a_threshold(played, str.__ne__).items()}


def test_the_threshold_passes_as_many_of_the_surest_turns():
    found = figures(
        (0.9, "wrong", "wrong", True),
        (0.8, "wrong", "said", False),
        (0.7, "said", "said", True),
        (0.1, "wrong", "wrong", False),
    )
    assert found == {
        scoring.WRONG: 0.5,
        scoring.WRONG_RATIO: pytest.approx(2 / 3),
        scoring.HELD_BACK: 0.5,
        scoring.SLIPPED: 0.25,
        scoring.THRESHOLD: 0.5,
        scoring.SLIPPED_RATIO: 0.5,
        scoring.ECE: 0,
    }


def test_with_no_confidence_it_draws_lots():
    assert (
        figures((None, "wrong", "wrong", False), (None, "said", "said", True))[scoring.THRESHOLD]
        == 0.25
    )


def test_a_perfect_recogniser_gives_no_ratio():
    assert scoring.SLIPPED_RATIO not in figures((0.9, "said", "said", True))


@pytest.mark.parametrize("count", [1, 15, 20])
def test_a_learning_curve_takes_so_many_turns(count):
    assert len(checked_turns(list(scoring.some_turns(drills(3), count)), ["robot"])) == count


def test_the_command_holds_out_what_it_scores(tmp_path, capsys):
    """Only the second drill shows the team's spelling, so no model that scores it knows that."""
    turns = [
        Utterance("go to the ramp", "anna", dialogue="first", said="go to the ramp"),
        Utterance("bring the hand lamp", "anna", dialogue="second", said="bring the handlamp"),
    ]
    write_jsonl(path := tmp_path / "drills.jsonl", [Dialogue("", (each,) * 6) for each in turns])
    assert main(["evaluate", "repair", str(path), "--folds", "2", "--format", "json"]) == 0
    by_spelling, by_meaning = json.loads(capsys.readouterr().out).values()
    assert [row["wrong"]["value"] for row in by_spelling.values()] == [0.5] * 3
    assert by_meaning["the recogniser"]["wrong"]["value"] == 0

    assert main(["train", "language-model", str(path), "-o", str(model := tmp_path / "m")]) == 0
    assert main(["evaluate", "repair", str(path), "--language-model", str(model)]) == 0
    printed = capsys.readouterr().out
    assert re.search(r"^with --language-model +0\.0%", printed, re.MULTILINE)
    assert "With --language-model, expect" in printed


def test_a_source_with_no_transcripts_is_refused(capsys):
    assert main(["evaluate", "repair", "tunnel"]) == 2
    assert "`said`" in capsys.readouterr().err
