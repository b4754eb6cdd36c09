import math
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.talk import about, after, chances, model_from, theme
from thematic_ros import InputError, Predictor, Theme, Utterance
from thematic_ros.dialogue import MAX_REMEMBERED, MAX_TURNS
from thematic_ros.state import MAX_DIALOGUES

DEFAULT = Predictor()
ASKING = ("question",)


@pytest.fixture
def predictor():
    return DEFAULT.like()


def test_a_final_gets_revision_zero_an_id_and_its_arrival_time(predictor):
    prediction = predictor.hear(about("valve"), now=12.5)
    assert (prediction.turn, prediction.revision, prediction.paused) == (1, 0, False)
    assert (prediction.heard.id, prediction.heard.start) == ("u1", 12.5)


@pytest.mark.parametrize("arrives", ["before", "after", "after the next"])
def test_acts_give_the_same_prediction_whenever_they_arrive(predictor, arrives):
    first, second = about("valve", id="a", acts=None), about("hatch", id="b")
    expected = after(predictor.like(), replace(first, acts=ASKING), second)
    events = [lambda: predictor.hear(first), lambda: predictor.hear(second)]
    position = ["before", "after", "after the next"].index(arrives)
    events.insert(position, lambda: predictor.acts(ASKING, "a"))
    last = [event() for event in events][-1]
    assert last.revision == (arrives == "after the next")
    assert replace(last, revision=0) == expected


def test_acts_without_an_id_belong_to_the_latest_utterance(predictor):
    assert predictor.acts(ASKING) is None
    predictor.hear(about("valve"))
    assert predictor.acts(["Question", "radio_Check"]).heard.acts == ("question", "radio_Check")
    assert predictor.acts(["question", "radio_Check"]) is None


def test_exactly_five_seconds_is_no_pause(predictor):
    predictor.hear(about("valve", start=439720.0, end=439723.33))
    assert predictor.silence(439728.33) is None
    paused = predictor.silence(predictor.pause_due())
    assert (paused.paused, paused.revision, paused.time) == (True, 1, 439728.331)
    assert predictor.silence(439800) is None


def test_a_partial_cancels_the_pause_and_names_the_next_speaker(predictor):
    plain = predictor.hear(about("valve", speaker="ops", start=0, end=1))
    assert predictor.silence(7).paused
    resumed = predictor.hear(Utterance("so", "ops", partial=True, start=4), now=7.5)
    assert (resumed.paused, resumed.revision, resumed.turn) == (False, 2, 1)
    assert resumed.continuation != plain.continuation
    assert predictor.hear(Utterance("so the", "ops", partial=True, start=4), now=8) is None
    assert predictor.silence(20) is None
    assert predictor.silence(60).paused  # its final never came


def test_the_stamps_decide_what_the_history_keeps(predictor):
    predictor.hear(about("valve", start=0, end=1))
    predictor.silence(8)
    predictor.hear(about("hatch", start=3, end=9))
    predictor.hear(about("lamp", start=15))
    assert [turn.after_pause for turn in predictor.history_of().turns] == [False, False, True]


@pytest.mark.parametrize("stamp", [10.0, 5030.0])
def test_a_stamp_on_another_clock_times_the_pause_from_its_arrival(predictor, stamp):
    predictor.hear(about("valve", start=stamp), now=5000)
    assert predictor.pause_due() == 5005.001
    assert predictor.repaired == {"stamp far from the clock": 1}


@pytest.mark.parametrize("later_turns", [0, 3, MAX_TURNS - 1])
def test_a_correction_equals_having_heard_it_right(predictor, later_turns):
    earlier = [about(f"thing{n % 7}") for n in range(20)]
    later = [about(f"thing{n % 5}") for n in range(later_turns)]
    expected = after(predictor.like(), *earlier, about("valve", id="x"), *later)
    after(predictor, *earlier, about("halve", id="x"), *later)
    corrected = predictor.hear(about("valve", id="x", correction=True))
    assert corrected == replace(expected, revision=1)


def test_a_correction_from_too_long_ago_is_counted_and_ignored(predictor):
    after(predictor, about("halve", id="x"), *[about("lamp")] * MAX_TURNS)
    assert predictor.hear(about("valve", id="x", correction=True)) is None
    assert predictor.dropped == {"correction of an unknown utterance": 1}


def test_a_correction_keeps_what_it_leaves_out(predictor):
    predictor.hear(about("halve", id="x", text="the halve", speaker="ops", acts=ASKING, start=3))
    heard = predictor.hear(about("valve", id="x", correction=True, acts=None, start=50)).heard
    assert heard == about("valve", id="x", text="the halve", speaker="ops", acts=ASKING, start=3)


def test_a_message_delivered_twice_adds_one_turn(predictor):
    utterance = about("valve", id="x", start=1)
    assert predictor.hear(utterance).turn == 1
    assert predictor.hear(utterance) is None
    assert predictor.hear(replace(utterance, start=9)).turn == 2


def test_dialogues_are_separate(predictor):
    after(predictor, about("valve", dialogue="one"), about("hatch", dialogue="two"))
    assert set(chances(predictor.hear(about("lamp", dialogue="one")))) == {"valve", "lamp", "new"}
    predictor.reset("one")
    assert predictor.dialogues == ["two"]


