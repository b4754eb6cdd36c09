from dataclasses import replace

import pytest

from thematic_ros import Predictor, Utterance, load_source


def texts(predictor):
    return [(turn.utterance.speaker, turn.utterance.text) for turn in predictor.history_of().turns]


def test_a_correction_replaces_only_its_own_speakers_turn():
    predictor = Predictor()
    predictor.hear(Utterance("close the gas vowel", "operator", id="7"), 10)
    predictor.hear(Utterance("mayday", "medic", id="7"), 12)
    predictor.hear(Utterance("close the gas valve", "operator", id="7", correction=True), 14)
    for speaker in ("pilot", ""):  # not theirs, and not known to be anyone's
        assert predictor.hear(Utterance("go on", speaker, id="7", correction=True), 15) is None
    assert texts(predictor) == [("operator", "close the gas valve"), ("medic", "mayday")]


def test_a_stamp_tells_one_speakers_turns_of_one_id_apart():
    predictor = Predictor()
    predictor.hear(Utterance("turn write", "operator", id="1", start=10.0))
    predictor.hear(Utterance("yes", "operator", id="1", start=14.0))
    predictor.hear(Utterance("turn right", "operator", id="1", start=10.0, correction=True))
    assert texts(predictor) == [("operator", "turn right"), ("operator", "yes")]


@pytest.mark.parametrize(("later", "turns"), [(0.2, 1), (20, 2), (600, 2)])
def test_an_id_that_comes_again_later_is_a_new_turn(later, turns):
    predictor = Predictor()
    for now in (100, 100 + later):
        predictor.hear(Utterance("stop", "operator", id="1"), now)
    assert len(predictor.history_of()) == turns


@pytest.mark.parametrize("length", [4, 130])
@pytest.mark.parametrize("clock", ["none", "simulated", "wall"])
@pytest.mark.parametrize("with_ids", [True, False])
def test_a_second_lap_predicts_as_the_first(length, clock, with_ids):
    lap = load_source("tunnel")[0].utterances[:length]
    predictor, wall, laps = Predictor(mission="tunnel", max_phrases=0), 1e9, []
    for _ in range(2):
        laps.append([])
        for utterance in lap:
            wall += 3
            if utterance.place:
                predictor.place(utterance.place)
            now = {"none": None, "simulated": utterance.end, "wall": wall}[clock]
            made = predictor.hear(utterance if with_ids else replace(utterance, id=""), now)
            laps[-1].append((made.turn, made.candidates))
    assert laps[0] == laps[1]
    assert (predictor.fresh_starts, predictor.dropped) == (1, {})


def test_any_long_jump_back_starts_afresh():
    predictor = Predictor()
    predictor.hear(Utterance("find the valve", "operator", start=500.0))
    assert predictor.hear(Utterance("check the pump", "operator", start=100.0)).turn == 1


@pytest.mark.parametrize(
    "spoken",
    [
        [("a", 100), ("a", 104), ("a", 101), ("b", 99)],  # slight disorder
        [("a", 100), ("b", 130), ("a", 105)],  # a long turn that ended last
        [("a", 1e9), ("b", 5), ("a", 1e9 + 5), ("b", 9)],  # two clocks
    ],
)
def test_disorder_loses_nothing(spoken):
    predictor = Predictor()
    for number, (speaker, start) in enumerate(spoken, 1):
        assert (
            predictor.hear(Utterance(f"check pump {number}", speaker, start=start)).turn == number
        )


def test_a_late_copy_of_a_message_is_dropped():
    predictor = Predictor()
    sent = [Utterance(f"check pump {n}", "a", id=str(n), start=20.0 * n) for n in range(1, 5)]
    for utterance in (*sent, sent[1]):
        predictor.hear(utterance)
    assert (len(predictor.history_of()), predictor.dropped) == (4, {"repeated": 1})
