from collections import Counter
from dataclasses import replace

import pytest

from thematic_ros import load_source
from thematic_ros.research.corpora.act_labels import labelled_acts
from thematic_ros.research.corpora.apollo import TRANSCRIPT
from thematic_ros.research.corpora.catalogue import CORPORA, data_folder, listed_files
from thematic_ros.research.corpora.fetch import missing_files
from thematic_ros.research.corpora.scout import operator_questions, recognised_text


def test_the_data_folder_is_the_users_cache_unless_one_is_set(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert tmp_path not in data_folder().parents
    monkeypatch.delenv("THEMATIC_DATA")
    assert data_folder() == tmp_path / "thematic_ros"


@pytest.mark.parametrize("corpus", CORPORA)
def test_the_lists_name_the_files_that_the_figures_rest_on(shared, corpus):
    folder = data_folder() / corpus
    there = {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}
    upstream = {name for name in there if not name.endswith((".md", ".jsonl", ".yaml"))}
    assert {file.path for file in listed_files(corpus)} == upstream
    assert missing_files(corpus) == []


def test_apollo_works_offline_without_words():
    stretches = load_source("apollo17")
    said = [utterance for stretch in stretches for utterance in stretch.utterances]
    assert (len(stretches), len(said)) == (9, 4040)
    assert all(u.themes and u.acts is not None and u.end and not u.text for u in said)
    assert {d.name for d in stretches if d.group == "station2"} == {"station2", "station2_late"}
    assert labelled_acts(stretches[0]) == ("question", "answer", "acknowledgement")


def test_apollo_with_the_transcript_is_the_labelled_dialogues(shared):
    for stretch in load_source("apollo17"):
        (labelled,) = load_source(shared / f"data/apollo17/dialogues/{stretch.name}.jsonl")
        assert stretch.utterances == labelled.utterances


def test_a_row_that_does_not_fit_is_reported_and_disturbs_no_other(
    shared, tmp_path, monkeypatch, caplog
):
    (whole,) = load_source("apollo17:station1")
    lines = (shared / "data/apollo17" / TRANSCRIPT).read_text().splitlines()
    lines = [line + (" extra" if line.startswith("1220840|") else " ") for line in lines]
    copy = tmp_path / "apollo17" / TRANSCRIPT
    copy.parent.mkdir(parents=True)
    copy.write_text("\r\n".join(["0000001|PAO|another row", *lines]))
    monkeypatch.setenv("THEMATIC_DATA", str(tmp_path))
    first, *rest = whole.utterances
    assert load_source("apollo17:station1")[0].utterances == (replace(first, text=""), *rest)
    assert "1220840 LMP" in caplog.text


@pytest.mark.parametrize("trial", ["p1.09_main1", "p2.01_main1"])
def test_scout_reproduces_the_expected_dialogues(shared, trial):
    (expected,) = load_source(shared / f"data/scout/expected/{trial}.jsonl")
    assert load_source(f"scout:{trial}")[0].utterances == expected.utterances


def test_all_of_scout(shared):
    trials = load_source("scout")
    assert (len(trials), len({trial.group for trial in trials})) == (221, 74)
    assert sum(len(trial.utterances) for trial in trials) == 41_255
    for trial in trials:
        starts = [said.start for said in trial.utterances]
        assert starts == sorted(starts)


def test_an_operators_question_is_a_target_but_not_in_the_history(shared):
    by_id = {said.id: said for said in load_source("scout:p1.09_main1")[0].utterances}
    questions = operator_questions("p1.09_main1")
    assert "5" in questions
    assert "8" not in questions
    assert by_id["5"].acts == ("instruction",)


def test_recogniser_text_is_joined_where_the_spreadsheets_ids_differ(shared):
    pytest.importorskip("openpyxl", reason="the train extra is not installed")
    raw = recognised_text("p4.06_main2")
    said = [u for u in load_source("scout:p4.06_main2")[0].utterances if u.speaker == "operator"]
    assert sum(u.id in raw for u in said) > 0.9 * len(said)
    assert 0.3 * len(said) < sum(raw.get(u.id) == u.text for u in said) < len(said)
    assert recognised_text("p1.09_main1") == {}


def test_multicat(shared):
    trials = {trial.name: trial for trial in load_source("multicat")}
    assert (len(trials), len({trial.group for trial in trials.values()})) == (49, 25)
    assert {said.acts for said in trials["T000602"].utterances} == {None}
    acts = {said.id: said.acts for said in trials["T000605"].utterances}
    # Their tags: x; s in 1a; s^aa in 1b, after a statement; s|qr^cs in 2a; s^ar^cc^co... in 2b.
    assert [acts[f"u{row}"] for row in (1, 3, 5, 6, 7)] == [
        None,
        (),
        ("acknowledgement",),
        ("question",),
        ("answer", "instruction"),
    ]
    masked = Counter("answer" in labelled_acts(trial) for trial in trials.values())
    assert masked == {True: 46, False: 3}
