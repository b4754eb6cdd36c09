import json

import pytest

from thematic_ros import load_model
from thematic_ros.cli.main import COMMANDS, main

STATIONS = ["apollo17:station1", "apollo17:station4"]


@pytest.fixture
def output(capsys):
    def run(*words):
        assert main(list(map(str, words))) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert f"usage: thematic {command}" in capsys.readouterr().out


def test_predict_prints_the_designs_record_for_each_utterance(output):
    lines = output("predict", "apollo17:station1", "--model", "thesis", "--format", "jsonl")
    second = [json.loads(line) for line in lines.splitlines()][1]
    assert (second["dialogue"], second["after"]) == ("station1", "u2")
    assert second["heard"]["themes"] == [{"kind": "task", "name": "take core"}]
    assert list(second["themes"][0]) == ["kind", "name", "change", "probability"]
    assert sum(second["change"].values()) == pytest.approx(1)


def test_users_text_cannot_drive_the_terminal(output, tmp_path):
    theme = {"kind": "entity", "name": "[red]\x1b[2J"}
    (tmp_path / "d.jsonl").write_text(json.dumps({"text": "\x1b]0;x\x07", "themes": [theme]}))
    for command in (["predict"], ["explain", "--after", "u1"]):
        shown = output(*command, tmp_path / "d.jsonl")
        assert "[red]" in shown
        assert "\x1b" not in shown


def test_a_learned_model_records_its_data_and_beats_its_unfitted_rules(output, tmp_path):
    output("learn", STATIONS[0], "--rules", "thesis", "-o", tmp_path / "mine.yaml")
    assert load_model(tmp_path / "mine.yaml").learned["data"] == STATIONS[0]
    mine, thesis = (
        json.loads(output("evaluate", STATIONS[1], "--model", model, "--format", "json"))[
            "apollo17"
        ]
        for model in (tmp_path / "mine.yaml", "thesis")
    )
    assert mine["mine"]["ECE"]["high"] < thesis["thesis"]["ECE"]["low"]


def test_cross_validation_pairs_the_model_with_the_regression(output):
    pytest.importorskip("sklearn", reason="the regression needs the train extra")
    text = output("evaluate", *STATIONS, "--cross-validate", "--format", "json")
    figures = {name: own["top-1"]["value"] for name, own in json.loads(text)["apollo17"].items()}
    lead = figures["default"] - figures["regression"]
    assert figures["default less regression"] == pytest.approx(lead)
    assert figures["default"] > figures["recency"]


def test_the_thesis_protocol_gives_every_table(output, tmp_path):
    results = json.loads(output("evaluate", "tunnel", "--protocol", "thesis", "--format", "json"))
    informed, random = (results["scores"][system] for system in ("informed", "random"))
    assert informed["1"]["precision"] == informed["6"]["precision"]
    assert random["1"]["F1"] > random["6"]["F1"]
    assert results["recall_by_change"]["informed"]["shift_new"] == 0
    assert results["wilcoxon_p"]["MLN700 against random"]["recall"] < 0.01


def test_the_ablation_credits_only_a_rule_that_bears_on_the_themes(output, tmp_path):
    (tmp_path / "rules.yaml").write_text(
        "rules:\n"
        "  - {name: base, formula: 'themeIn(Next,f)'}\n"
        "  - {name: useful, formula: 'inLast(f) ^ themeIn(Next,f)'}\n"
        "  - {name: twin, formula: 'themeIn(Next,g)'}\n"
    )
    words = ["apollo17", "--protocol", "ablation", "--model", tmp_path / "rules.yaml", "--folds", 2]
    gains = json.loads(output("evaluate", *words, "--format", "json"))["apollo17"]
    assert gains["useful"]["low"] > 0.01 > abs(gains["twin"]["value"])


def test_only_a_mission_names_new_themes(output):
    text = output(
        "evaluate", *STATIONS, "apollo17:station5", "--protocol", "naming", "--format", "json"
    )
    named = {name: own["named@3"]["value"] for name, own in json.loads(text)["apollo17"].items()}
    assert named["mission"] > named["no mission"] == 0


def test_adapting_calibrates_the_thesis_model(output):
    words = [*STATIONS, "--protocol", "adaptation", "--model", "thesis", "--format", "json"]
    errors = {
        n: own["ECE"]["value"]
        for n, own in json.loads(output("evaluate", *words))["dialogues"].items()
    }
    assert errors["200, adapted"] < errors["0, adapted"] / 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["predict", "tunnel", "--history", "0"], "history must be from 1"),
        (["predict", "tunnel", "--model", "thesys"], "did you mean 'thesis'"),
        (["predict", "apollo17:station1", "--text-only"], "thematic data fetch apollo17"),
        (["explain", "apollo17", "--after", "u2"], "--dialogue"),
        (["explain", "tunnel", "--after", "nope"], "no utterance 'nope'"),
        (["learn", "tunnel", "-o", "talk.jsonl"], "must end in .yaml"),
        (["evaluate", "tunnel", "--cross-validate"], "two groups"),
        (["evaluate"], "name a labelled SOURCE"),
    ],
)
def test_bad_input_exits_with_two_and_one_message(words, cause, capsys):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("names", [["hatch"] * 6, ["hatch", "hatch", "pump"] * 10])
def test_one_short_dialogue_gets_intervals_of_some_width(names, tmp_path, capsys):
    lines = [json.dumps({"themes": [{"kind": "entity", "name": name}]}) for name in names]
    (tmp_path / "one.jsonl").write_text("\n".join(lines))
    assert main(["evaluate", str(tmp_path / "one.jsonl"), "--format", "json"]) == 0
    [figures] = json.loads(capsys.readouterr().out).values()
    for system in ("default", "recency"):
        for measure in ("top-1", "known@3", "change", "shift_old F1"):
            figure = figures[system][measure]
            assert figure["low"] <= figure["value"] <= figure["high"]
            assert figure["high"] - figure["low"] > 0.1
