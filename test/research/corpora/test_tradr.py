import json
import shutil

import pytest

from thematic_ros import InputError, load_source
from thematic_ros.cli.main import main
from thematic_ros.offline.learning.folds import folds
from thematic_ros.research.corpora import tradr


@pytest.mark.parametrize("language", tradr.LANGUAGES)
def test_the_rows_and_the_shipped_labels_give_the_labelled_exercises(shared, language):
    for dialogue in load_source(f"tradr:{language}"):
        lines = (shared / f"data/tradr/{language}/{dialogue.group}.jsonl").read_text().splitlines()
        for said, record in zip(dialogue.utterances, map(json.loads, lines), strict=True):
            for field in ("id", "speaker", "to", "text"):
                assert getattr(said, field) == record[field]
            assert [theme.name for theme in said.themes] == [t["name"] for t in record["themes"]]
            assert (said.acts == ("call",)) == (record["corpus_act"] == "Kontakt_Anfrage")
        mission = dialogue.mission
        assert (mission.language, len(mission.team) > 2) == (language, True)


def test_an_exercises_german_and_english_share_a_fold(shared):
    for fold in folds(load_source("tradr:de") + load_source("tradr:en")):
        assert {d.group for d in fold.train}.isdisjoint(d.group for d in fold.test)
        assert {d.name[:2] for d in fold.test} == {"de", "en"}


def test_upstreams_rows_give_the_german_and_say_what_the_english_needs(
    shared, tmp_path, monkeypatch
):
    monkeypatch.setenv("THEMATIC_DATA", str(tmp_path))
    with pytest.raises(InputError, match="thematic data fetch tradr"):
        load_source("tradr:de")
    shutil.copytree(
        shared / "data/tradr", tmp_path / "tradr", ignore=shutil.ignore_patterns("de", "en")
    )
    (exercise,) = load_source("tradr:de:exercise10")
    assert (len(exercise.utterances), exercise.mission.team) == (53, ())
    with pytest.raises(InputError, match="your own translation"):
        load_source("tradr:en")


def test_the_shipped_labels_are_what_the_command_builds(shared, tmp_path):
    (tmp_path / "out").mkdir()
    folder = str(shared / "data/tradr")
    assert main(["data", "tradr-labels", folder, "-o", str(tmp_path / "out")]) == 0
    built = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    assert built == {path.name: path.read_text() for path in tradr.LABELS.iterdir()}
