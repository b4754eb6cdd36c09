from pathlib import Path

import pytest

from support.clarifying import Talk
from thematic_ros import InputError
from thematic_ros.clarification import load_settings


def test_a_file_changes_only_what_it_names(tmp_path):
    path = tmp_path / "mine.yaml"
    text = "wording:\n  confirm: Was that {words}?\nwords:\n  agree: [Si, yes]"
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    talk = Talk(settings=path)
    talk.mumbles("turn left")
    talk.says("si")
    assert talk.spoken == ["Was that turn left?", "Okay, turn left."]


@pytest.mark.parametrize(
    ("reply", "caused"),
    [
        ("yes", [("confirmed", "close the valve")]),
        ("don't close the valve", [("confirmed", "don't close the valve")]),
        ("I don't know", ["Do you mean close the valve?"]),
        ("no", ["Say again?"]),
    ],
)
def test_a_whole_file_of_the_first_release_still_serves(reply, caused):
    talk = Talk(settings=Path(__file__).parents[1] / "release" / "first" / "clarifier.yaml")
    talk.mumbles("close the valve")
    assert talk.says(reply) == caused


@pytest.mark.parametrize("heading", ["format: 1\n", ""])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("costs: {wrong_theme: 4}", "costs: {wrong_order: 4}"),
        ("costs: {wrong_theme: 4, wrong_order: 7}", "costs: {wrong_order: 7}"),
        ("costs: {wrong_theme: 4, wrong_order: }", "costs: {wrong_order: 4}"),
        ("costs: {lost_words: 2, offer: 3}", "costs: {offer: 3}"),
        ("wording: {confirm: '{theme}?', thing: 'the {name}'}", "wording: {confirm: '{words}?'}"),
        ("wording: {confirm: }", "wording: {}"),
    ],
)
def test_format_1_is_migrated(tmp_path, heading, old, new):
    (tmp_path / "old.yaml").write_text(heading + old)
    (tmp_path / "new.yaml").write_text(f"format: 2\n{new}")
    assert load_settings(tmp_path / "old.yaml") == load_settings(tmp_path / "new.yaml")


def test_the_keys_that_a_migration_leaves_out_are_named(tmp_path, caplog):
    path = tmp_path / "mine.yaml"
    path.write_text("costs: {lost_words: 2, wrong_theme: 4}\nevidence: {rivalry: 0.2}")
    load_settings(path)
    assert caplog.messages == [
        f"{path}: these keys have no effect, so delete them: 'lost_words', 'rivalry'"
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("costs:\n  confrim: 2", "2: unknown key 'confrim'; did you mean 'confirm'"),
        ("costs:\n  lost_wrds: 2", "2: unknown key 'lost_wrds'"),
        ("costs:\n  rivalry: 2", "2: unknown key 'rivalry'"),
        ("words:\n  agre:\n    - si", "2: unknown key 'agre'; did you mean 'agree'"),
        ("format: 2\ncosts:\n  wrong_theme: 2", "3: unknown key 'wrong_theme'; did you mean"),
        ("format: 2\nevidence:\n  rivalry: 0.2", "3: unknown key 'rivalry'"),
        ("format: 2\nwording:\n  confirm: Is it {theme}?", "3: 'confirm' may hold {words}"),
        ("format: 3", "1: format 3 needs a newer thematic_ros"),
        ("costs:\n  confirm: -1", "2: 'confirm' must be from 0"),
        ("thresholds:\n  clear_confidence: 60", "2: 'clear_confidence' must be from 0 to 1"),
        ("evidence:\n  repeat_misheard: 1", "2: 'repeat_misheard' must be from 0 to 0.95"),
        ("limits:\n  max_questions: 0", "2: 'max_questions' must be from 1 to 10"),
        ("wording:\n  confirm: Is it {thing}?", "2: 'confirm' may hold {words}, not '{thing}'"),
        ("wording:\n  confirm: Is it {theme.x}?", "2: 'confirm' may hold {words}"),
        ("wording:\n  confirm: Is it {theme?", "2: 'confirm' has a { or a }"),
        ("wording:\n  safety: Really?", "2: 'safety' must hold {word}"),
        ("wording:\n  repeat: ''", "2: 'repeat' cannot be empty"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError) as refusal:
        load_settings(tmp_path / "mine.yaml")
    assert f"mine.yaml:{cause}" in str(refusal.value)
