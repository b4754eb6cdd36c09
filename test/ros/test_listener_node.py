"""Synthetic speech through the real recogniser and all the nodes, over DDS."""

import math
import os
import re
import signal
import sys

import numpy as np
import pytest
from scipy.signal import resample_poly

from support.ros import Graph
from support.speech import MODEL, RATE, needs_models, spoken, tokenizer_file, write_wav
from support.speech_packages import environment

# isort: split
from std_msgs.msg import String

from thematic_ros import msg
from thematic_ros.cli.main import main
from thematic_ros.ros import qos

MISSION = """format: 1
entities: [{name: Smyth Quay}, {name: Kathryn}]
"""
JARGON = "Drive to Smyth Quay and find Kathryn."  # unprimed: "Smyf key" and "Catherine"


@needs_models
def test_a_prediction_teaches_the_listener_a_name_and_hides_no_call_for_help(tmp_path):
    sound = spoken("Robot, how do you read me?", JARGON, "Help me, I am under the car!", gap=1.3)
    wav = write_wav(tmp_path / "radio.wav", sound)
    (tmp_path / "mission.yaml").write_text(MISSION)
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "HF_HUB_CACHE": hub_cache()}
    with Graph() as graph:
        graph.start("node", mission=tmp_path / "mission.yaml", max_phrases=200)
        graph.start("primer", tokenizer=tokenizer_file())
        graph.start("clarifier", mission=tmp_path / "mission.yaml", repair=True)
        lists = graph.listen(msg.Alternatives, "alternatives", qos.STREAM, publishers=0)
        understood = graph.listen(msg.Understood, "understood", qos.STREAM)
        predictions = graph.listen(msg.ThemePrediction, "theme_prediction", qos.LATCHED_STREAM)
        hotwords = graph.listen(String, "hotwords", qos.LATCHED_STREAM)
        options = ["--model", MODEL, "--speaker", "medic", "--threads", "1"]
        options += ["--mission", tmp_path / "mission.yaml", "--wait-for", "theme_clarifier"]
        listener = graph.thematic("listen", wav, *options, env=env)
        assert graph.finish(listener) == 0, listener.output
        graph.until(lambda: predictions and predictions[-1].turn == 3)
        graph.until(lambda: hotwords and "Smyth Quay" in hotwords[0].data)
        graph.until(lambda: len(lists) == 3 and any("help" in each.calls for each in understood))
        assert re.search("hears en on (cpu|cuda)", listener.output)

    heard = [prediction.heard for prediction in predictions if prediction.revision == 0]
    assert "Smyth" in heard[1].text
    assert "Kathryn" in heard[1].text
    assert "Help me" in heard[2].text
    assert all(u.speaker == "medic" and 0.2 < u.confidence <= 1 for u in heard)
    for utterance, n_best in zip(heard, lists, strict=True):
        assert (n_best.utterance_id, n_best.texts[0]) == (utterance.id, utterance.text)
        assert n_best.calibrated
        assert math.exp(n_best.scores[0]) == pytest.approx(utterance.confidence, abs=0.001)
    first, *_, last = (u.header.stamp.sec + u.header.stamp.nanosec / 1e9 for u in heard)
    assert last + heard[-1].duration - first == pytest.approx(len(sound) / RATE - 2.6, abs=0.6)


@needs_models
def test_a_german_mission_is_heard_in_german(tmp_path, monkeypatch):
    from thematic_ros.research.benchmarks.asr.radio import VOICES, load_voice

    monkeypatch.setattr(load_voice(VOICES[1]).config, "espeak_voice", "de")  # a strong accent
    wav = write_wav(tmp_path / "funk.wav", spoken("Das ist gut, ich bin hier und er ist da."))
    (tmp_path / "mission.yaml").write_text("language: de")
    with Graph() as graph:
        heard = graph.listen(msg.Utterance, "utterance", qos.STREAM, publishers=0)
        options = ["--model", MODEL, "--mission", tmp_path / "mission.yaml", "--fast"]
        listener = graph.thematic("listen", wav, *options, "--threads", "1")
        assert graph.finish(listener) == 0, listener.output
        assert "hears de" in listener.output
        graph.until(lambda: heard)
    assert {"ist", "ich"} <= set(re.findall(r"\w+", heard[0].text.lower()))


