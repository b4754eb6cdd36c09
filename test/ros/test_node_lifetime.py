"""Starting, stopping, crashing and resuming."""

import os
import signal
import sys
from pathlib import Path

import pytest

from support.ros import Talk, said

# isort: split
from std_msgs.msg import String

from thematic_ros import msg
from thematic_ros.paths import CONFIG
from thematic_ros.ros import qos
from thematic_ros.ros.conversions import utterance_to_message

NODE = "theme_predictor"


@pytest.mark.parametrize(
    ("signals", "busy"),
    [
        ([signal.SIGINT], False),
        ([signal.SIGTERM], True),
        ([signal.SIGINT, signal.SIGINT], True),
    ],
    ids=["SIGINT, idle", "SIGTERM, busy", "two SIGINTs, busy"],
)
def test_a_signal_ends_the_node_cleanly(graph, signals, busy):
    node = graph.start("node", model="thesis")
    if busy:
        talk = Talk(graph)
        for number in range(500):
            talk.send(said(f"crate {number}"))
        talk.wait_for("")
    for number in signals:
        node.popen.send_signal(number)
    assert graph.finish(node) == 0
    assert "Traceback" not in node.output
    assert "internal error" not in node.output
    with pytest.raises(ProcessLookupError):
        os.killpg(node.popen.pid, 0)


def test_the_installed_executable_takes_the_shipped_file_under_a_namespace(graph, tmp_path):
    shipped = (CONFIG / "predictor.yaml").read_text()
    edited = shipped.replace("pause_seconds: 5.0", "pause_seconds: 30\n    max_phrase: 3")
    edited = edited.replace("input_reliability: reliable", "input_reliability: best_effort")
    (tmp_path / "robot.yaml").write_text(edited)
    executable = Path(sys.prefix, "lib", "thematic_ros", "predictor")
    command = (
        [sys.executable, executable]
        if executable.exists()
        else ["ros2", "run", "thematic_ros", "predictor"]
    )
    node = graph.spawn([*command, *graph.ros_args("--params-file", tmp_path / "robot.yaml")])
    graph.until(lambda: "ready: " in node.output)
    assert "pause_seconds=30.0" in node.output
    assert "unknown parameter 'max_phrase'; did you mean 'max_phrases'?" in node.output

    # With input_reliability at best_effort, it hears both kinds of publisher.
    talk = Talk(graph)
    careless = graph.publisher(msg.Utterance, "utterance", qos.BEST_EFFORT_STREAM)
    for name, publisher in [("best effort", careless), ("reliable", talk.publisher)]:
        probe = utterance_to_message(said("rope", f"{name} probe", id="probe"))
        graph.until(lambda p=publisher, m=probe: p.publish(m) or talk.predictions(m.dialogue_id))
        for theme in ("hatch", "pump", "lamp"):
            publisher.publish(utterance_to_message(said(theme, name)))
        talk.wait_for(name, turn=3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-p", "pause_seconds:=-1"], "pause_seconds must be from 0"),
        (["-p", "model:=thesys"], "did you mean 'thesis'?"),
        (["-p", "string_topics:=[not a topic]"], "'not a topic' is not a valid topic name"),
        (["-p", "string_topics:=utterance"], "utterance is given for two inputs"),
        (["-p", "use_sim_time:=1"], "use_sim_time"),
        (["--params-file", "missing.yaml"], "missing.yaml"),
    ],
)
def test_a_bad_start_names_the_cause(graph, arguments, cause):
    node = graph.thematic("node", ros_args=arguments)
    assert graph.finish(node) == 2
    assert cause in node.output
    assert "Traceback" not in node.output


def test_a_node_sets_a_damaged_snapshot_aside_and_resumes_after_a_crash(graph, tmp_path):
    state = tmp_path / "state.json"
    state.write_text('{"format": 1, "check')
    node = graph.start("node", state_file=state, pause_seconds=3600)
    assert "[WARN]" in node.output
    assert (tmp_path / "state.json.damaged1").read_text() == '{"format": 1, "check'
    talk = Talk(graph)
    talk.say(said("hatch"))
    before = talk.say(said("pump"))
    graph.until(lambda: state.exists() and "pump" in state.read_text())
    crashed = talk.listeners()
    node.stop(signal.SIGKILL)

    node = graph.start("node", state_file=state, pause_seconds=3600)
    talk.wait_for_other_than(crashed)
    assert talk.wait_for("", turn=2, revision=1).candidates == before.candidates
    assert talk.say(said("rope")).turn == 3
    assert node.stop() == 0
    assert "rope" in state.read_text()


def test_when_nothing_arrives_the_node_says_what_it_found_instead(graph):
    graph.publisher(String, "asr/result", subscribers=0)
    graph.publisher(String, "a_speech_act", subscribers=0)
    graph.publisher(msg.Utterance, "a_robot/utterance", subscribers=0)
    wrong_type = ["-r", "speech_act:=a_speech_act"]
    node = graph.start("node", model="thesis", quiet_seconds=0.1, ros_args=wrong_type)
    graph.publisher(String, "place").publish(String(data="a place is no speech"))
    graph.diagnostics(NODE, lambda values: f"received {graph.namespace}/place" in values)
    here = graph.namespace
    parts = [
        f"{here}/utterance (no publisher)",
        f"{here}/a_speech_act (published as std_msgs/msg/String, but must be thematic_ros/msg/Sp",
        f"{here}/asr/result [std_msgs/msg/String]: add it to string_topics",
        f"{here}/a_robot/utterance [thematic_ros/msg/Utterance]: remap it",
    ]
    graph.diagnostics(NODE, lambda values: all(part in values["message"] for part in parts))
    assert all(part in node.output for part in parts)
    Talk(graph).say(said("hatch"))
    graph.diagnostics(NODE, lambda values: "Nothing has arrived" not in values["message"])


def test_a_model_that_does_not_suit_the_team_shows_in_the_diagnostics(graph, tmp_path):
    restless = tmp_path / "restless.yaml"
    restless.write_text("rules: [{name: always_new, formula: 'themeIn(u2,u2)', weight: 9}]")
    graph.start("node", model=restless)
    talk = Talk(graph)
    for _ in range(60):
        talk.say(said("hatch"))
    values = graph.diagnostics(NODE, lambda values: values["turns scored"] == "59")
    assert (values["hit rate"], values["baseline hit rate"]) == ("0.0", "1.0")
    assert "the model may not suit this team" in values["message"]
