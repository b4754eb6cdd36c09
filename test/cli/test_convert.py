import pytest

from thematic_ros import Theme, load_source
from thematic_ros.cli.main import main

TALK = "Operator: Close the gas valve.\nRobot: Is the gas valve the red one?\nOperator: Yes.\n"


@pytest.fixture(autouse=True)
def talk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "talk.txt").write_text(TALK)


def said_in(source):
    return load_source(source)[0].utterances


def test_a_dialogue_passes_through_every_format_unchanged(tmp_path):
    steps = [["a"], ["b.csv"], ["c", "--storage", "sqlite3", "--separate-acts"], ["d.tsv"]]
    source = "tunnel"
    for step in [*steps, ["e.jsonl"]]:
        assert main(["convert", source, *step]) == 0
        source = step[0]
    assert said_in(source) == said_in("tunnel")
    assert (tmp_path / "a/dialogue_0.mcap").exists()
    assert (tmp_path / "c/dialogue_0.db3").exists()


def test_a_first_labelling_can_be_corrected_and_keeps_its_corrections(tmp_path):
    assert main(["convert", "talk.txt", "first.csv", "--label", "--mission", "tunnel"]) == 0
    first = said_in("first.csv")
    assert Theme("entity", "gas valve") in first[1].themes
    assert "question" in first[1].acts
    assert all(said.id and said.themes and said.acts is not None for said in first)

    table = tmp_path / "first.csv"
    table.write_text(table.read_text().replace("entity: gas valve", "entity: stopcock"))
    assert main(["convert", "talk.txt", "first.csv", "--label"]) == 2
    assert main(["convert", "first.csv", "second.jsonl", "--label"]) == 0
    assert Theme("entity", "stopcock") in said_in("second.jsonl")[1].themes
    assert main(["convert", "talk.txt", "first.csv", "--label", "--force"]) == 0
    assert "stopcock" not in table.read_text()


def test_labelling_leaves_partials_and_noise_as_they_were(tmp_path):
    lines = ['{"text": "clo", "partial": true}', '{"text": ""}', '{"text": "close the hatch"}']
    (tmp_path / "live.jsonl").write_text("\n".join(lines))
    assert main(["convert", "live.jsonl", "out.jsonl", "--label"]) == 0
    *untouched, final = said_in("out.jsonl")
    assert tuple(untouched) == said_in("live.jsonl")[:2]
    assert final.themes


def test_printed_predictions_load_as_the_labelled_dialogue(tmp_path, capsys):
    lines = ['{"text": "close the hatch"}', '{"text": ""}']
    lines.append('{"text": "is it shut?", "speaker": "Ann", "start": 9}')
    (tmp_path / "talk.jsonl").write_text("\n".join(lines))
    assert main(["predict", "talk.jsonl", "--format", "jsonl"]) == 0
    (tmp_path / "predicted.jsonl").write_text(capsys.readouterr().out)
    first, second = said_in("predicted.jsonl")
    assert (first.id, first.text, second.speaker, second.start) == (
        "u1",
        "close the hatch",
        "Ann",
        9,
    )
    assert first.themes
    assert "question" in second.acts


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mine.jsonl", "./mine.jsonl"], "is the source itself"),
        (["mine.jsonl", "link.jsonl", "--label", "--force"], "is the source itself"),
        (["talk.txt", "bag", "--force"], "already exists"),
        (["talk.txt", "mine.jsonl"], "replace it with --force"),
        (["talk.txt", "out.mcap"], "name a bag's folder"),
        (["talk.txt", "out.jsonl", "--separate-acts"], "are for bags"),
        (["talk.txt", "out.jsonl", "--mission", "tunnel"], "only with --label"),
        (["talk.txt", "nowhere/bag"], "cannot be written"),
        (["missing.txt", "mine.jsonl"], "no such file"),
    ],
)
def test_a_refused_conversion_changes_nothing(tmp_path, capsys, arguments, cause):
    def everything():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    assert main(["convert", "talk.txt", "bag"]) == main(["convert", "talk.txt", "mine.jsonl"]) == 0
    (tmp_path / "link.jsonl").symlink_to("mine.jsonl")
    before = everything()
    assert main(["convert", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert everything() == before
