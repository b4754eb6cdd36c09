"""One installed predictor, over DDS. Each test keeps to a dialogue of its own."""

import math
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from support.ros import Graph, Talk, said

# isort: split
from std_msgs.msg import String
from std_srvs.srv import Trigger

from thematic_ros import Theme, msg
from thematic_ros.ros import qos
from thematic_ros.ros.conversions import header_at, utterance_to_message

NODE = "theme_predictor"
NO_PAUSE = 3600


@pytest.fixture(scope="module")
def graph():
    with Graph() as graph:
        yield graph


@pytest.fixture(scope="module")
def node(graph):
    return graph.start("node", mission="tunnel", pause_seconds=NO_PAUSE)


@pytest.fixture(scope="module")
def talk(graph, node):
    return Talk(graph)


@pytest.fixture(scope="module")
def acts(graph, node):
    return graph.publisher(msg.SpeechAct, "speech_act")


@pytest.fixture
def short_pause(graph, node):
    assert graph.set_parameter(NODE, "pause_seconds", 0.2).successful
    yield
    assert graph.set_parameter(NODE, "pause_seconds", NO_PAUSE).successful


def names(prediction):
    return {c.theme.name for c in prediction.candidates if c.change != "shift_new"}


def test_text_alone_is_enough(graph, talk):
    talk.publisher.publish(msg.Utterance(text="check the gas valve"))
    prediction = talk.wait_for("", turn=1)
    assert (prediction.revision, prediction.paused) == (0, False)
    assert prediction.heard.id
    assert prediction.heard.start == pytest.approx(graph.now(), abs=120)
    assert sum(prediction.changes.values()) == pytest.approx(1, abs=1e-6)
    assert "mayday" in [phrase.text for phrase in prediction.phrases]


def test_acts_before_after_and_never(graph, talk, acts):
    given = ("question", "hold", "my_own_act")  # which no classifier would find

    def sent_acts(dialogue):
        acts.publish(msg.SpeechAct(dialogue_id=dialogue, utterance_id="a", acts=list(given)))

    together = talk.say(said("hatch", "together", id="a", acts=given, text="Copy that."))
    sent_acts("before")
    graph.diagnostics(NODE, lambda values: f"received {graph.namespace}/speech_act" in values)
    before = talk.say(said("hatch", "before", id="a", acts=None, text="Copy that."))
    never = talk.say(said("hatch", "after", id="a", acts=None, text="Copy that."))
    sent_acts("after")
    after = talk.wait_for("after", revision=1)

    assert before.revision == 0
    assert before.heard.acts == after.heard.acts == given != never.heard.acts
    assert before.candidates == after.candidates == together.candidates != never.candidates


def test_acts_after_the_next_utterance_revise_the_standing_prediction(talk, acts):
    talk.say(said("hatch", "late acts", id="a"))
    talk.say(said("pump", "late acts", id="b"))
    acts.publish(msg.SpeechAct(dialogue_id="late acts", utterance_id="a", acts=["question"]))
    assert talk.wait_for("late acts", turn=2, revision=1).heard.id == "b"


def test_a_correction_adds_no_turn(talk):
    talk.say(said("hatch", "corrected", id="a"))
    talk.say(said("pump", "corrected", id="b"))
    talk.send(said("latch", "corrected", id="a", correction=True))
    assert names(talk.wait_for("corrected", turn=2, revision=1)) == {"latch", "pump"}


@pytest.mark.usefixtures("short_pause")
def test_silence_publishes_a_paused_revision(talk):
    first = talk.say(said("hatch", "silent"))
    paused = talk.wait_for("silent", paused=True)
    assert (paused.turn, paused.revision) == (1, 1)
    assert paused.time - first.heard.start == pytest.approx(0.201, abs=0.002)
    assert paused.new_theme != first.new_theme


@pytest.mark.usefixtures("short_pause")
def test_a_partial_takes_back_a_provisional_pause(talk):
    start = talk.say(said("hatch", "speaking")).heard.start
    talk.wait_for("speaking", paused=True)
    talk.send(said("pump", "speaking", partial=True, speaker="medic", start=start + 0.1))
    assert not talk.wait_for("speaking", revision=2).paused


