"""The predictor and the clarifier as processes of their own, over DDS."""

import json

import pytest

from support.clarifying import gist
from support.ros import Graph

# isort: split
from std_msgs.msg import String
from std_srvs.srv import Trigger

from thematic_ros import Interpreter
from thematic_ros.dialogue import utterance as plain
from thematic_ros.dialogue.outputs import from_understood
from thematic_ros.msg import Alternatives, Clarification, ThemePrediction, Understood, Utterance
from thematic_ros.ros import qos
from thematic_ros.ros.conversions import utterance_to_message

MISSION = """\
always_listen_for: [evacuate]
entities: [gas valve, hatch]
tasks: [{name: drain tank, steps: [lift cover, pull lever]}]
"""


class Robot:
    def __init__(self, graph, mission):
        self.graph, self.mission = graph, mission
        self.options = {"mission": mission, "state_file": mission.with_name("state.json")}
        self.patient = mission.with_name("patient.yaml")
        self.patient.write_text("limits: {answer_seconds: 600}")
        self.predictor = graph.start("node", mission=mission)
        self.clarifier = graph.start("clarifier", repair=True, **self.options)
        self.understood = graph.listen(Understood, "understood")
        self.orders = graph.listen(String, "understood_text")
        self.predictions = graph.listen(ThemePrediction, "theme_prediction", qos.LATCHED_STREAM)
        self.clarifications = graph.listen(Clarification, "clarification")
        self.said = graph.listen(String, "say")
        self.utterances = graph.publisher(Utterance, "utterance", subscribers=2)
        self.guide = graph.publisher(String, "guide")
        # A volatile publisher may match later than its subscriber does.
        while not all((self.understood, self.orders, self.clarifications, self.said)):
            self.hears("warm-up", "evacuate", confidence=0.3)
            self.hears("warm-up", "yes", confidence=0.99)
            graph.diagnostics("theme_clarifier")
        # The two nodes may find each other later still.
        graph.until(lambda: self.corrects("warm-up"))
        self.orders.clear()

    def hears(self, dialogue, text, **fields):
        """Publish an utterance, and return the first prediction that it causes."""
        self.predictions.clear()
        self.utterances.publish(Utterance(dialogue_id=dialogue, text=text, **fields))
        return self.predicts(lambda prediction: prediction.heard.text == text)

    def corrects(self, dialogue):
        """Whether the predictor takes up a repair."""
        self.hears(dialogue, "turn write", confidence=0.98)
        self.graph.diagnostics("theme_predictor")
        return any(each.heard.text == "turn right" for each in self.predictions)

    def predicts(self, fits):
        return self.graph.until(lambda: next(filter(fits, self.predictions), None))

    def clarifies(self, dialogue, count):
        def own():
            return [message for message in self.clarifications if message.dialogue_id == dialogue]

        self.graph.until(lambda: len(own()) >= count)
        return own()

    def understands(self, dialogue, count):
        def own():
            return [message for message in self.understood if message.dialogue_id == dialogue]

        self.graph.until(lambda: len(own()) >= count)
        return own()

    def says(self, words):
        self.graph.until(lambda: any(words in message.data for message in self.said))


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    mission = tmp_path_factory.mktemp("clarifier") / "mission.yaml"
    mission.write_text(MISSION)
    with Graph() as graph:
        yield Robot(graph, mission)


def test_a_misheard_turn_goes_through_question_answer_and_repair(robot):
    robot.hears("repair", "Find the gas valve.", confidence=0.99)
    misheard = robot.hears("repair", "open the gas valve", confidence=0.3).heard
    (question,) = robot.clarifies("repair", 1)
    assert (question.kind, question.utterance_id) == ("confirm", misheard.id)
    robot.says("Did you say open the gas valve?")

    robot.hears("repair", "no, open the hatch", confidence=0.99)
    meant = robot.understands("repair", 2)[1]
    assert (meant.utterance_id, meant.status) == (misheard.id, "confirmed")
    assert (meant.text, meant.recognised) == ("open the hatch", "open the gas valve")
    assert "hatch" in [theme.name for theme in meant.themes]
    repaired = robot.predicts(lambda p: p.turn == 3 and p.revision > 0 and not p.paused)
    assert "gas valve" not in [c.theme.name for c in repaired.candidates if c.probability > 0.5]
    robot.graph.until(lambda: len(robot.orders) == 2)
    assert [order.data for order in robot.orders] == ["Find the gas valve.", "open the hatch"]


def test_the_node_and_the_interpreter_agree_on_the_same_turns(robot):
    turns = [
        *(("operator", "turn write", None), ("operator", "close the valve", 0.35)),
        *(("medic", "lift the cover", 0.35), ("operator", "don't close the valve", 0.95)),
        *(("medic", "yes", 0.95), ("robot", "done", None), ("operator", "[music]", None)),
        *(("operator", "evaluate", 0.35), ("medic", "mayday", 0.95), ("operator", "no", 0.95)),
        *(("operator", "turn left", 0.95), ("medic", "help", None)),
    ]
    interpreter, events = Interpreter(mission=robot.mission), []
    for n, (speaker, text, confidence) in enumerate(turns):
        turn = plain.Utterance(text, speaker, id=str(n), dialogue="same", confidence=confidence)
        events += interpreter.hear(turn, now=n)
        robot.utterances.publish(utterance_to_message(turn))
    expected = [event for event in events if hasattr(event, "status")]
    assert len(expected) == 6
    published = [from_understood(m) for m in robot.understands("same", len(expected))]
    for ours, theirs in zip(expected, published, strict=True):
        assert (gist([ours]), ours.utterance_id) == (gist([theirs]), theirs.utterance_id)
        assert ours.probability == pytest.approx(theirs.probability, abs=0.05)
    said = [(event.kind, event.text) for event in events if hasattr(event, "kind")]
    assert [(m.kind, m.text) for m in robot.clarifies("same", len(said))] == said


