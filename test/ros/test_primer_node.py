import json
import sys

import support.ros  # noqa: F401 (skips these tests where ROS is not installed)
from support.speech_packages import environment

# isort: split
from std_msgs.msg import String

from thematic_ros import msg
from thematic_ros.ros import qos

# whisper_ros's service. If told to, it never answers.
SERVICE = """
import signal, sys, time, rclpy
from whisper_msgs.srv import SetInitPrompt

def answer(request, response):
    print("prompt:", request.prompt, flush=True)
    time.sleep(float(sys.argv[2]))
    return response

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
rclpy.init(args=[])
node = rclpy.create_node("whisper")
node.create_service(SetInitPrompt, sys.argv[1], answer)
rclpy.spin(node)
"""


def connect(graph):
    """Return a function that publishes a prediction, and the hotwords that come back."""
    publisher = graph.publisher(msg.ThemePrediction, "theme_prediction", qos.LATCHED)

    def predict(*texts, dialogue=""):
        phrases = [msg.WeightedPhrase(text=text, weight=0.5) for text in texts]
        heard = msg.Utterance(dialogue_id=dialogue)
        publisher.publish(msg.ThemePrediction(heard=heard, phrases=phrases))

    return predict, graph.listen(String, "hotwords", qos.LATCHED_STREAM)


def test_sherpa_hotwords_follow_one_dialogue_and_a_live_setting(graph):
    graph.start("primer", recogniser="sherpa", dialogue_id="north")
    predict, hotwords = connect(graph)
    predict("gas valve", dialogue="north")
    graph.until(lambda: hotwords)
    predict("winch", dialogue="south")
    assert graph.set_parameter("theme_primer", "upper_case", False).successful
    graph.until(lambda: len(hotwords) == 2)
    assert [message.data for message in hotwords] == ["GAS VALVE :1.7", "gas valve :1.7"]


def test_vosk_is_restricted_only_on_request(graph, tmp_path):
    (tmp_path / "words.txt").write_text("help 1\nstation 2\nsix 3\n")
    primer = graph.start("primer", recogniser="vosk", word_list=tmp_path / "words.txt")
    predict, hotwords = connect(graph)
    predict("Station 6", "Zorblax")
    assert graph.until(lambda: hotwords)[0].data == "[]"
    assert "restrict_vocabulary" in primer.output
    graph.set_parameter("theme_primer", "restrict_vocabulary", True)
    graph.until(lambda: len(hotwords) == 2)
    assert json.loads(hotwords[1].data) == ["help", "station six", "six", "[unk]"]
    assert "lacks the word 'zorblax'" in primer.output


def test_whisper_ros_gets_the_newest_prompt_though_absent_or_stuck_before(graph):
    name, env = f"{graph.namespace}/set_init_prompt", environment()
    primer = graph.start("primer", env=env, recogniser="whisper_ros", prompt_service=name)
    predict, hotwords = connect(graph)
    predict("gas valve")
    graph.until(lambda: hotwords and "stream:=True" in primer.output)

    stuck = graph.spawn([sys.executable, "-c", SERVICE, name, 1_000], env=env)
    graph.until(lambda: "prompt: gas valve." in stuck.output)
    predict("winch")
    graph.until(lambda: hotwords[-1].data == "winch.")
    stuck.stop()

    working = graph.spawn([sys.executable, "-c", SERVICE, name, 0], env=env)
    graph.until(lambda: "prompt: winch." in working.output)
    assert "gas valve" not in working.output
    assert primer.stop() == 0
    assert "internal error" not in primer.output


def test_a_bad_tokenizer_file_stops_the_start_with_its_name(graph, tmp_path):
    primer = graph.thematic("primer", tokenizer=tmp_path / "tokenizer.json")
    assert graph.finish(primer) == 2
    assert "tokenizer.json: cannot be read" in primer.output