@pytest.mark.usefixtures("short_pause")
@pytest.mark.parametrize("start", [1.0, 2e9], ids=["long ago", "far ahead"])
def test_a_stamp_on_another_clock_still_gets_its_pause(graph, talk, node, start):
    talk.say(said("hatch", f"stamped {start}", start=start))
    talk.wait_for(f"stamped {start}", paused=True)
    graph.until(lambda: "stamp far from the clock" in node.output)
    assert node.output.count("stamp far from the clock") == 1


def test_two_dialogues_keep_their_own_histories(talk):
    for theme, dialogue in [("hatch", "left"), ("pump", "right"), ("rope", "left")]:
        talk.send(said(theme, dialogue))
    assert names(talk.wait_for("left", turn=2)) == {"hatch", "rope"}
    assert names(talk.wait_for("right", turn=1)) == {"pump"}


def test_a_late_subscriber_gets_the_newest_prediction_and_only_that(graph, talk):
    for theme in ("hatch", "pump", "rope"):
        talk.say(said(theme, "late"))
    late = graph.listen(msg.ThemePrediction, "theme_prediction", qos.LATCHED_STREAM)
    graph.until(lambda: late)
    talk.say(said("lamp", "late"))
    graph.until(lambda: late[-1].turn == 4)
    assert [prediction.turn for prediction in late] == [3, 4]


def test_a_place_revises_the_prediction(graph, talk):
    talk.say(said("hatch", "moving"))
    graph.publisher(String, "place").publish(String(data="east portal"))
    assert talk.wait_for("moving", revision=1).turn == 1


def test_odd_messages_end_nothing(graph, talk, node, acts):
    odd_fields = [
        {"text": "", "themes": []},
        {"text": "valve " * 200_000, "themes": []},
        {"text": "закройте вентиль 閉じて \x1b[2J %s {0}", "themes": []},
        {"duration": math.nan, "confidence": math.nan},
        {"duration": math.inf, "confidence": 7.0},
        {"duration": -1.0, "header": header_at(5.0)},
        {"header": header_at(2**31)},
        {"themes": [msg.Theme(kind="?", name=f"{n}" * 999) for n in range(99)], "acts": [""] * 99},
        {"correction": True, "id": "unknown"},
        {"correction": True, "partial": True},
        {"id": "twice"},
        {"id": "twice"},
    ]
    for fields in odd_fields:
        message = utterance_to_message(said("hatch", "odd"))
        for name, value in fields.items():
            setattr(message, name, value)
        talk.publisher.publish(message)
    before_the_epoch = utterance_to_message(said("hatch", "odd"))
    before_the_epoch.header.stamp.sec, before_the_epoch.header.stamp.nanosec = -5, 2**32 - 1
    talk.publisher.publish(before_the_epoch)
    acts.publish(msg.SpeechAct(dialogue_id="nobody", acts=["x" * 9999] * 99))

    talk.say(said("pump", "odd"))
    for prediction in talk.predictions("odd"):
        assert sum(prediction.changes.values()) == pytest.approx(1, abs=1e-6)
        assert all(0 <= candidate.probability <= 1 for candidate in prediction.candidates)
    values = graph.diagnostics(NODE, lambda values: "dropped: repeated" in values)
    assert "dropped: internal error" not in values, node.output
    assert int(values["repaired: text cut short"]) >= 1


def test_diagnostics_give_the_traffic_and_the_hit_rate(graph, talk):
    for theme in ("hatch", "hatch", "hatch"):
        talk.say(said(theme, "scored"))
    values = graph.diagnostics(NODE, lambda values: "hit rate" in values)
    assert 0 < float(values["baseline hit rate"]) <= 1
    assert 0 < float(values["latency median (ms)"]) <= float(values["latency worst (ms)"])
    assert int(values[f"received {graph.namespace}/utterance"]) >= 3
    assert {"input rate (1/s)", "since last input (s)", "model"} <= values.keys()


