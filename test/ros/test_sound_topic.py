"""ros-drivers' messages, as stand-ins: their package has the name of the one that tests build."""

from types import SimpleNamespace

import numpy as np
import pytest

pytest.importorskip("av", reason="the asr extra is not installed")
pytest.importorskip("rclpy", reason="ROS is not installed")

import av

from thematic_ros.ros import sound_topic

TONE = 0.4 * np.sin(2 * np.pi * 440 * np.arange(48_000) / 48_000)


class Node:
    def __init__(self, info_publishers):
        self.callbacks, self.warnings = {}, []
        self.count_publishers, self.arrival = lambda _: info_publishers, float

    def resolve_topic_name(self, topic):
        return topic

    def subscribe(self, kind, topic, callback, *_, **__):
        self.callbacks[topic] = lambda **fields: callback(SimpleNamespace(**fields))

    def drop(self, reason, warning):
        self.warnings.append(warning)


@pytest.fixture
def hear(monkeypatch):
    def hear(data, info_publishers=1, **info):
        node = Node(info_publishers)
        topic = sound_topic.SoundTopic(node, "/mic/audio", None)
        if info:
            usual = {"channels": 1, "sample_rate": 48_000, "coding_format": "wave"}
            node.callbacks["/mic/audio_info"](**usual | info)
        for first in range(0, len(data), 960):
            node.callbacks["/mic/audio"](data=data[first : first + 960])
        blocks = [np.zeros(0)]
        while topic.waiting:
            blocks.append(topic.take()[1])
        return np.abs(np.fft.rfft(np.concatenate(blocks), 16_000)).argmax(), node.warnings[:1]

    monkeypatch.setattr(sound_topic, "message_class", lambda *_: SimpleNamespace(data=b""))
    return hear


def test_bare_bytes_are_read_as_their_info_says(hear):
    pair = (np.repeat(TONE, 2) * 2**15).astype("<i2").tobytes()
    assert hear(pair, sample_format="S16LE", channels=2) == (440, [])
    assert hear(TONE.astype("<f4").tobytes(), sample_format="F32LE") == (440, [])
    assert hear((TONE * 127 + 128).astype("u1").tobytes(), sample_format="U8") == (440, [])


def test_mp3_is_heard_since_audio_capture_sends_it_by_default(hear):
    encoder = av.CodecContext.create("libmp3lame", "w")
    encoder.sample_rate, encoder.layout, encoder.format = 48_000, "mono", "fltp"
    frame = av.AudioFrame.from_ndarray(TONE[None].astype("f4"), "fltp", "mono")
    frame.rate = 48_000
    data = b"".join(map(bytes, encoder.encode(frame)))
    assert hear(data, sample_format="S16LE", coding_format="mp3") == (440, [])


def test_bytes_wait_for_their_info_unless_nobody_sends_any(hear):
    data = (TONE[::3] * 2**15).astype("<i2").tobytes()
    assert hear(data, info_publishers=0) == (440, [])
    assert hear(data) == (0, [])


@pytest.mark.parametrize(
    ("info", "cause"),
    [
        ({"sample_format": "S24BE"}, "'S24BE'; expected one of S16LE"),
        ({"sample_format": "S16LE", "channels": 0}, "0 channels"),
        ({"sample_format": "S16LE", "channels": 7}, "not as it is described"),
        ({"sample_format": "S16LE", "sample_rate": 0}, "at 0 samples a second"),
    ],
)
def test_sound_that_cannot_be_read_is_dropped_with_its_cause(hear, info, cause):
    _, (warning,) = hear(bytes(960), **info)
    assert cause in warning
