from dataclasses import replace

import pytest

from support.talk import about
from thematic_ros import Dialogue, InputError, Predictor, Utterance, load_source, predict_dialogue
from thematic_ros.snapshot import restore, snapshot

(TUNNEL,) = load_source("tunnel")


@pytest.mark.parametrize("text_only", [False, True])
@pytest.mark.parametrize("next_speaker", [False, True])
def test_a_prediction_uses_nothing_from_the_future(text_only, next_speaker):
    predictor, spoken = Predictor(mission="tunnel"), TUNNEL.utterances[:41]
    speaker = spoken[40].speaker if next_speaker else "nobody"
    altered = about("zebra", text="zebra", speaker=speaker, start=spoken[40].start)
    real, other = (
        list(
            predict_dialogue(
                predictor, Dialogue("t", each), text_only=text_only, next_speaker=next_speaker
            )
        )
        for each in (spoken, (*spoken[:40], altered))
    )
    assert real[:40] == other[:40]
    assert real[40] != other[40]


def test_the_paused_revision_stands_where_a_pause_followed():
    spoken = (about("a", start=0, end=1), about("a", start=6, end=7), about("a", start=12.001))
    predictions = predict_dialogue(Predictor(), Dialogue("t", spoken))
    assert [(p.paused, p.revision) for p in predictions] == [(False, 0), (True, 1), (False, 0)]


def test_a_screened_utterance_repeats_the_standing_prediction():
    spoken = (Utterance(""), about("valve"), Utterance(" "))
    blank, standing, repeat = predict_dialogue(Predictor(), Dialogue("t", spoken))
    assert (blank.ignored, blank.new_theme, blank.candidates) == ("empty", 1, ())
    assert (repeat.ignored, repeat.heard.id) == ("empty", "u3")
    assert replace(repeat, ignored="", heard=standing.heard) == standing


@pytest.mark.parametrize("labelled", [True, False])
def test_a_restored_snapshot_predicts_as_if_nothing_had_happened(labelled):
    spoken = [u if labelled else replace(u, acts=None, themes=None) for u in TUNNEL.utterances]
    original = Predictor(mission="tunnel")
    for utterance in spoken[:130]:
        original.hear(utterance)
    original.place("bay one")
    resumed = original.like()
    restore(resumed, snapshot(original))
    rest = [*spoken[130:], replace(spoken[90], correction=True, themes=about("zebra").themes)]
    assert [resumed.hear(u) for u in rest] == [original.hear(u) for u in rest]


@pytest.mark.parametrize(
    "damage",
    [lambda t: t[:-20], lambda t: t.replace("valve", "halve"), lambda t: "[]", lambda t: ""],
)
def test_a_damaged_snapshot_is_refused_and_changes_nothing(damage):
    predictor = Predictor()
    standing = predictor.hear(about("valve"))
    with pytest.raises(InputError, match="damaged"):
        restore(predictor, damage(snapshot(predictor)))
    assert predictor.standing() is standing
