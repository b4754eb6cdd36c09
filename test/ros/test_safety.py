"""The clarifier with its default settings, over DDS: stops, restarts, shutdown and its state."""

import json
import signal
import subprocess
import sys
import time
from itertools import count, product

import pytest

from support.clarifying import saved_without_commands
from support.ros import Graph, Talk, said
from support.speech_packages import PUBLISHER, environment

# isort: split
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String
from std_srvs.srv import Trigger

from thematic_ros import msg
from thematic_ros.ros import qos
from thematic_ros.ros.conversions import header_at

NODE = "theme_clarifier"
NUMBERS = count()


class Planner:
    """Listens to a clarifier, and speaks to it."""

    def __init__(self, graph):
        self.graph = graph
        self.halts = graph.listen(String, "halt")
        self.outcomes = graph.listen(msg.Understood, "understood")
        self.orders = graph.listen(String, "understood_text")
        self.said = graph.listen(String, "say")
        self.speech = graph.publisher(msg.Utterance, "utterance")
        self.connect()

    def connect(self):
        """A volatile publisher may match later than its subscriber does."""
        heard = (self.halts, self.outcomes, self.orders, self.said)
        self.clear()
        while not all(heard):
            self.say("go back, stop", dialogue_id=f"warm-up {next(NUMBERS)}")
            self.graph.diagnostics(NODE)
        self.graph.diagnostics(NODE)
        self.clear()

    def clear(self):
        for each in (self.halts, self.outcomes, self.orders, self.said):
            each.clear()

    def say(self, text, ago=None, **fields):
        if ago is not None:
            fields["header"] = header_at(self.graph.now() - ago)
        self.speech.publish(msg.Utterance(text=text, **{"speaker": "operator", **fields}))

    def asked_about(self, text, **fields):
        self.said.clear()
        self.say(text, confidence=0.35, **fields)
        return self.graph.until(lambda: [m.data for m in self.said if "?" in m.data])[0]

    def outcome(self, recognised):
        return self.graph.until(lambda: [m for m in self.outcomes if m.recognised == recognised])[
            -1
        ]

    def corrects(self, heard, meant):
        self.asked_about(heard)
        self.say(f"no, {meant}", confidence=0.95)
        assert self.outcome(heard).text == meant

    def pairs(self):
        return json.loads(self.graph.call(Trigger, f"{NODE}/list_memory").message)


@pytest.fixture(scope="module")
def running():
    with Graph() as graph:
        inputs = {"string_topics": ["result=typist"], "live_speech_topics": ["asr/speech=driver"]}
        inputs["candidates_topics"] = ["speech_to_text=pilot"]
        graph.start("node", "--clarifier", env=environment(), **inputs)
        yield Planner(graph)


@pytest.fixture
def planner(running):
    running.graph.call(Trigger, f"{NODE}/reset_all")
    running.graph.diagnostics(NODE)
    running.clear()
    return running


def test_it_repairs_with_no_parameter(planner):
    planner.graph.publisher(String, "result").publish(String(data="turn write ninety degrees"))
    assert planner.outcome("turn write ninety degrees").text == "turn right ninety degrees"


def test_ros4hris_constant_confidence_is_none(planner):
    graph = planner.graph
    command = [sys.executable, "-c", PUBLISHER, *graph.ros_args()]
    recogniser = graph.spawn(command, env=environment(), stdin=subprocess.PIPE, text=True)
    line = json.dumps(
        ["hri_msgs/LiveSpeech", "asr/speech", {"final": "robot stock", "confidence": 1.0}]
    )
    while not planner.halts:  # until it has found both nodes
        print(line, file=recogniser.popen.stdin, flush=True)
        graph.diagnostics(NODE)
    graph.until(lambda: any("stop?" in message.data for message in planner.said))
    recogniser.popen.stdin.close()
    graph.finish(recogniser)


