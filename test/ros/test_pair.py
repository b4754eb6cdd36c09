"""The predictor and the clarifier in one process, as the launch file runs them."""

import json

import pytest

from support.clarifying import saved_without_commands
from support.ros import Graph, Talk
from support.understanding import questioning_understanding

# isort: split
from std_msgs.msg import String
from std_srvs.srv import Trigger

from thematic_ros import Utterance, msg
from thematic_ros.ros import qos

PARAMETERS = """\
/**/theme_predictor:
  ros__parameters: {{understanding: {team}, model: thesis, string_topics: [speech=operator]}}
/**/theme_clarifier:
  ros__parameters: {{mission: {mission}, string_topics: [radio=medic]}}
"""


class Pair(Talk):
    def __init__(self, graph, folder):
        self.graph, self.state = graph, folder / "state.json"
        team = questioning_understanding(folder)
        self.mission = saved_without_commands("tunnel", folder)
        (folder / "robot.yaml").write_text(PARAMETERS.format(team=team, mission=self.mission))
        overrides = json.dumps({"model": "default", "state_file": str(self.state)})
        files = ("--params-file", folder / "robot.yaml")
        self.process = graph.start("node", f"--clarifier={overrides}", ros_args=files)
        self.understood = graph.listen(msg.Understood, "understood")
        super().__init__(graph)
        while not self.understood:  # a volatile publisher may match later than its subscriber
            self.say(Utterance("ready", dialogue="warm-up"))
            graph.diagnostics("theme_clarifier")

    def outcomes(self, dialogue, count=1):
        def own():
            return [each for each in self.understood if each.dialogue_id == dialogue]

        self.graph.until(lambda: len(own()) >= count)
        return own()


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with Graph() as graph:
        yield Pair(graph, tmp_path_factory.mktemp("pair"))


def test_what_either_node_is_given_holds_for_both(pair):
    for node in ("theme_predictor", "theme_clarifier"):
        assert pair.graph.get_parameter(node, "mission") == pair.mission
        assert pair.graph.get_parameter(node, "model") == "default"
    for topic in ("speech", "radio"):
        pair.graph.publisher(String, topic).publish(String(data="open the escape door"))
    assert {each.speaker for each in pair.outcomes("", 2)} == {"operator", "medic"}


def test_a_repaired_turn_is_predicted_after_once_and_by_the_teams_weights(pair):
    prediction = pair.say(Utterance("turn write ninety degrees", dialogue="once"))
    (understood,) = pair.outcomes("once")
    assert prediction.heard.text == understood.text == "turn right ninety degrees"
    assert "question" in set(prediction.heard.acts) & set(understood.acts)
    pair.say(Utterance("move forward", dialogue="once"))
    assert [p.revision for p in pair.predictions("once", turn=1, paused=False)] == [0]


def test_acts_reach_the_turn_that_the_clarifier_took(pair):
    acts = pair.graph.publisher(msg.SpeechAct, "speech_act")
    pair.say(Utterance("the gas valve", dialogue="acts"))
    acts.publish(msg.SpeechAct(dialogue_id="acts", acts=["question"]))
    pair.graph.until(lambda: pair.predictions("acts")[-1].heard.acts == ("question",))


def test_a_reset_of_the_predictor_ends_the_open_question(pair):
    pair.say(Utterance("turn left", dialogue="reset", confidence=0.3))
    assert pair.graph.call(Trigger, "theme_predictor/reset").success
    assert [each.status for each in pair.outcomes("reset")] == ["unsettled"]
    pair.wait_for("reset", turn=0)


def test_a_live_change_on_one_node_shows_on_both_and_a_bad_one_on_neither(pair):
    assert pair.graph.set_parameter("theme_predictor", "robot_speakers", ["Spot"]).successful
    assert not pair.graph.set_parameter("theme_clarifier", "model", "missing.yaml").successful
    assert pair.graph.get_parameter("theme_clarifier", "robot_speakers") == ["Spot"]
    assert pair.graph.get_parameter("theme_predictor", "model") == "default"
    pair.say(Utterance("stop", "spot", dialogue="live"))
    pair.say(Utterance("turn left", "operator", dialogue="live"))
    assert [each.text for each in pair.outcomes("live")] == ["turn left"]


@pytest.mark.parametrize(("number", "node"), [(1, "theme_predictor"), (2, "theme_clarifier")])
def test_a_new_mission_first_sets_both_state_files_aside_whole(pair, number, node):
    pair.say(Utterance("find the hutch", dialogue=node, confidence=0.3))
    pair.say(Utterance("no, find the hatch", dialogue=node, confidence=0.99))
    reply = pair.graph.call(Trigger, f"{node}/reset_all")
    assert reply.success
    assert reply.message.endswith("other nodes told: 0")
    for name in (f"state.json.earlier{number}", f"state.json.clarifier.earlier{number}"):
        assert "find the hatch" in pair.state.with_name(name).read_text()
    assert pair.say(Utterance("turn left", dialogue=node)).turn == 1
    assert pair.graph.call(Trigger, "theme_clarifier/list_memory").message == "[]"


def test_a_shutdown_settles_the_open_question_and_keeps_the_dialogues(pair):
    added = pair.graph.publisher(msg.Theme, "add_theme", qos.LATCHED_STREAM)
    added.publish(msg.Theme(name="Mr Abernathy"))
    pair.graph.diagnostics("theme_predictor", lambda values: values["added themes"] == "1")
    pair.say(Utterance("lift the girder", dialogue="last", confidence=0.3))
    assert pair.process.stop() == 0
    assert [each.status for each in pair.outcomes("last")] == ["unsettled"]
    assert all(text in pair.state.read_text() for text in ("lift the girder", "Mr Abernathy"))
    assert "internal error" not in pair.process.output


def test_two_values_for_one_shared_parameter_are_refused(graph, tmp_path):
    (tmp_path / "robot.yaml").write_text(
        "/**/theme_predictor: {ros__parameters: {mission: tunnel}}\n"
        "/**/theme_clarifier: {ros__parameters: {mission: collapse}}\n"
    )
    node = graph.thematic(
        "node", "--clarifier", ros_args=("--params-file", tmp_path / "robot.yaml")
    )
    assert graph.finish(node) == 2
    assert "mission is 'tunnel' for the predictor and 'collapse' for the clarifier" in node.output
