"""The installed launch file under the real `ros2 launch`. `make test-launch` runs these."""

import os
import re
import shutil
import signal
import subprocess

import pytest

pytest.importorskip("launch_ros", reason="ros2 launch is not installed")

from support.report import data_of, write_report
from support.ros import Talk, said
from support.speech import MODEL, needs_models, write_wav
from support.speech import spoken as synthesised

# isort: split
from std_msgs.msg import String

from thematic_ros import Dialogue, Theme, Utterance, msg
from thematic_ros.offline.sources import write_bag
from thematic_ros.paths import CONFIG
from thematic_ros.ros import qos

NODE = "theme_predictor"


@pytest.fixture
def bag(tmp_path):
    """Three turns, with a pause after the second."""
    times = {"hatch": 100.0, "pump": 103.0, "rope": 115.0}
    turns = tuple(said(theme, "bag", id=theme, start=t, end=t + 1) for theme, t in times.items())
    write_bag(tmp_path / "bag", [Dialogue("bag", turns)])
    return tmp_path / "bag"


def spoken(text, **fields):
    return Utterance(text, "operator", **fields)


def crash(graph, process, executable):
    """Kill the newest process of that name, and wait until its successor is ready."""
    started = rf"\[{executable}-\d+\]: process started with pid \[(\d+)"
    ready = process.output.count("ready: ")
    os.kill(int(re.findall(started, process.output)[-1]), signal.SIGKILL)
    graph.until(lambda: process.output.count("ready: ") > ready)


def launch(graph, **arguments):
    typed = [f"{name}:={value}" for name, value in arguments.items()]
    command = ["ros2", "launch", "thematic_ros", "predictor.launch.py"]
    return graph.spawn([*command, f"namespace:={graph.namespace}", *typed])


def assert_stops_cleanly(graph, process):
    os.killpg(process.popen.pid, signal.SIGINT)  # as Ctrl-C does; launch then repeats it
    assert graph.finish(process) == 0
    assert not re.search("Traceback|has died|ERROR", process.output), process.output
    with pytest.raises(ProcessLookupError):
        os.killpg(process.popen.pid, 0)


def test_an_argument_wins_over_the_file_only_when_it_is_given(graph, tmp_path):
    edited = (CONFIG / "predictor.yaml").read_text().replace("model: default", "model: thesis")
    edited = edited.replace("pause_seconds: 5.0", "pause_seconds: 30")
    (tmp_path / "robot.yaml").write_text(edited.replace("# max_phrases: 50", "max_phrases: 7"))
    process = launch(graph, params_file=tmp_path / "robot.yaml", mission="tunnel", primer="vosk")
    assert Talk(graph).say(said("hatch")).model == "thesis"
    for name, value in {"pause_seconds": 30, "mission": "tunnel", "max_phrases": 7}.items():
        assert graph.get_parameter(NODE, name) == value
    assert graph.get_parameter("theme_primer", "recogniser") == "vosk"
    assert_stops_cleanly(graph, process)


def test_one_command_starts_all_three_nodes(graph):
    process = launch(graph, model="thesis", mission="tunnel", primer=True, clarifier=True)
    graph.until(lambda: process.output.count("ready: ") == 3)
    hotwords = graph.listen(String, "hotwords", qos.LATCHED_STREAM)
    questions = graph.listen(msg.Clarification, "clarification")
    talk = Talk(graph)
    assert talk.say(said("gas valve")).model == "thesis"
    assert graph.get_parameter("theme_clarifier", "repair")
    talk.send(spoken("evaluate now", confidence=0.4))
    graph.until(lambda: questions and any("valve" in message.data for message in hotwords))
    assert "evacuate" in questions[0].text
    assert graph.get_parameter(NODE, "max_phrases") == 200
    assert "unknown parameter" not in process.output
    assert_stops_cleanly(graph, process)