def test_every_store_is_bounded(predictor):
    predictor.configure(model="thesis", history=1, max_phrases=0)
    for number in range(3 * MAX_REMEMBERED):
        predictor.hear(about(f"thing{number}", speaker=str(number)))
        predictor.acts(ASKING, f"never{number}")
        predictor.hear(Utterance(dialogue=f"noise{number}"))
    history = predictor.history_of()
    assert len(history) == 3 * MAX_REMEMBERED
    assert len(predictor.states) == MAX_DIALOGUES
    assert len(history.turns) == MAX_TURNS + 1
    assert len(history.memory.themes) == MAX_REMEMBERED
    assert len(history.memory.names) == 2 * MAX_REMEMBERED
    assert len(history.memory.speakers) == len(predictor.states[""].early_acts) == MAX_TURNS


def test_a_faulty_setting_changes_nothing(predictor):
    predictor.hear(about("valve"))
    with pytest.raises(InputError, match="no such file"):
        predictor.configure(pause_seconds=1, model="thesys")
    predictor.configure(model="thesis")
    assert [(p.model, p.revision) for p in predictor.refresh()] == [("thesis", 1)]
    assert predictor.settings.turn_builder.pause_ms == 5000


def test_a_broken_hard_rule_is_reported_and_a_prediction_still_comes(tmp_path):
    model = model_from(
        tmp_path,
        "name: no_holds, formula: '!lastAct(Hold)', hard: true",
        "formula: 'themeIn(Next,Next)', weight: 2",
    )
    predictor = Predictor(model)
    prediction = predictor.hear(about("valve", acts=("hold",)))
    assert prediction.new_theme == pytest.approx(1 / (1 + math.exp(-2)))
    assert "no_holds" in next(iter(predictor.repaired))


def test_a_dialogue_that_outgrows_the_rules_gets_a_shorter_window(tmp_path):
    rule = "name: pairs, formula: 'themeIn(Next,f) ^ themeIn(Next,g)', weight: -0.1"
    predictor = Predictor(model_from(tmp_path, rule, head="history: 2\n"))
    predictor.hear(about(*(f"thing{n}" for n in range(30))))
    assert set(chances(predictor.hear(about("valve")))) == {"valve", "new"}
    assert "pairs" in next(iter(predictor.repaired))


def test_an_other_or_nameless_theme_enters_no_phrase(predictor):
    themes = (theme("other zebra"), Theme("task", "", "7"), theme("valve"))
    texts = [phrase.text for phrase in predictor.hear(Utterance(themes=themes)).phrases]
    assert "valve" in texts
    assert not {"", "7", "zebra", "other zebra"} & set(texts)


words = st.sampled_from(["", "ok", "open the hatch", "где клапан", "\x00", "a " * 3000, "robot"])
numbers = st.none() | st.floats() | st.floats(0, 100)
themes = st.builds(Theme, st.sampled_from(["task", "entity", "Other", "?"]), words, words)
utterances = st.builds(
    Utterance,
    words,
    words,
    st.none() | st.lists(themes, max_size=40).map(tuple),
    st.none() | st.lists(words | st.just("completion"), max_size=3).map(tuple),
    numbers,
    numbers,
    st.sampled_from(["", "a", "u1"]),
    st.sampled_from(["", "b"]),
    numbers,
    st.booleans(),
    st.booleans(),
)


@given(st.lists(st.tuples(utterances, numbers), max_size=8))
def test_any_events_give_sound_probabilities(events):
    predictor = DEFAULT.like(mission="tunnel")
    for utterance, now in events:
        heard = predictor.hear(utterance, now)
        silence = predictor.silence(now or 0, utterance.dialogue)
        acts = predictor.acts(utterance.acts or (), utterance.id, utterance.dialogue, now)
        for prediction in filter(None, [heard, silence, acts, *predictor.place(utterance.text)]):
            ranked = [candidate.probability for candidate in prediction.candidates]
            assert all(0 <= p <= 1 for p in [*ranked, *prediction.changes.values()])
            assert ranked == pytest.approx(sorted(ranked, reverse=True), abs=1e-9)
            assert sum(prediction.changes.values()) == pytest.approx(1)
            assert prediction.shift_new <= prediction.new_theme + 1e-9
            assert prediction.time is None or math.isfinite(prediction.time)


def test_turns_heard_in_a_hurry_count_as_fully_as_the_rest(predictor):
    *earlier, last = [Utterance(text) for text in ("open the hatch", "where is the pump", "okay")]
    calm = predictor.like()
    assert all(calm.hear(utterance) for utterance in earlier)
    first, second = (predictor.hear(utterance, hurried=True) for utterance in earlier)
    assert (first.turn, second) == (1, None)
    assert predictor.hear(last) == calm.hear(last)
    assert predictor.repaired == {"no time to predict after it": 1}


def test_loose_accents_in_speech_labels_and_a_mission_mean_the_joined_ones(tmp_path):
    def predictions(form):
        name = unicodedata.normalize(form, "müller's café")
        (tmp_path / "drill.yaml").write_text(f"places: [{name}]", encoding="utf-8")
        predictor = DEFAULT.like(mission=tmp_path / "drill.yaml")
        heard = [predictor.hear(each) for each in (Utterance(f"where is {name}"), about(name))]
        return [*heard, *predictor.place(name)]

    assert predictions("NFD") == predictions("NFC")
    assert predictions("NFD")[0].heard.themes == (Theme("entity", "müller's café"),)