def test_an_n_best_list_that_comes_just_after_its_utterance_is_used(robot):
    lists = robot.graph.publisher(Alternatives, "alternatives")
    texts = ["pull lever seventy", "pull lever nine"]
    robot.utterances.publish(Utterance(dialogue_id="n", id="1", text=texts[0], confidence=0.5))
    lists.publish(Alternatives(dialogue_id="n", utterance_id="1", texts=texts, scores=[-1.0, -1.0]))
    assert "nine" in robot.clarifies("n", 1)[0].text


def test_speech_that_the_predictor_screens_out_is_asked_about(robot):
    robot.utterances.publish(Utterance(dialogue_id="screened", text="[unk]"))
    assert robot.clarifies("screened", 1)[0].text == "Say again?"


def test_a_reset_of_the_predictor_ends_the_open_question(robot):
    robot.hears("reset", "lift the cover", confidence=0.3)
    robot.clarifies("reset", 1)
    robot.graph.publisher(String, "theme_predictor/reset_dialogue").publish(String(data="reset"))
    assert robot.understands("reset", 1)[0].status == "unsettled"


def test_the_guide_speaks_steps_and_a_safety_word_stops_it(robot):
    robot.hears("guide", "hello")
    robot.graph.diagnostics("theme_clarifier")  # by now the clarifier has heard it too
    robot.guide.publish(String(data="drain tank"))
    robot.says("lift cover")
    robot.predicts(lambda p: p.heard.speaker == "robot" and p.heard.themes[0].name == "lift cover")
    robot.hears("guide", "okay")
    robot.says("pull lever")
    robot.hears("guide", "evaluate", confidence=0.4)
    robot.says("Did you say evacuate?")
    robot.hears("guide", "yes")
    robot.says("Stopping the steps.")


def test_the_mission_reloads_and_a_bad_one_is_refused(robot):
    robot.mission.write_text("always_listen_for: [evacuate, collapse]")
    assert robot.graph.call(Trigger, "theme_clarifier/reload").success
    robot.mission.write_text("always_listen_four: []")
    assert "mission.yaml:1" in robot.graph.call(Trigger, "theme_clarifier/reload").message
    assert not robot.graph.set_parameter("theme_clarifier", "settings", "missing.yaml").successful
    robot.mission.write_text(MISSION)
    robot.hears("reload", "collapsed", confidence=0.4)
    assert robot.clarifies("reload", 1)[0].text == "Did you say collapse?"


def test_bad_messages_end_nothing(robot):
    robot.guide.publish(String(data="no such task " * 1000))
    for text in ("", "日本語 " * 50_000, "{theme} \x1b[2J"):
        for confidence in (float("nan"), 0.1, 7.0):
            robot.utterances.publish(Utterance(dialogue_id="bad", text=text, confidence=confidence))
    robot.hears("after", "mumble", confidence=0.1)
    assert robot.clarifies("after", 1)[0].kind == "repeat"
    values = robot.graph.diagnostics("theme_clarifier", lambda v: "dropped: guide refused" in v)
    assert "dropped: internal error" not in values


def test_a_yes_confirms_after_the_predictor_has_restarted(robot):
    assert robot.graph.set_parameter("theme_clarifier", "settings", str(robot.patient)).successful
    robot.hears("restart", "find the hatch", confidence=0.99)
    robot.hears("restart", "collapse", confidence=0.35)
    robot.clarifies("restart", 1)
    robot.predictor.stop()
    robot.graph.until(lambda: robot.utterances.get_subscription_count() == 1)
    robot.graph.start("node", mission=robot.mission)
    robot.graph.until(lambda: robot.utterances.get_subscription_count() == 2)
    robot.hears("restart", "yes")
    assert robot.understands("restart", 2)[1].status == "confirmed"


def test_confirmed_pairs_survive_a_restart_and_no_old_order_is_given_again(robot):
    robot.hears("memory", "find the hutch", confidence=0.35, speaker="ada")
    robot.hears("memory", "no, find the hatch", confidence=0.99, speaker="ada")
    robot.hears("memory", "lift the cover", confidence=0.99, speaker="ada")
    robot.understands("memory", 2)
    robot.graph.diagnostics("theme_clarifier", lambda v: v["read-backs corrected"] != "0%")
    robot.clarifier.stop()
    robot.graph.start("clarifier", repair=True, **robot.options)
    pairs = json.loads(robot.graph.call(Trigger, "theme_clarifier/list_memory").message)
    assert {"speaker": "ada", "recognised": "find the hutch", "meant": "find the hatch"} in pairs
    assert robot.graph.call(Trigger, "theme_clarifier/clear_memory").success
    assert robot.graph.call(Trigger, "theme_clarifier/list_memory").message == "[]"
    robot.graph.diagnostics("theme_clarifier", lambda v: v["confirmed pairs"] == "0")
    assert len(robot.understands("memory", 2)) == 2