def test_a_list_of_candidates_is_weighed_and_searched_for_a_stop(planner):
    graph = planner.graph
    command = [sys.executable, "-c", PUBLISHER, *graph.ros_args()]
    recogniser = graph.spawn(command, env=environment(), stdin=subprocess.PIPE, text=True)

    def publish(rated):
        kind = "speech_recognition_msgs/SpeechRecognitionCandidates"
        fields = {"transcript": list(rated), "confidence": list(rated.values())}
        print(json.dumps([kind, "speech_to_text", fields]), file=recogniser.popen.stdin, flush=True)

    publish({"go forward fifteen metres": 0.9, "go forward fifty metres": 0.85})
    graph.until(lambda: any("fifty" in message.data for message in planner.said))
    assert planner.orders == []
    publish({"stop": 0.1})
    graph.until(lambda: planner.halts)
    publish({"shop": 0.9, "freeze": 0.8})
    graph.until(lambda: len(planner.halts) == 2)
    publish({"turn left": 85.0})
    graph.diagnostics(NODE, lambda values: "repaired: confidence out of range" in values)
    assert "turn left" not in [message.data for message in planner.orders]
    recogniser.popen.stdin.close()
    graph.finish(recogniser)


def test_a_stop_overtakes_a_backlog_and_no_earlier_order_passes_after_it(planner):
    for number in range(500):
        planner.say(f"move forward {number + 1} metres", id=str(number))
    planner.say("stop", id="stop")
    planner.say("turn left", id="after")
    planner.graph.until(lambda: len(planner.outcomes) == 502 and planner.halts and planner.said)
    ids = [outcome.utterance_id for outcome in planner.outcomes]
    after_it = planner.outcomes[ids.index("stop") + 1 :]
    assert len(set(ids)) == 502
    assert len(after_it) > 250
    assert [each.text for each in after_it if each.status != "unsettled"] == ["turn left"]
    assert [halt.data for halt in planner.halts] == ["stop"]
    assert len(planner.said) < 50


def test_a_partial_halts(planner):
    planner.asked_about("turn left")
    planner.say("freeze", speaker="medic", partial=True)
    assert planner.outcome("turn left").status == "unsettled"
    assert planner.graph.until(lambda: planner.halts)[0].data == "freeze"


def test_an_order_stamped_before_a_stop_is_unsettled(planner):
    planner.say("stop", ago=0)
    planner.outcome("stop")
    planner.say("turn right", ago=3)
    assert planner.outcome("turn right").status == "unsettled"


def test_a_yes_stamped_before_the_question_confirms_nothing(planner):
    planner.asked_about("turn left")
    planner.say("yes", ago=2)
    planner.say("never mind")
    assert planner.outcome("turn left").status == "unsettled"


@pytest.mark.parametrize("confidence", [float("nan"), 35.0])
def test_an_impossible_confidence_draws_a_question(planner, confidence):
    planner.say("turn left", confidence=confidence)
    assert planner.graph.until(lambda: planner.said)[0].data == "Did you say turn left?"


def test_a_halt_does_not_wait_for_a_large_mission_to_take_a_name(graph, tmp_path):
    names = [f"{kind} {number}" for kind, number in product(("crate", "drum"), range(2_400))]
    (tmp_path / "large.yaml").write_text(json.dumps({"entities": names}))
    graph.start("clarifier", mission=tmp_path / "large.yaml")
    planner = Planner(graph)
    themes = graph.publisher(msg.Theme, "add_theme", qos.LATCHED_STREAM)
    for number in range(4):
        themes.publish(msg.Theme(name=f"victim {number}"))
    planner.say("where is victim 3")
    planner.say("stop")
    graph.until(lambda: planner.halts)
    assert "where is victim 3" not in [each.recognised for each in planner.outcomes]
    assert planner.outcome("where is victim 3").status == "unsettled"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_shutdown_gives_each_open_turn_its_outcome(graph, number):
    node = graph.start("clarifier")
    planner = Planner(graph)
    assert planner.asked_about("evaluate") == "Did you say evacuate?"
    node.popen.send_signal(number)
    outcome = planner.outcome("evaluate")
    assert node.stop(number) == 0  # launch repeats the terminal's signal
    assert (outcome.status, outcome.calls) == ("unsettled", ["evacuate"])
    graph.until(lambda: "could not confirm" in planner.said[-1].data)
    assert "Traceback" not in node.output