def test_a_duration_may_be_whole_but_not_negative(graph, node):
    assert f"pause_seconds={NO_PAUSE}.0" in node.output
    assert graph.set_parameter(NODE, "pause_seconds", NO_PAUSE + 30).successful
    for wrong in (-1, -1.0, math.nan, "long"):
        refusal = graph.set_parameter(NODE, "pause_seconds", wrong)
        assert not refusal.successful
        assert "pause_seconds" in refusal.reason
    assert graph.get_parameter(NODE, "pause_seconds") == NO_PAUSE + 30


def test_a_mission_reloads_and_a_bad_one_is_refused(graph, talk, tmp_path):
    def urgent_words():
        return [p.text for p in talk.say(said("hatch", "reload")).phrases if p.weight == 1]

    mission = tmp_path / "mission.yaml"
    mission.write_text("always_listen_for: [flood]")
    assert graph.set_parameter(NODE, "mission", str(mission)).successful
    assert urgent_words() == ["flood"]

    mission.write_text("always_listen_for: [fire]")
    assert graph.call(Trigger, f"{NODE}/reload").success
    assert urgent_words() == ["fire"]

    mission.write_text("format: 1\nallways_listen_for: [gas]")
    refusal = graph.call(Trigger, f"{NODE}/reload")
    assert not refusal.success
    assert f"{mission}:2" in refusal.message
    assert urgent_words() == ["fire"]
    assert graph.set_parameter(NODE, "mission", "tunnel").successful


def test_a_model_changes_live_and_keeps_the_history(graph, talk, tmp_path):
    talk.say(said("hatch", "models"))
    assert graph.set_parameter(NODE, "model", "thesis").successful
    assert names(talk.wait_for("models", model="thesis")) == {"hatch"}
    refusal = graph.set_parameter(NODE, "model", str(tmp_path / "missing.yaml"))
    assert not refusal.successful
    assert "missing.yaml" in refusal.reason
    assert not graph.set_parameter(NODE, "model", "x" * 9999).successful
    assert talk.say(said("pump", "models")).model == "thesis"
    assert graph.set_parameter(NODE, "model", "default").successful


def test_resetting_the_last_dialogue_a_named_one_and_all(graph, talk):
    for dialogue in ("kept", "named", "last"):
        talk.say(said("hatch", dialogue))
    assert "last" in graph.call(Trigger, f"{NODE}/reset").message
    blank = talk.wait_for("last", turn=0)
    assert not blank.candidates
    assert [phrase.text for phrase in blank.phrases] == ["mayday", "evacuate", "stop"]
    resets = graph.publisher(String, f"{NODE}/reset_dialogue")
    for name in ("misspelt", "named"):
        resets.publish(String(data=name))
    talk.wait_for("named", turn=0)
    assert not talk.predictions("misspelt")
    assert [talk.say(said("pump", name)).turn for name in ("kept", "named", "last")] == [2, 1, 1]
    assert graph.call(Trigger, f"{NODE}/reset_all").success
    assert talk.say(said("rope", "kept")).turn == 1


def test_a_best_effort_publisher_gets_a_warning_that_names_the_cure(graph, node):
    graph.publisher(msg.Utterance, "utterance", qos.BEST_EFFORT_STREAM, subscribers=0)
    warning = graph.until(lambda: [x for x in node.output.splitlines() if "cannot hear" in x])[0]
    for part in (f"{graph.namespace}/utterance", "reliability", "input_reliability:=best_effort"):
        assert part in warning


def test_watch_and_the_example_consumer_follow_the_node(graph, talk):
    theme = Theme("entity", "[red]hatch")
    talk.say(replace(said("hatch", "watched"), text="open \x1b[2Jit", themes=(theme,)))
    example = Path(__file__).parents[2] / "examples" / "consumer.py"
    consumer = graph.spawn([sys.executable, example, *graph.ros_args()])
    watch = graph.thematic("watch")
    graph.until(lambda: "about  [red]hatch" in watch.output and "next: " in consumer.output)
    talk.say(said("pump", "watched"))
    graph.until(lambda: "so far" in watch.output)
    assert watch.stop() == 0
    assert "same themes again" in watch.output
    assert "\x1b" not in watch.output