# It sends a faulty message, and then two channels as fast as a best-effort reader can take them.
CAPTURER = """
import sys, time, numpy, rclpy
from audio_common_msgs.msg import AudioStamped
from rclpy.qos import qos_profile_sensor_data
rclpy.init()
node = rclpy.create_node("capturer")
publisher = node.create_publisher(AudioStamped, "audio", qos_profile_sensor_data)
while not publisher.get_subscription_count():
    time.sleep(0.05)
time.sleep(0.5)
publisher.publish(AudioStamped())
sound = numpy.load(sys.argv[1])
for block in numpy.array_split(sound, len(sound) // 2_400):
    message = AudioStamped()
    message.audio.info.channels, message.audio.info.rate = 2, 48_000
    message.audio.audio_data.int16_data = block.ravel().tolist()
    publisher.publish(message)
    time.sleep(0.02)
time.sleep(600)
"""


@needs_models
def test_sound_on_a_topic_gives_one_turn_over_a_pause_a_halt_and_a_clean_end(tmp_path):
    pause, gap = np.zeros(RATE // 2), np.zeros(2 * RATE)
    parts = [spoken(text, gap=0.05) for text in ("Do not", "open the escape door.", "Stop!")]
    speech = resample_poly(np.concatenate([gap, parts[0], pause, parts[1], gap, parts[2]]), 3, 1)
    np.save(tmp_path / "sound.npy", (20_000 * np.column_stack([speech[::-1], speech])).astype("i2"))
    with Graph() as graph:
        options = ["--model", MODEL, "--mission", "tunnel", "--threads", "1", "--channel", "1"]
        listener = graph.thematic("listen", "--topic", "audio", *options, env=environment())
        graph.start("clarifier", mission="tunnel")
        heard = graph.listen(msg.Utterance, "utterance", qos.STREAM, publishers=2)
        halts, orders = graph.listen(String, "halt"), graph.listen(msg.Order, "order")
        command = [sys.executable, "-c", CAPTURER, tmp_path / "sound.npy", *graph.ros_args()]
        graph.spawn(command, env=environment())
        graph.until(lambda: orders and halts)  # though no sound followed the stop
        assert "not as it is described" in listener.output
        assert listener.stop() == 0, listener.output
        assert "Traceback" not in listener.output

    forbids, stop, final = (each for each in heard if each.speaker == "operator")
    assert re.fullmatch("do not.* open the escape door.?", forbids.text.lower())
    assert (stop.partial, final.partial, stop.id) == (True, False, final.id)
    assert [command.name for order in orders for command in order.commands] == ["stop"]


@needs_models
def test_ctrl_c_while_it_loads_is_a_clean_end():
    with Graph() as graph:
        listener = graph.thematic("listen", "--model", MODEL, "--threads", "1")
        graph.until(lambda: "Loading" in listener.output)
        listener.popen.send_signal(signal.SIGINT)  # launch repeats the terminal's
        assert listener.stop() == 0, listener.output


def hub_cache():
    """The download is kept between runs, but the conversion is done again."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return HF_HUB_CACHE


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--max-tokens", "300"], "--max-tokens must be from 0 to 200"),
        (["--silence", "nan"], "--silence must be from"),
        (["a.wav", "--topic", "audio"], "only one of a file, --microphone and --topic"),
        (["--language-model", "no-such.json"], "no-such.json"),
        (["no-such.wav"], "no-such.wav: cannot be read"),
    ],
)
def test_bad_arguments_are_refused_before_any_download(capsys, arguments, cause):
    pytest.importorskip("faster_whisper", reason="the asr extra is not installed")
    assert main(["listen", *arguments]) == 2
    assert cause in capsys.readouterr().err
