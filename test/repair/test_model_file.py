import json

import pytest

from thematic_ros import InputError, Utterance
from thematic_ros.cli.main import main
from thematic_ros.repair import SHIPPED, TEAM, Repairer, load_language_model, write_language_model

SAID = ["raise the davit", "lower the davit", "swing the davit out", "check the davit", "go aft"]


def trained(tmp_path, source):
    assert main(["train", "language-model", str(source), "-o", str(tmp_path / "team.json")]) == 0
    return tmp_path / "team.json"


@pytest.fixture
def transcript(tmp_path):
    (tmp_path / "said.txt").write_text("\n".join(SAID * 2) + "\n")
    return tmp_path / "said.txt"


def likeliest(model, text):
    return Repairer(language_model=model).readings(Utterance(text)).readings[0].text


def test_plain_transcripts_teach_a_teams_words(tmp_path, transcript):
    assert likeliest(None, "raise the david") == "raise the david"
    assert likeliest(trained(tmp_path, transcript), "raise the david") == "raise the davit"


def test_a_bag_teaches_the_same_as_its_transcript(tmp_path, transcript):
    assert main(["convert", str(transcript), str(tmp_path / "bag")]) == 0
    from_text = trained(tmp_path, transcript).read_text()
    assert trained(tmp_path, tmp_path / "bag").read_text() == from_text


def test_pairs_teach_a_recognisers_confusions(tmp_path):
    records = [
        record
        for number in range(6)
        for record in (
            {"id": str(number), "text": "go after"},
            {"id": str(number), "text": "go aft", "correction": True},
        )
    ]
    (tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, records)))
    model = load_language_model(trained(tmp_path, tmp_path / "pairs.jsonl"))
    assert model.domains[TEAM].confusions.table["after"] == {"aft": 6}
    assert "after" not in model.domains[TEAM].ngrams.table[""]
    assert likeliest(model, "go after") == "go aft"


def test_a_source_is_never_overwritten(transcript, capsys):
    assert main(["train", "language-model", str(transcript), "-o", str(transcript)]) == 2
    assert "is one of the sources" in capsys.readouterr().err
    assert transcript.read_text().split("\n")[0] == SAID[0]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"format":2', '"format":3', "has format 3; expected 1 or 2"),
        ("thematic_ros language model", "other", "not a file from"),
        ('"trades"', '"trade"', "'trades' is missing"),
        ('"en"', '"xx"', "unknown language"),
        ('"raise":2', '"raise":-2', "must be above 0"),
        ('"raise":2', '"raise":NaN', "must be above 0"),
        ('"raise":2', '"raise":"2"', "damaged"),
        ('"confusions":{}', '"confusions":[1]', "damaged"),
        ('"confusions":{}', '"confusions":', "cut short"),
    ],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, transcript, old, new, fault):
    path = trained(tmp_path, transcript)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=f"team.json.*{fault}"):
        load_language_model(path)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"edits', '"other', "another version"),
        ('"gate"', '"other"', "'gate' is missing"),
        ('"edits', '1,"edits', "damaged"),
    ],
)
def test_a_damaged_ranker_is_refused_by_name(tmp_path, old, new, fault):
    path = tmp_path / "team.json"
    write_language_model(path, {}, ranker=load_language_model().ranker)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=f"team.json.*{fault}"):
        load_language_model(path)


def test_the_shipped_model_holds_no_run_of_words_that_was_said_once():
    for domain in json.loads(SHIPPED.read_text())["trades"].values():
        rows = (row for context, row in domain["ngrams"].items() if context)
        assert min(count for row in rows for word, count in row.items() if word) >= 2