def test_repair_gives_a_planner_what_was_meant(graph):
    process = launch(graph, mission="tunnel", repair=True)
    graph.until(lambda: process.output.count("ready: ") == 2)
    understood = graph.listen(msg.Understood, "understood")
    orders = graph.listen(String, "understood_text")
    talk = Talk(graph)
    talk.send(spoken("move forward to feet"))
    graph.until(lambda: understood and orders and talk.predictions())
    assert (understood[0].status, understood[0].recognised) == ("accepted", "move forward to feet")
    assert understood[0].text == orders[0].data == "move forward two feet"

    added = graph.publisher(msg.Theme, "add_theme", qos.LATCHED_STREAM)
    added.publish(msg.Theme(kind="entity", name="Mr Abernathy"))
    graph.until(lambda: "Mr Abernathy" in [p.text for p in talk.predictions()[-1].phrases])
    graph.diagnostics("theme_clarifier", lambda v: f"received {added.topic_name}" in v)
    talk.send(spoken("find Mr Abernathie"))
    graph.until(lambda: len(orders) == 2)
    assert orders[1].data.lower() == "find mr abernathy"
    assert_stops_cleanly(graph, process)


def test_the_two_nodes_share_a_process_and_an_argument_wins_over_their_sections(graph, tmp_path):
    (tmp_path / "robot.yaml").write_text(
        "/**/theme_predictor: {ros__parameters: {model: default, pause_seconds: 30}}\n"
        "/**/theme_clarifier: {ros__parameters: {repair: true}}\n"
    )
    options = {"model": "thesis", "repair": False, "state_file": tmp_path / "state.json"}
    process = launch(graph, params_file=tmp_path / "robot.yaml", clarifier=True, **options)
    graph.until(lambda: process.output.count("ready: ") == 2)
    assert process.output.count("process started") == 1
    crash(graph, process, "predictor")
    graph.until(lambda: process.output.count("ready: ") == 4)
    for node, values in re.findall(r"\.(theme_\w+)\]: ready: (.*)", process.output):
        assert "model='thesis'" in values
        assert "pause_seconds=30.0" in values
        assert ("repair=False" in values) == (node == "theme_clarifier")
    os.killpg(process.popen.pid, signal.SIGINT)
    assert graph.finish(process) == 0


def test_a_bag_waits_for_both_nodes_and_gives_each_turn_its_outcome(graph, bag):
    understood = graph.listen(msg.Understood, "understood", publishers=0)
    process = launch(graph, bag=bag, rate=5, clarifier=True)
    graph.until(lambda: understood and understood[-1].utterance_id == "rope")
    assert graph.diagnostics(NODE)["finals heard"] == "3"
    assert all(graph.get_parameter(node, "use_sim_time") for node in (NODE, "theme_clarifier"))
    assert_stops_cleanly(graph, process)


def test_a_restarted_node_keeps_what_an_including_file_gave_it(graph, tmp_path):
    (tmp_path / "robot.launch.xml").write_text(
        f"""<launch><group>
          <push-ros-namespace namespace="{graph.namespace}"/>
          <set_remap from="utterance" to="radio"/>
          <set_parameter name="max_phrases" value="7"/>
          <include file="$(find-pkg-share thematic_ros)/launch/predictor.launch.py">
            <arg name="model" value="thesis"/>
          </include>
        </group></launch>"""
    )
    process = graph.spawn(["ros2", "launch", tmp_path / "robot.launch.xml"])
    graph.until(lambda: "ready: " in process.output)
    for _ in range(2):
        crash(graph, process, "predictor")
    first, *later = re.findall(r"\[([\w.]+)\]: ready: (.*)", process.output)
    assert "max_phrases=7" in first[1]
    assert later == [first, first]
    predictions = graph.listen(msg.ThemePrediction, "theme_prediction", qos.LATCHED_STREAM)
    radio = graph.publisher(msg.Utterance, "radio")
    # DDS counts the killed ones as subscribers for a while.
    graph.until(lambda: radio.publish(msg.Utterance(text="open the hatch")) or predictions)
    assert predictions[0].model == "thesis"
    os.killpg(process.popen.pid, signal.SIGINT)
    assert graph.finish(process) == 0
    with pytest.raises(ProcessLookupError):
        os.killpg(process.popen.pid, 0)