def test_a_restart_on_simulated_time_gives_no_order_twice(graph):
    clock = graph.publisher(Clock, "/clock", subscribers=0)
    graph.node.create_timer(
        0.02, lambda: clock.publish(Clock(clock=header_at(time.monotonic()).stamp))
    )
    graph.start("node", use_sim_time=True)
    node = graph.start("clarifier", use_sim_time=True)
    planner, talk = Planner(graph), Talk(graph)
    planner.say("turn left")
    planner.outcome("turn left")
    talk.wait_for("", turn=1)
    node.stop()
    graph.start("clarifier", use_sim_time=True)
    values = graph.diagnostics(NODE, lambda v: "published: accepted" not in v)
    assert (values["finals heard"], values["open questions"]) == ("0", "0")
    following = graph.node.get_subscriptions_info_by_topic(f"{graph.namespace}/theme_prediction")
    assert [each.node_name for each in following] == ["probe"]
    assert [order.data for order in planner.orders] == ["turn left"]


def test_state_belongs_to_one_mission_and_one_call_starts_afresh(graph, tmp_path):
    state = tmp_path / "state.json"
    tunnel, collapse = (saved_without_commands(name, tmp_path) for name in ("tunnel", "collapse"))
    predictor = graph.start("node", mission=tunnel, state_file=state)
    node = graph.start("clarifier", mission=tunnel, state_file=state)
    planner = Planner(graph)
    planner.corrects("find the rope", "find the hose")
    node.stop()
    before = (tmp_path / "state.json.clarifier").read_text()

    listeners = Talk(graph).listeners()
    node = graph.start("clarifier", mission=collapse, state_file=state)
    assert planner.pairs() == []
    assert (tmp_path / "state.json.clarifier.earlier1").read_text() == before
    Talk(graph).wait_for_other_than(listeners)
    planner.connect()
    # The predictor may find the new clarifier seconds after we do. It has once a reset gets there.
    while not int(graph.diagnostics(NODE).get(f"received {graph.namespace}/forget_dialogue", 0)):
        Talk(graph).say(said("hatch", "to forget"))
        graph.call(Trigger, "theme_predictor/reset")
    planner.corrects("find the lamp", "find the ramp")

    reply = graph.call(Trigger, "theme_predictor/reset_all")
    assert reply.success
    assert reply.message.endswith("other nodes told: 1")
    graph.until(lambda: planner.pairs() == [])
    assert "find the ramp" in (tmp_path / "state.json.clarifier.earlier2").read_text()
    assert "find the ramp" in (tmp_path / "state.json.earlier1").read_text()

    planner.corrects("find the cable", "find the table")
    assert graph.set_parameter(NODE, "mission", tunnel).successful
    assert planner.pairs() == []
    assert "find the table" in (tmp_path / "state.json.clarifier.earlier3").read_text()
    assert (predictor.stop(), node.stop()) == (0, 0)
    assert "find the ramp" not in state.read_text()


def test_a_second_robot_is_refused_the_same_state_file(graph, tmp_path):
    state = tmp_path / "state.json"
    first = graph.start("node", state_file=state)
    Talk(graph).say(said("hatch"))
    with Graph() as other:
        for cause in ("in use by another node", "belongs to the robot in the namespace"):
            second = other.thematic("node", state_file=state)
            assert other.finish(second) == 2
            assert cause in second.output
            first.stop() if first.running else None
    assert "hatch" in state.read_text()