def test_a_crashed_node_is_restarted_and_resumes(graph, tmp_path):
    state = tmp_path / "state.json"
    process = launch(graph, state_file=state)
    talk = Talk(graph)
    talk.say(said("hatch"))
    graph.until(lambda: state.exists() and "hatch" in state.read_text())
    crashed = talk.listeners()
    crash(graph, process, "predictor")
    talk.wait_for_other_than(crashed)
    graph.until(lambda: talk.predictions()[-1].revision)  # resumed or, by now, paused
    resumed = talk.say(said("pump"))
    assert resumed.turn == 2
    assert Theme("entity", "hatch") in [candidate.theme for candidate in resumed.candidates]


@needs_models
def test_one_command_goes_from_speech_to_understood(graph, tmp_path):
    wav = write_wav(tmp_path / "radio.wav", synthesised("Help me, I am under the car!"))
    understood = graph.listen(msg.Understood, "understood", qos.STREAM, publishers=0)
    process = launch(graph, mission="tunnel", listener="true", sound=wav, whisper=MODEL)
    graph.until(lambda: understood)
    assert "help" in understood[0].calls
    assert graph.get_parameter("theme_clarifier", "repair")
    assert_stops_cleanly(graph, process)


def test_a_bad_model_ends_the_launch(graph):
    process = launch(graph, model="missing.yaml")
    graph.finish(process)
    assert process.output.count("missing.yaml: cannot be read") == 1


def test_a_bag_is_replayed_on_simulated_time(graph, bag):
    predictions = graph.listen(
        msg.ThemePrediction, "theme_prediction", qos.LATCHED_STREAM, publishers=0
    )
    process = launch(graph, bag=bag, rate=5)
    graph.until(lambda: predictions and predictions[-1].turn == 3)
    assert [(p.turn, p.header.stamp.sec) for p in predictions if p.paused] == [(2, 109)]
    assert graph.get_parameter(NODE, "use_sim_time")
    assert_stops_cleanly(graph, process)


def test_ros2_bag_play_drives_the_node(graph, bag):
    if not shutil.which("ros2") or subprocess.run(["ros2", "bag", "info", "-h"]).returncode:
        pytest.skip("ros2 bag is not installed")
    assert "/utterance" in subprocess.check_output(["ros2", "bag", "info", bag], text=True)
    launch(graph, use_sim_time=True)
    talk = Talk(graph)
    options = ["--clock", "--rate", "5", "--delay", "5"]
    remap = ["--remap", f"/utterance:={graph.namespace}/utterance"]
    assert graph.finish(graph.spawn(["ros2", "bag", "play", bag, *options, *remap])) == 0
    talk.wait_for("bag", turn=3)
    assert talk.predictions("bag", turn=2, paused=True)


def test_record_keeps_a_replay_and_the_outcomes_given_at_ctrl_c(graph, tmp_path):
    turns = (spoken("turn write", start=100.0), spoken("go to the bay", start=103.0))
    write_bag(tmp_path / "talk", [Dialogue("", turns)])
    options = {"bag": tmp_path / "talk", "rate": 0, "record": tmp_path / "day"}
    questions = graph.listen(msg.Clarification, "clarification", publishers=0)
    process = launch(graph, mission="tunnel", clarifier=True, **options)
    graph.until(lambda: questions)
    graph.diagnostics("theme_recorder")
    assert_stops_cleanly(graph, process)
    (dialogue,) = data_of(write_report(tmp_path, str(tmp_path / "day")))["dialogues"]
    assert [turn["fate"] for turn in dialogue["turns"]] == ["passed", "unsettled"]


def test_a_synthesiser_whose_package_is_missing_ends_the_launch_by_name(graph):
    process = launch(graph, synthesiser="say_skill")
    graph.finish(process)
    assert "needs the ROS package communication_skills" in process.output
